// How well the computer plays.
import { capital, h } from "../lib/dom.js";

const usual = "medium";

/** @param {Variant} variant */
export function levelChoice(variant) {
  const options = variant.computer_levels.map((level) =>
    h("option", { value: level, selected: level === usual }, capital(level)),
  );
  const element = h("select", { name: "computer", "aria-label": "The computer’s level" }, options);
  return {
    element,
    read: () => variant.computer_levels[element.selectedIndex],
    /** Perfect play is known only under the default rules. @param {boolean} ownRules */
    limit(ownRules) {
      const perfect = options.find(({ value }) => value === "perfect");
      if (!perfect) return;
      if (ownRules && perfect.selected) element.selectedIndex = perfect.index - 1;
      perfect.disabled = ownRules;
    },
  };
}
