// How well the computer plays.

import { t } from "../lib/text.js";
import { h } from "../lib/view.js";
import { solvedAs } from "./solved.js";

/** @type {Record<string, string | undefined>} */
const names = {
  easy: "home.level.easy",
  medium: "home.level.medium",
  hard: "home.level.hard",
  perfect: "home.level.perfect",
};

/**
 * Perfect play needs a table, which this server may have for some rules and not for others.
 * @param {Variant} variant
 * @param {Schemas["Rules"]} rules
 */
export const possibleLevels = (variant, rules) =>
  solvedAs(variant, rules)?.computer_levels ?? variant.computer_levels.filter((level) => level !== "perfect");

/** @param {{variant: Variant, possible: string[], level?: string, change: (level: string) => void}} props */
export const LevelChoice = ({ variant, possible, level, change }) =>
  h(
    "select",
    {
      name: "computer",
      "aria-label": t("home.level.label"),
      value: level,
      onChange: (/** @type {EventAt<HTMLSelectElement>} */ event) => change(event.currentTarget.value),
    },
    [...new Set([...variant.computer_levels, ...possible])].map((each) =>
      h("option", { value: each, disabled: !possible.includes(each) }, names[each] ? t(names[each]) : each),
    ),
  );
