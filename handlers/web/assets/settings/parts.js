// The pieces from which the settings are built.
import { fill, h, sentence } from "../lib/dom.js";
import { action, announce, toast } from "../lib/feedback.js";

/** @typedef {import("../lib/dom.js").Child} Child */
/** @typedef {(extra?: Child) => Promise<void>} Redraw Loads a section again. `extra` stays below it until replaced. */

/**
 * A card that loads by itself, so that one failure leaves the others usable.
 * @param {string} title
 * @param {(redraw: Redraw) => Promise<Child[]>} content
 */
export async function section(title, content) {
  const heading = h("h2", { tabindex: -1 }, title);
  const body = h("div", { class: "stack" });
  /** @type {Child} */
  let kept;
  /** @type {Redraw} */
  async function redraw(extra = kept) {
    kept = extra;
    const children = await content(redraw).catch((error) => [h("p", { class: "failure" }, sentence(error))]);
    const hadFocus = body.contains(document.activeElement);
    fill(body, children, extra);
    if (hadFocus && !body.contains(document.activeElement)) heading.focus({ preventScroll: true });
  }
  await redraw();
  return h("section", { class: "card setting", "aria-label": title }, heading, body);
}

/** @param {...Child} text */
export const note = (...text) => h("p", { class: "muted small" }, text);

/**
 * @param {string} label
 * @param {HTMLElement} control
 */
export const field = (label, control) => h("label", { class: "field" }, label, control);

/** @param {Record<string, string>} labels by value */
export const choice = (labels) =>
  h(
    "select",
    {},
    Object.entries(labels).map(([value, label]) => h("option", { value }, label)),
  );

/**
 * @param {string} label
 * @param {() => Promise<unknown>} work
 * @param {import("../lib/dom.js").Attributes} attributes
 */
export const button = (label, work, attributes = {}) =>
  h("button", { type: "button", onclick: action(work), ...attributes }, label);

/**
 * A row of fields and their button. A refusal stays beside them, to be read while correcting.
 * @param {HTMLElement[]} fields
 * @param {string} label
 * @param {() => Promise<unknown>} work
 */
export function form(fields, label, work) {
  const failure = h("p", { class: "failure small", role: "alert", hidden: true });
  const onsubmit = action(async () => {
    failure.hidden = true;
    try {
      await work();
    } catch (error) {
      failure.hidden = false;
      failure.textContent = sentence(error);
    }
  });
  return h("form", { class: "setting-form", onsubmit }, fields, h("button", { "data-key": label }, label), failure);
}

/**
 * One entry of a list, with its buttons.
 * @param {Child[]} description
 * @param {Child[]} buttons
 */
export const entry = (description, buttons) =>
  h("li", {}, h("div", {}, description), h("div", { class: "row" }, buttons));

/** @param {HTMLElement[]} items */
export const entries = (items) => items.length > 0 && h("ul", { class: "plain-list setting-list" }, items);

/**
 * A secret that the server will not show again.
 * @param {string} label
 * @param {string} value
 */
export function secret(label, value) {
  const input = h("input", { readonly: true, value });
  input.addEventListener("focus", () => input.select());
  async function copy() {
    input.select();
    try {
      await navigator.clipboard.writeText(value);
      toast("Copied.");
    } catch {
      toast("It is selected: copy it from there."); // plain HTTP has no clipboard
    }
  }
  announce(`${label} is shown below, this once.`);
  return h(
    "div",
    { class: "setting-form setting-secret" },
    field(label, input),
    button("Copy", copy),
    note("Copy it now. It won’t be shown again."),
  );
}
