// Form fields that carry a line on what they change.
import { t } from "../lib/text.js";
import { h } from "../lib/view.js";

/** @param {{label: string, hint: string, checked: boolean, change: (checked: boolean) => void}} props */
export const Tick = ({ label, hint, checked, change }) =>
  h(
    "label",
    { class: "tick" },
    h("input", { type: "checkbox", checked, onChange: (event) => change(event.currentTarget.checked) }),
    h("span", null, label),
    h("span", { class: "muted small" }, hint),
  );

/** @param {string} label @param {import("../lib/view.js").VNode} control @param {string} hint */
export const field = (label, control, hint) =>
  h("label", { class: "field" }, label, control, h("span", { class: "muted small" }, hint));

/**
 * @template {string} Value
 * @param {string} label
 * @param {Record<string, string>} options labels by value
 * @param {Value} value
 * @param {(value: Value) => void} change
 */
export const selectField = (label, options, value, change) =>
  h(
    "label",
    { class: "field" },
    label,
    h(
      "select",
      {
        value,
        onChange: (/** @type {EventAt<HTMLSelectElement>} */ event) =>
          change(/** @type {Value} */ (event.currentTarget.value)),
      },
      Object.entries(options).map(([each, text]) => h("option", { value: each }, text)),
    ),
  );

/**
 * For an id or a position, which a keyboard must not correct.
 * @param {{name: string, value: string, placeholder?: string, "aria-invalid"?: boolean}} attributes
 * @param {(text: string) => void} change
 */
export const codeInput = (attributes, change) =>
  h("input", {
    ...attributes,
    autocomplete: "off",
    autocapitalize: "none",
    spellcheck: false,
    onInput: (event) => change(event.currentTarget.value),
  });

/** @type {Record<string, [label: string, hint: string] | undefined>} */
const options = {
  captures_to_win: ["home.rule.captures", "home.rule.capturesHint"],
  tigers_start: ["home.rule.tigersStart", "home.rule.tigersStartHint"],
  compulsory_capture: ["home.rule.compulsory", "home.rule.compulsoryHint"],
  multi_jump: ["home.rule.multiJump", "home.rule.multiJumpHint"],
};
/** @type {Record<string, string | undefined>} */
const valueNames = { "on-board": "home.rule.fixed", "one-at-a-time": "home.rule.oneAtATime" };

/**
 * A field for any option that a variant describes.
 * @param {{option: Schemas["VariantOption"], value: unknown, change: (value: unknown) => void}} props
 */
export function RuleField({ option, value, change }) {
  const [label, hint] = options[option.name]?.map((key) => t(key)) ?? [option.name, option.description];
  if (option.type === "boolean") return h(Tick, { label, hint, checked: value === true, change });
  const values = option.type === "integer" ? option.values.toSorted((a, b) => Number(a) - Number(b)) : option.values;
  const select = h(
    "select",
    {
      name: option.name,
      value: String(value),
      onChange: (/** @type {EventAt<HTMLSelectElement>} */ event) => change(values[event.currentTarget.selectedIndex]),
    },
    values.map(String).map((each) => h("option", { value: each }, valueNames[each] ? t(valueNames[each]) : each)),
  );
  return field(label, select, hint);
}
