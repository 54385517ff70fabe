// Picks the screen that the address names. Links are ordinary page loads, so Back and reload need no code.
import { h, sentence } from "./lib/dom.js";

/** @type {Record<string, () => Promise<{show: (root: HTMLElement) => Promise<void>}>>} */
const screens = {
  "": () => import("./home/home.js"),
  rules: () => import("./home/rules.js"),
  g: () => import("./game/page.js"),
  settings: () => import("./settings/settings.js"),
};
const mailedOrSharedLink = () => import("./settings/links.js");

const root = /** @type {HTMLElement} */ (document.getElementById("page"));
// A page restored by Back would show a game as it was, and one whose #secret changed would ignore it.
addEventListener("pageshow", (event) => event.persisted && location.reload());
addEventListener("hashchange", () => location.reload());

try {
  const screen = await (screens[location.pathname.split("/")[1]] ?? mailedOrSharedLink)();
  await screen.show(root);
} catch (error) {
  root.replaceChildren(
    h(
      "section",
      { class: "card narrow stack" },
      h("h1", {}, "This page can’t be shown"),
      h("p", {}, sentence(error)),
      h("p", {}, h("a", { class: "button", href: "/" }, "Go to the start")),
    ),
  );
}
