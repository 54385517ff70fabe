// Form fields that carry a line on what they change.
import { capital, h } from "../lib/dom.js";

/**
 * @param {string} label
 * @param {string} hint
 * @param {boolean} checked
 */
export function checkbox(label, hint, checked) {
  const input = h("input", { type: "checkbox", checked });
  const element = h("label", { class: "tick" }, input, h("span", {}, label), h("span", { class: "muted small" }, hint));
  return { element, read: () => input.checked };
}

/** @param {unknown} name such as multi_jump or one-at-a-time */
const inWords = (name) => capital(String(name).replace(/[-_]/g, " "));

/**
 * A field for any option that a variant describes.
 * @param {Schemas["VariantOption"]} option
 * @returns {{element: HTMLElement, read: () => unknown}}
 */
export function optionField(option) {
  if (option.type === "boolean") return checkbox(inWords(option.name), option.description, option.default === true);
  const values = option.type === "integer" ? [...option.values].sort((a, b) => Number(a) - Number(b)) : option.values;
  const choices = values.map((value) => h("option", { selected: value === option.default }, inWords(value)));
  const select = h("select", { name: option.name }, choices);
  const element = h(
    "label",
    { class: "field" },
    inWords(option.name),
    select,
    h("span", { class: "muted small" }, option.description),
  );
  return { element, read: () => values[select.selectedIndex] };
}
