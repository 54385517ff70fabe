// One server and one Chromium for a test file, and visitors whose pages are watched for errors.
import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { delimiter, join, resolve } from "node:path";
import { after, before } from "node:test";
import { setTimeout as pause } from "node:timers/promises";
import axe from "axe-core";
import { chromium } from "playwright-core";
import { Server } from "./server.js";

export const phone = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };
export const smallPhone = { ...phone, viewport: { width: 375, height: 553 } };
export const landscape = { ...phone, viewport: { width: 667, height: 331 } };
export const desktop = { viewport: { width: 1280, height: 800 } };
export const adminToken = "the-operators-token-in-these-tests";
export const server = new Server();
server.flags = ["--admin-token", adminToken, "--webhook-allow", "127.0.0.1"];

let browser;

/** The headless shell opens no window for each visitor, which makes it the quicker. */
export function findChromium(choices = ["chromium-headless-shell", "chromium"]) {
  const names = process.env.CHROMIUM ? [process.env.CHROMIUM] : choices;
  const folders = process.env.PATH.split(delimiter);
  const path = names.flatMap((name) => folders.map((folder) => resolve(folder, name))).find(existsSync);
  assert.ok(path, `${names.at(-1)} was not found. Install Chromium, or set CHROMIUM to its path.`);
  return path;
}

before(async () => {
  await server.start();
  browser = await chromium.launch({ executablePath: findChromium(), args: ["--disable-gpu", "--disable-quic"] });
});

after(async () => {
  await browser?.close();
  await server.remove();
});

/**
 * Opens a browser with its own storage. A page error, a CSP violation or a request elsewhere fails the test.
 * It has no service worker, which would hide requests from the test, unless `device` has `serviceWorkers: "allow"`.
 */
export async function visitor(t, device = desktop) {
  const context = await browser.newContext({
    baseURL: server.url,
    locale: "en-GB",
    serviceWorkers: "block",
    ...device,
  });
  context.setDefaultTimeout(15_000);
  const faults = [];
  context.on("weberror", (event) => faults.push(event.error().stack));
  context.on("request", (request) => {
    if (!request.url().startsWith(`${server.url}/`)) faults.push(`A request to ${request.url()}`);
  });
  context.on("response", (response) => {
    const missingAsset = response.status() === 404 && /\/(assets|art)\//.test(response.url());
    if (missingAsset || response.status() === 500) faults.push(`${response.status()} for ${response.url()}`);
  });
  await context.exposeFunction("reportFault", (fault) => faults.push(fault));
  await context.addInitScript(() =>
    addEventListener("securitypolicyviolation", (event) =>
      globalThis.reportFault(`${event.violatedDirective} blocked ${event.blockedURI} in ${event.sourceFile}`),
    ),
  );
  t.after(async () => {
    await context.close();
    assert.deepEqual(faults, []);
  });
  return context.newPage();
}

/** Opens another tab of the same browser. */
export async function secondTab(page, path) {
  const tab = await page.context().newPage();
  await tab.goto(path);
  return tab;
}

/** Makes storage throw on every later page of this browser, as blocking cookies does. */
export const blockStorage = (page) =>
  page.context().addInitScript(() => {
    for (const name of ["localStorage", "sessionStorage"]) {
      Object.defineProperty(globalThis, name, {
        get() {
          throw new DOMException("Access is denied for this document.", "SecurityError");
        },
      });
    }
  });

/** Routes the requests with this method and URL, which is a glob or a pattern. The scope is a page or a context. */
async function intercept(scope, method, url, handle) {
  const handler = (route) => (route.request().method() === method ? handle(route) : route.fallback());
  await scope.route(url, handler);
  return () => scope.unroute(url, handler);
}

/**
 * Lets the next such request reach the server, and loses its answer. With `stayDown` its repeats fail too, until
 * `restore()`. `lost` settles once the server has acted, and `keys` has each attempt's Idempotency-Key.
 */
export async function loseAnswer(scope, method, url, { stayDown = false } = {}) {
  const keys = [];
  let onLost;
  const lost = new Promise((resolve) => (onLost = resolve));
  await intercept(scope, method, url, async (route) => {
    const first = keys.push(route.request().headers()["idempotency-key"]) === 1;
    if (!first && !stayDown) return route.fallback();
    if (first) await route.fetch();
    await route.abort("connectionreset");
    onLost();
  });
  return { keys, lost, restore: () => (stayDown = false) };
}

/** Keeps such requests from the server, until the returned function is called. */
export const cutOff = (scope, method, url) => intercept(scope, method, url, (route) => route.abort("connectionreset"));

/** Lets such requests reach the server, and holds their answers until `release()`. `held` settles at the first. */
export async function holdAnswers(scope, method, url) {
  const requests = [];
  let release;
  let onHeld;
  const released = new Promise((resolve) => (release = resolve));
  const held = new Promise((resolve) => (onHeld = resolve));
  await intercept(scope, method, url, async (route) => {
    requests.push(route.request());
    try {
      const response = await route.fetch();
      onHeld();
      await released;
      await route.fulfill({ response });
    } catch {
      await route.abort().catch(() => {}); // the test may have ended
    }
  });
  return { requests, held, release };
}

/** Delays every call of the API. */
export const slowLine = (scope, milliseconds = 800) =>
  scope.route("**/v1/**", (route) => pause(milliseconds).then(() => route.fallback()));

// Two looks cover both sizes and both schemes. The other two are worth their time only as pictures.
const looks = [
  ["phone", phone, "dark"],
  ["desktop", desktop, "light"],
];
if (process.env.SCREENSHOTS) looks.push(["phone", phone, "light"], ["desktop", desktop, "dark"]);

/** Checks the screen with axe and for sideways overflow, and saves pictures if $SCREENSHOTS names a folder. */
export async function audit(page, name) {
  const own = page.viewportSize();
  const faults = [];
  if (!(await page.evaluate(() => "axe" in globalThis))) await page.evaluate(axe.source);
  for (const [size, { viewport }, colorScheme] of looks) {
    await page.setViewportSize(viewport);
    // Colours are measured at rest, not halfway through a transition.
    await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
    const { violations } = await page.evaluate(() =>
      globalThis.axe.run({ preload: false, resultTypes: ["violations"] }),
    );
    for (const { id, nodes } of violations.filter(({ impact }) => impact === "serious" || impact === "critical")) {
      faults.push(...nodes.map((node) => `${size}, ${colorScheme}: ${id} at ${node.target}: ${node.failureSummary}`));
    }
    const width = await page.evaluate(() => document.documentElement.scrollWidth);
    if (width > viewport.width) faults.push(`${size}: the page is ${width} px wide`);
    if (process.env.SCREENSHOTS) {
      await page.screenshot({
        path: join(process.env.SCREENSHOTS, `${name}-${size}-${colorScheme}.png`),
        fullPage: true,
      });
    }
  }
  await page.setViewportSize(own);
  await page.emulateMedia({ colorScheme: null, reducedMotion: null });
  assert.equal(faults.length, 0, `${name}:\n${faults.join("\n")}`);
}
