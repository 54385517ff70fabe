// The installed app: its first visit, life without a network, new releases, and what it keeps.
import assert from "node:assert/strict";
import { test } from "node:test";
import { chromium } from "playwright-core";
import { audit, findChromium, phone, server, visitor } from "./harness.js";
import { installed, openLine } from "./line.js";
import { confirm, eventually, openAs, point, press, sees, stands, status, storedMoves } from "./play.js";

/** A stand-in for the line, which serves the release as if its script had changed. */
async function nextRelease(page) {
  const read = async (path) => (await fetch(server.url + path)).text();
  const [worker, id] = [await read("/service-worker.js"), await page.locator("html").getAttribute("data-release")];
  const [script] = worker.match(/\/assets\/main\.\w+\.js/);
  const files = {
    "/service-worker.js": worker.replaceAll(id, "next").replaceAll(script, "/assets/main.next.js"),
    "/assets/main.next.js": `globalThis.isNext = true;${await read(script)}`,
  };
  const headers = { "Content-Type": "text/javascript" };
  return (path) => files[path] && new Response(files[path], { headers });
}

/** All that the site has stored in this browser, as text. */
const kept = (page) =>
  page.evaluate(async () => {
    const texts = [JSON.stringify({ ...localStorage, ...sessionStorage })];
    for (const name of await caches.keys())
      for (const response of await (await caches.open(name)).matchAll()) texts.push(await response.text());
    return texts.join();
  });

test("a first visit to an invite, in the longest catalogue, takes under 150 KB with all that it installs", async (t) => {
  const body = { variant: "bagh-chal", side: "tigers", turn_time: "3d" };
  const { invite_url: invite } = await server.call("POST", "/v1/games", { body });
  const line = await openLine(t, { ...phone, locale: "ta-IN" });
  const page = await visitor(t, line.device);
  await page.goto(invite);
  await press(page.locator(".room form button"));
  await press(point(page, "c3"));
  await installed(page);
  // The headless shell doesn't ask for these, but a phone's browser does.
  await page.evaluate(() =>
    Promise.all(["/manifest.webmanifest", "/art/icon-192.png"].map(async (path) => (await fetch(path)).blob())),
  );
  t.diagnostic(`${line.received()} bytes`);
  assert.ok(line.received() < 150_000, `${line.received()} bytes`);
});

test("an invite installs an app that plays offline, takes a new release whole, and forgets its player", async (t) => {
  const body = { variant: "bagh-chal", side: "tigers", turn_time: "3d", name: "Stripes" };
  const { id, invite_url: invite, token } = await server.call("POST", "/v1/games", { body });
  const tigers = (action, body = {}) => server.call("POST", `/v1/games/${id}/${action}`, { token, body });
  const line = await openLine(t, phone);
  const page = await visitor(t, line.device);
  const context = page.context();
  await context.addInitScript(() => (navigator.setAppBadge = async (count) => (globalThis.badge = count)));
  const badgeIs = (count) => page.waitForFunction((count) => globalThis.badge === count, count);
  async function setOffline(offline) {
    if (offline) line.cut();
    else line.down = false;
    await context.setOffline(offline);
  }

  await page.goto(invite);
  await press(page.getByRole("button", { name: /^Join/ }));
  await status(page, "Your turn");
  await installed(page);
  await badgeIs(1);

  // A move made offline waits through a restart, and through an offer that changes the game's version.
  await setOffline(true);
  await context.clock.setSystemTime(Date.now() + 2.5 * 3_600_000);
  await page.goto("/");
  await sees(page, "Last seen 2 hours ago");
  await audit(page, "offline-home");
  await press(page.getByRole("link", { name: /Stripes/ }));
  await sees(page, "Last seen 2 hours ago");
  await confirm(page, "c3");
  await status(page, "Your move is not sent yet");
  await page.goto("/");
  await sees(page, "Move not sent yet");
  await page.goBack();
  await status(page, "Your move is not sent yet");
  await audit(page, "offline-game");
  await tigers("draw", { action: "offer" });
  assert.deepEqual(await storedMoves(page), []);
  // The page ends between that refusal and its next look at the game, and the next one opens over a day later.
  const look = `**/v1/games/${id}`;
  await context.route(look, (route) => route.abort());
  await Promise.all([page.waitForResponse((response) => response.status() === 409), setOffline(false)]);
  await page.waitForRequest(look);
  await context.clock.setSystemTime(Date.now() + 25 * 3_600_000);
  await page.goto("about:blank");
  await context.unroute(look);
  await page.goBack();
  await status(page, "Stripes to move");
  assert.deepEqual(await storedMoves(page), ["c3"]);
  await page.getByText("Last seen").waitFor({ state: "hidden" });
  await badgeIs(0);

  // One for a game that has moved on is dropped.
  await tigers("moves", { move: "a1-a2" });
  await badgeIs(1);
  await setOffline(true);
  await confirm(page, "e3");
  await status(page, "Your move is not sent yet");
  await page.reload();
  await tigers("resign");
  await setOffline(false);
  await sees(page, "The game changed before your move arrived, so e3 was not played");
  await stands(page, "e3", "empty");

  // A release that can't be had whole is not taken at all.
  const whole = await nextRelease(page);
  line.standIn = (path) => (path.includes("next") ? new Response("", { status: 503 }) : whole(path));
  const outcome = await page.evaluate(async () => {
    const { installing } = await (await navigator.serviceWorker.ready).update();
    while (installing?.state === "installing") await new Promise((resolve) => (installing.onstatechange = resolve));
    return installing?.state;
  });
  assert.equal(outcome, "redundant");
  line.standIn = whole;
  await page.goto("/", { waitUntil: "commit" });
  await page.waitForFunction(() => globalThis.isNext && document.documentElement.dataset.release === "next");

  await sees(page, "Finished");
  await setOffline(true);
  await page.reload();
  await sees(page, "Last seen");
  assert.ok(await page.evaluate(() => globalThis.isNext));
  await setOffline(false);

  const mine = await page.evaluate(() => localStorage.getItem("tigergoat.token"));
  const secrets = new RegExp(`${id}|Stripes|${mine}`);
  assert.match(await kept(page), secrets);
  const other = await server.call("POST", "/v1/players", { body: { name: "Shepherd" } });
  await openAs(page, other.token, "/");
  await eventually(() => kept(page), new RegExp(other.id));
  assert.doesNotMatch(await kept(page), secrets);
  await server.call("DELETE", "/v1/me", { token: other.token });
  await page.reload();
  await sees(page, "signed out");
  assert.doesNotMatch(await kept(page), new RegExp(`${other.id}|${other.token}`));
});

test("Chromium finds the app installable", async (t) => {
  // The headless shell has no such check, and a private window installs nothing.
  const args = ["--disable-gpu", "--disable-quic"];
  const context = await chromium.launchPersistentContext("", { executablePath: findChromium(["chromium"]), args });
  t.after(() => context.close());
  const [page] = context.pages();
  const tools = await context.newCDPSession(page);
  async function faultsAt(path) {
    await page.goto(server.url + path);
    const { installabilityErrors } = await tools.send("Page.getInstallabilityErrors");
    return installabilityErrors.map(({ errorId }) => errorId);
  }
  assert.ok((await faultsAt("/healthz")).includes("no-manifest"));
  assert.deepEqual(await faultsAt("/"), []);
});
