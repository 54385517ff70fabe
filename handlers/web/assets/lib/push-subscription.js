// This browser's push subscription. It belongs to one token, and ends when the browser plays with another or none.
import { api, everyPage } from "./api.js";
import { send, urlOf } from "./request.js";
import { onSessionChange, token } from "./session.js";
import { forget, recall, remember } from "./storage.js";
import { t } from "./text.js";
import { closeNotices } from "./worker.js";

/** @returns {{id: string, endpoint: string, owner: string} | null} what the server was last sent */
export const registered = () => JSON.parse(recall("push") ?? "null");

/** Enough of the token to notice another, and of no use without the rest. */
const owner = () => token()?.slice(-6);

/** @returns {"ready" | "install" | "unsupported" | "blocked"} */
export function readiness() {
  if ("serviceWorker" in navigator && "PushManager" in globalThis && "Notification" in globalThis)
    return Notification.permission === "denied" ? "blocked" : "ready";
  // An iPad calls itself a Mac. Only an installed app has push on either.
  const ios =
    /iPhone|iPad/.test(navigator.userAgent) || (/Mac/.test(navigator.userAgent) && navigator.maxTouchPoints > 1);
  return ios && isSecureContext && !matchMedia("(display-mode: standalone)").matches ? "install" : "unsupported";
}

export const listSubscriptions = () => everyPage((query) => api("get", "/v1/me/push", { query }));

/** Must be called straight from a press, or Safari won't ask. @returns {Promise<boolean>} whether the player agreed */
export async function turnOn() {
  const permission = await Notification.requestPermission();
  if (permission === "denied") throw new Error(t("push.blocked"));
  if (permission === "granted") await subscribe();
  return permission === "granted";
}

/** Starts afresh, as a subscription that the browser still holds may have expired, or be for another server key. */
async function subscribe() {
  const { public_key: applicationServerKey } = await api("get", "/v1/push-key");
  let subscription;
  try {
    const { pushManager } = await serviceWorker();
    await (await pushManager.getSubscription())?.unsubscribe();
    subscription = await pushManager.subscribe({ userVisibleOnly: true, applicationServerKey });
  } catch (cause) {
    throw new Error(t("push.failed"), { cause });
  }
  await dropOnServer(registered(), token());
  const body = /** @type {Schemas["CreatePushSubscriptionRequest"]} */ (subscription.toJSON());
  const { id } = await api("post", "/v1/me/push", { body, question: true });
  remember("push", JSON.stringify({ id, endpoint: body.endpoint, owner: owner() }));
  forget("push-declined");
}

const longestInstall = 30_000;

/** @returns {Promise<ServiceWorkerRegistration>} `ready` alone would wait for ever for a worker that failed to install */
const serviceWorker = () =>
  new Promise((resolve, reject) => {
    navigator.serviceWorker.ready.then(resolve);
    setTimeout(reject, longestInstall);
  });

/**
 * A failure does no harm: the push service tells the server of a subscription that the browser has ended.
 * @param {{id: string} | null} subscription
 * @param {string | null} as its token
 */
async function dropOnServer(subscription, as) {
  if (!subscription || !as) return;
  const request = { method: "DELETE", url: urlOf("/v1/me/push/{id}", subscription.id), token: as };
  await send(request, { attempts: 1 }).catch(() => {});
}

/** Also takes away the notifications on show, which the browser's next player must not read. */
export async function endInBrowser() {
  const registration = await navigator.serviceWorker.getRegistration();
  await closeNotices(() => true);
  await (await registration?.pushManager.getSubscription())?.unsubscribe();
  forget("push");
}

/** Ends a subscription that an earlier page left to another token, and renews one that the browser has changed or lost. */
export async function keepUp() {
  const known = registered();
  if (!known) return;
  if (known.owner !== owner()) return endInBrowser();
  if (Notification.permission !== "granted") return Promise.all([dropOnServer(known, token()), endInBrowser()]);
  const { pushManager } = await serviceWorker();
  if ((await pushManager.getSubscription())?.endpoint !== known.endpoint) await subscribe();
}

onSessionChange(({ previous }) => {
  const known = registered();
  if (!known || known.owner === owner()) return;
  dropOnServer(known, previous);
  endInBrowser().catch(() => {}); // the next page tries again
});
