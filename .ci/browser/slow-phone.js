// Measures an invite on Chromium's slow 3G, with the processor slowed four times. Run it with `node --test`.
import { test } from "node:test";
import { phone, server, visitor } from "./harness.js";
import { installed, openLine } from "./line.js";

const slow3G = { offline: false, latency: 2000, downloadThroughput: 50_000, uploadThroughput: 50_000 };
const runs = 3;

/** Runs in the page. It presses Join as soon as that works, and notes when a point of the board first takes a move. */
function watch() {
  const times = {};
  const usable = (selector) => document.querySelector(`${selector}:not(:disabled, [aria-disabled="true"])`);
  const painted = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  let joining = false;
  const observer = new MutationObserver(async () => {
    const join = usable(".room form button");
    if (join && !joining) {
      joining = true;
      await painted();
      times.join = performance.now();
      join.click();
    } else if (usable("[data-point]")) {
      observer.disconnect();
      await painted();
      globalThis.times = { ...times, board: performance.now(), copy: Boolean(document.querySelector(".last-seen")) };
    }
  });
  observer.observe(document, { subtree: true, childList: true, attributes: true });
}

async function visit(context, url) {
  const page = await context.newPage();
  const tools = await context.newCDPSession(page);
  await tools.send("Network.enable");
  await tools.send("Network.emulateNetworkConditions", slow3G);
  await tools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  await page.addInitScript(watch);
  await page.goto(url, { waitUntil: "commit" });
  const times = await (await page.waitForFunction(() => globalThis.times, null, { polling: 500 })).jsonValue();
  await installed(page);
  await page.waitForTimeout(2 * slow3G.latency); // for whatever is still on its way
  await page.close();
  return times;
}

const seconds = (milliseconds) => `${(milliseconds / 1000).toFixed(2)} s`;

for (const locale of (process.env.LOCALES ?? "en,ta").split(","))
  test(locale, async (t) => {
    for (let run = 0; run < runs; run++) {
      const body = { variant: "bagh-chal", side: "tigers", turn_time: "3d" };
      const { invite_url: url } = await server.call("POST", "/v1/games", { body });
      const line = await openLine(t, { ...phone, locale });
      const context = (await visitor(t, line.device)).context();
      const first = await visit(context, url);
      const kilobytes = Math.round(line.received() / 1000);
      const second = await visit(context, url);
      t.diagnostic(
        `first visit: ${kilobytes} KB, Join ${seconds(first.join)}, board ${seconds(first.board)}; ` +
          `second visit: board ${seconds(second.board)}, from ${second.copy ? "the device" : "the server"}`,
      );
    }
  });
