// The pieces of form that making a game and joining one have in common.
import { h } from "../lib/dom.js";
import { token } from "../lib/session.js";

/** @param {Side} side */
export const animal = (side) =>
  h("img", { src: side === "tigers" ? "/art/tiger.svg" : "/art/goat.svg", alt: "", width: 28, height: 28 });

/**
 * @param {string} legend
 * @param {Schemas["SideChoice"]} chosen
 * @param {(side: Schemas["SideChoice"]) => unknown} choose
 */
export function sideChoice(legend, chosen, choose) {
  /** @param {Schemas["SideChoice"]} side @param {string} label */
  const choice = (side, label) =>
    h(
      "label",
      {},
      h("input", { type: "radio", name: "side", value: side, checked: side === chosen, onchange: () => choose(side) }),
      side === "random" ? h("span", { class: "unknown-side", "aria-hidden": "true" }, "?") : animal(side),
      label,
    );
  return h(
    "fieldset",
    { class: "side-choice" },
    h("legend", {}, legend),
    h("div", {}, choice("goats", "Goats"), choice("tigers", "Tigers"), choice("random", "Random")),
  );
}

/** The API takes a name only from someone who has no token yet. */
export function nameField() {
  const input = h("input", { name: "name", maxlength: 40, autocomplete: "nickname", placeholder: "Guest" });
  const element = h(
    "label",
    { class: "field" },
    h("span", {}, "Your name ", h("span", { class: "muted optional" }, "(optional)")),
    input,
  );
  return { element, read: () => (token() ? undefined : input.value.trim() || undefined) };
}
