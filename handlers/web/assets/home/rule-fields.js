// The fields for a game's rules, wherever they are chosen, and who wins under them.
import { t } from "../lib/text.js";
import { h } from "../lib/view.js";
import { RuleField } from "./fields.js";
import { HouseRules } from "./house-rules.js";
import { valueOfStart } from "./solved.js";

/** @typedef {{rules: Schemas["Rules"], setup?: Setup}} RuleSet as a request has it */

/** @param {Variant} variant @returns {RuleSet} */
export const usualRules = (variant) => ({ rules: variant.default_rules });

/** @param {{variant: Variant, ruleSet: RuleSet, change: (ruleSet: RuleSet) => void}} props */
export function RuleFields({ variant, ruleSet, change }) {
  const { rules, setup } = ruleSet;
  // House rules have their own field for the target.
  const options = variant.options.filter(({ name }) => !setup || name !== "captures_to_win");
  return [
    variant.house_rules && h(HouseRules, { variant, house: variant.house_rules, ruleSet, change }),
    options.map((option) =>
      h(RuleField, {
        key: option.name,
        option,
        value: Reflect.get(rules, option.name),
        change: (value) => change({ setup, rules: { ...rules, [option.name]: value } }),
      }),
    ),
  ];
}

/** @type {Record<string, string | undefined>} */
const outlooks = { goats: "home.outlook.goats", tigers: "home.outlook.tigers", draw: "home.outlook.draw" };

/** @param {{variant: Variant, rules: Schemas["Rules"]}} props */
export const Outlook = ({ variant, rules }) =>
  h(
    "p",
    { class: "outlook", "aria-live": "polite" },
    t(outlooks[valueOfStart(variant, rules) ?? ""] ?? "home.outlook.unknown"),
  );
