// What a review says of a move, in words.
import { capital } from "../lib/dom.js";

/** @typedef {Schemas["ReviewedMove"]} Reviewed */

/** The scores from which a lead is slight, clear and winning. */
const leads = { slight: 50, clear: 150, winning: 400 };

/** @type {Record<string, string>} */
const judgements = {
  best: "the best move",
  good: "a good move",
  inaccuracy: "an inaccuracy",
  mistake: "a mistake",
  blunder: "a blunder",
};

/** The usual annotation of each kind of fault. @type {Record<string, string | undefined>} */
export const signs = { inaccuracy: "?!", mistake: "?", blunder: "??" };

/** @param {Reviewed} move */
export const isMistake = ({ judgement }) => judgement === "mistake" || judgement === "blunder";

/** @param {Reviewed} move */
export const playedInWords = ({ ply, side, move, judgement }) =>
  `Move ${ply}: the ${side} played ${move}, ${judgements[judgement] ?? judgement}.`;

/** How the game stands after a move. Only a value is a proof, however large the score. @param {Reviewed} move */
export function outlookInWords({ score, value }) {
  if (value) return value === "draw" ? "it is a proven draw" : `it is a proven win for the ${value}`;
  const leader = score > 0 ? "tigers" : "goats";
  const lead = Math.abs(score);
  if (lead < leads.slight) return "the estimate is an even game";
  if (lead >= leads.winning) return `the estimate is that the ${leader} are winning`;
  return `the estimate ${lead < leads.clear ? "slightly" : "clearly"} favours the ${leader}`;
}

/**
 * A headline and its explanation for the position after `ply` moves, about the move that was chosen there.
 * @param {Reviewed[]} moves
 * @param {number} ply
 */
export function verdict(moves, ply) {
  const next = moves[ply];
  if (!next) return ["The final position.", `${capital(outlookInWords(moves[ply - 1]))}.`];
  const better = next.better_move ? `Better was ${next.better_move}, marked on the board. ` : "";
  return [playedInWords(next), `${better}After ${next.move}, ${outlookInWords(next)}.`];
}
