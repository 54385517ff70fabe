// What is said about an attempt.
import { describeMove } from "../board/position.js";
import { listInWords, t } from "../lib/text.js";
import { otherSide } from "../lib/words.js";
import { outcomeInWords } from "../study/about.js";

/** @import { Attempt } from "./attempt.js" */

/** @param {Schemas["Puzzle"]} puzzle @param {number} index into its line */
export const sideOf = ({ side }, index) => (index % 2 ? otherSide(side) : side);

/**
 * @param {Variant} variant
 * @param {Schemas["Puzzle"]} puzzle
 * @param {Attempt} attempt
 * @returns {{words: string, verdict?: "right" | "wrong"}}
 */
export function statusOf(variant, puzzle, { line, legalMoves, ply, end, trying, wrong, hint }) {
  if (trying) return { words: t("puzzles.checking", { move: trying }) };
  if (wrong) return { words: t("puzzles.wrong", { move: wrong }), verdict: "wrong" };
  if (hint) {
    const key = legalMoves.includes(hint[0]) ? "puzzles.hintPlace" : "puzzles.hintPiece";
    return { words: t(key, { points: listInWords(hint, "disjunction") }) };
  }
  if (!ply) {
    const key = puzzle.side === "tigers" ? "puzzles.goal.tigers" : "puzzles.goal.goats";
    return { words: t(key, { count: variant.default_rules.captures_to_win }) };
  }
  const description = describeMove(variant, sideOf(puzzle, ply - 1), line[ply - 1]);
  if (!end) {
    const left = t("puzzles.left", { count: puzzle.win_in - ply / 2 });
    return { words: `${t("puzzles.right")} ${description} ${left}`, verdict: "right" };
  }
  const step = t("game.history.move", { ply, description });
  if (ply < line.length) return { words: step };
  const outcome = outcomeInWords(puzzle.side);
  if (end === "revealed") return { words: `${step} ${outcome}` };
  return { words: `${t("puzzles.won")} ${outcome}`, verdict: "right" };
}
