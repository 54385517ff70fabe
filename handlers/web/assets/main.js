// Draws the page into page.html.
import { recall } from "./lib/storage.js";
import { h, render } from "./lib/view.js";
import { startWorker } from "./lib/worker.js";
import { Masthead } from "./shell/masthead.js";
import { Page } from "./shell/page.js";

for (const [id, component] of Object.entries({ masthead: Masthead, page: Page })) {
  const root = /** @type {HTMLElement} */ (document.getElementById(id));
  root.replaceChildren();
  render(h(component, null), root);
}
startWorker();
if (recall("push")) import("./lib/push.js").catch(() => {}); // it keeps the subscription in step with the player
