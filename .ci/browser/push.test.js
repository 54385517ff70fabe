// Web Push from end to end: the page subscribes, the server posts to a push service, and the service worker shows it.
import assert from "node:assert/strict";
import { test } from "node:test";
import { chromium } from "playwright-core";
import { audit, findChromium, phone, server, visitor } from "./harness.js";
import { button, confirm, eventually, openAs, press, region, sees, stands } from "./play.js";
import { pushService } from "./push-service.js";

/** Starts a slow game in which Goatherd is to move. */
async function slowGame() {
  const body = { variant: "bagh-chal", side: "goats", name: "Goatherd", turn_time: "3d" };
  const { id, invite, token } = await server.call("POST", "/v1/games", { body });
  const tigers = await server.call("POST", `/v1/games/${id}/join`, { body: { invite, name: "Stripes" } });
  const asTigers = (action, body) => server.call("POST", `/v1/games/${id}/${action}`, { token: tigers.token, body });
  return { id, token, tigersToken: tigers.token, asTigers };
}

/** Runs in the page. A real `subscribe` would go to the browser maker's push service. */
function replacePushManager() {
  function held() {
    const json = JSON.parse(localStorage.getItem("subscription"));
    return json && { ...json, toJSON: () => json, unsubscribe: async () => localStorage.removeItem("subscription") };
  }
  PushManager.prototype.getSubscription = async () => held();
  PushManager.prototype.subscribe = async ({ applicationServerKey }) => {
    localStorage.setItem("subscription", JSON.stringify(await globalThis.subscribeAtService(applicationServerKey)));
    return held();
  };
}

/** The headless shell shows no notifications. This browser can resolve no name, and so reaches no service but ours. */
async function phoneWithPush(t, service) {
  const context = await chromium.launchPersistentContext("", {
    ...phone,
    baseURL: server.url,
    locale: "en-GB",
    executablePath: findChromium(["chromium"]),
    args: ["--disable-gpu", "--disable-quic", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"],
  });
  const faults = [];
  context.on("weberror", (event) => faults.push(event.error().stack));
  t.after(async () => {
    await context.close();
    assert.deepEqual(faults, []);
  });
  await context.grantPermissions(["notifications"], { origin: server.url });
  await context.exposeFunction("subscribeAtService", service.subscribe);
  await context.addInitScript(replacePushManager);
  return context.pages()[0];
}

/** Returns a function that hands a decrypted push to the page's service worker, and waits until that has shown it. */
async function workerOf(page) {
  const tools = await page.context().newCDPSession(page);
  const registered = new Promise((resolve) =>
    tools.on("ServiceWorker.workerRegistrationUpdated", ({ registrations }) => {
      const own = registrations.find(({ scopeURL }) => scopeURL === `${server.url}/`);
      if (own) resolve(own);
    }),
  );
  await tools.send("ServiceWorker.enable");
  const { registrationId } = await registered;
  const [worker] = page.context().serviceWorkers();
  // Chromium may drop a notification if it is asked for its list meanwhile, so that can't be polled.
  await worker.evaluate(() => {
    const show = self.registration.showNotification.bind(self.registration);
    self.shown = 0;
    self.registration.showNotification = (...args) => show(...args).then(() => self.shown++);
  });
  let sent = 0;
  return async (data) => {
    await tools.send("ServiceWorker.deliverPushMessage", { origin: server.url, registrationId, data });
    await eventually(() => worker.evaluate(() => String(self.shown)), new RegExp(`^${++sent}$`));
  };
}

const onShow = (page) =>
  page.evaluate(async () => {
    const notifications = await (await navigator.serviceWorker.ready).getNotifications();
    return notifications.map(({ title, data }) => `${title} at ${data.url}`).join("\n");
  });

/** Runs in the worker, and returns the address that it opens. Only a real tap may open a window, or prolong its event. */
async function tapNotification() {
  const [notification] = await self.registration.getNotifications();
  return new Promise((resolve) => {
    self.clients.openWindow = resolve;
    self.dispatchEvent(Object.assign(new NotificationEvent("notificationclick", { notification }), { waitUntil() {} }));
  });
}

test("a player agrees after a move, is shown the newest notice of the game, and leaves nothing for the next player", async (t) => {
  const service = await pushService(t);
  const { id, token, tigersToken, asTigers } = await slowGame();
  const subscriptions = async () =>
    (await server.call("GET", "/v1/me/push", { token })).items.map((each) => each.id).join();
  const page = await phoneWithPush(t, service);
  await openAs(page, token, `/g/${id}`);
  await stands(page, "c3", "empty");
  assert.equal(await region(page, "Notifications").count(), 0, "nothing is asked on arrival");
  await confirm(page, "c3");
  await press(button(page, "Turn on notifications"));
  await sees(page, "Notifications are on for this device.");

  const deliver = await workerOf(page);
  await page.goto("/healthz"); // a game on the screen takes its notices away
  await asTigers("moves", { move: "a1-b1" });
  await eventually(() => String(service.pushes.length), /^1$/);
  await deliver(service.pushes[0].text);
  assert.equal(await onShow(page), `Your turn against Stripes at /g/${id}`);
  await asTigers("draw", { action: "offer" });
  await eventually(() => String(service.pushes.length), /^2$/);
  assert.equal(service.pushes[1].topic, service.pushes[0].topic);
  await deliver(service.pushes[1].text);
  assert.equal(await onShow(page), `An offer from Stripes at /g/${id}`);
  assert.equal(await page.context().serviceWorkers()[0].evaluate(tapNotification), `${server.url}/g/${id}`);

  // A browser may lose its subscription. The next page replaces it.
  const first = await subscriptions();
  await page.evaluate(() => localStorage.removeItem("subscription"));
  await page.goto("/settings");
  await eventually(subscriptions, new RegExp(`^(?!${first})\\w+$`));
  await eventually(() => page.evaluate(() => localStorage["tigergoat.push"]), new RegExp(await subscriptions()));

  await page.reload();
  await sees(region(page, "Notifications"), "This device");
  await audit(page, "notifications");
  await press(button(page, "Turn off"));
  await press(button(page, "Turn on notifications"));
  await sees(region(page, "Notifications"), "This device");
  await deliver(service.pushes[0].text);
  assert.match(await onShow(page), /Your turn/);

  await page.evaluate((other) => {
    localStorage.setItem("tigergoat.token", other);
    dispatchEvent(new StorageEvent("storage")); // as when another tab switches player
  }, tigersToken);
  await eventually(subscriptions, /^$/);
  await eventually(() => page.evaluate(() => String(localStorage.getItem("subscription"))), /^null$/);
  assert.equal(await onShow(page), "");
});

test("an iPhone is told to install the app, once", async (t) => {
  const { id, token, asTigers } = await slowGame();
  const page = await visitor(t, {
    ...phone,
    userAgent: "Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X) Safari/604.1",
  });
  await page.addInitScript(() => delete globalThis.PushManager);
  await openAs(page, token, `/g/${id}`);
  await confirm(page, "c3");
  await sees(region(page, "Notifications"), "Add to Home Screen");
  await audit(page, "push-offer");
  await press(button(page, "Not now"));

  await asTigers("moves", { move: "a1-b1" });
  await page.reload();
  await confirm(page, "c2");
  await asTigers("moves", { move: "b1-a1" });
  await stands(page, "a1", "tiger");
  assert.equal(await region(page, "Notifications").count(), 0);
});
