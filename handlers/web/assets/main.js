// Draws the page into page.html.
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
