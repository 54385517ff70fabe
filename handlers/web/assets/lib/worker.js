// Installs the service worker, and moves this page on to a new release.
import { shownGameId } from "./navigation.js";
import { carriedFiles, cataloguesRead, releaseId } from "./release.js";

const headStart = 500; // for the screen, which shares a slow processor with all this
const workerAddress = "/service-worker.js";
/** @type {Record<string, string>} */
const mediaTypes = { js: "text/javascript", css: "text/css", json: "application/json" };

/** There is none on plain HTTP, and asking throws where storage is blocked. */
function container() {
  try {
    return /** @type {ServiceWorkerContainer | undefined} */ (navigator.serviceWorker);
  } catch {}
}

/** Whether the page came from the device, so that nothing says the network works. */
export const openedByWorker = Boolean(container()?.controller);

/** Puts what this page has into the worker's cache, so that nothing crosses the line twice. */
async function handOver() {
  const cache = await caches.open("files");
  for (const [address, { textContent }] of carriedFiles) {
    const type = `${mediaTypes[address.split(".").at(-1) ?? ""]}; charset=utf-8`;
    await cache.put(address, new Response(textContent, { headers: { "Content-Type": type } }));
  }
  await cache.addAll([...cataloguesRead].filter((address) => !carriedFiles.has(address)));
}

/** @param {ServiceWorkerContainer} workers */
async function register(workers) {
  await handOver();
  // The page's policy takes a script's address only as a trusted type.
  const policy = Reflect.get(globalThis, "trustedTypes")?.createPolicy("worker", {
    createScriptURL: () => workerAddress,
  });
  await workers.register(policy?.createScriptURL("") ?? workerAddress);
}

let [outdated, screenMissing] = [false, false];

/** For a screen whose script can't be had. A new release may have replaced it, and there is nothing here to lose. */
export function reloadIfOutdated() {
  screenMissing = true;
  if (outdated) location.reload();
}

/**
 * Reloads for a new release as the app starts or comes back, but never under a finger or at the cost of typed text.
 * Otherwise, and on screens that hold more than their address, the next link brings it.
 * @param {ServiceWorkerContainer} workers
 */
function followReleases(workers) {
  let [touched, typed] = [false, false];
  function renew() {
    const safe = !touched && !typed && (location.pathname === "/" || shownGameId());
    if (outdated && (safe || screenMissing)) location.reload();
  }
  const look = () => workers.ready.then((registration) => registration.update()).catch(() => {});

  for (const type of ["pointerdown", "keydown"]) addEventListener(type, () => (touched = true), true);
  addEventListener("input", () => (typed = true), true);
  // The worker may have changed before this script ran.
  const askForRelease = () => workers.controller?.postMessage({});
  workers.addEventListener("controllerchange", askForRelease);
  askForRelease();
  workers.onmessage = ({ data }) => {
    outdated = data.release !== releaseId;
    renew();
  };
  document.addEventListener("visibilitychange", () => {
    if (document.hidden) return;
    touched = false;
    renew();
    look();
  });
  addEventListener("online", look);
  if (!openedByWorker) return;
  setTimeout(look, headStart);
  setTimeout(() => workers.controller?.postMessage({ language: document.documentElement.lang }), 4 * headStart);
}

export function startWorker() {
  const workers = container();
  if (!workers) return;
  followReleases(workers);
  if (!openedByWorker) setTimeout(() => register(workers).catch(() => {}), headStart); // else the next page tries again
}

/** Takes pushed notices off the screen. @param {(path: string) => boolean} which by the address that they open */
export async function closeNotices(which) {
  try {
    const notices = (await (await container()?.getRegistration())?.getNotifications()) ?? [];
    for (const notice of notices) if (which(notice.data?.url)) notice.close();
  } catch {} // some browsers have a worker, but no notices
}
