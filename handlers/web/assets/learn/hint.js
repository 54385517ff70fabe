import { pathOf } from "../board/position.js";
import { listInWords, t } from "../lib/text.js";

/** A move as advice. @param {string} move */
export function hintInWords(move) {
  const [from, ...landings] = pathOf(move);
  if (!landings.length) return t("learn.hint.place", { to: from });
  return t(move.includes("x") ? "learn.hint.jump" : "learn.hint.step", { from, to: listInWords(landings) });
}
