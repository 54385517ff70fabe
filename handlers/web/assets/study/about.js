// Who played a record's game, when, and how it ended.
import { formatDate, rich, t } from "../lib/text.js";
import { h } from "../lib/view.js";

/** @import { About } from "./lines.js" */

const results = {
  goats: "study.result.goats",
  tigers: "study.result.tigers",
  draw: "rules.draw.unknown",
  none: "study.result.none",
};

/** @param {keyof typeof results} result */
export const outcomeInWords = (result) => t(results[result]);

/** A date in any form but year, month and day is left as it was written. */
export function dateInWords(date = "") {
  const time = /^\d{4}([.-])\d\d\1\d\d$/.test(date) && Date.parse(date.replaceAll(".", "-"));
  return time ? formatDate(time, "day", "UTC") : date;
}

/** @param {About} about */
export const playersOf = ({ goats, tigers }) =>
  goats || tigers
    ? h(
        "span",
        null,
        rich("study.players", { goats: h("bdi", null, goats || "?"), tigers: h("bdi", null, tigers || "?") }),
      )
    : undefined;

/** @param {About} about */
export const detailsOf = ({ date, result }) =>
  [dateInWords(date), result && outcomeInWords(result)].filter(Boolean).join(" · ");
