// Reads the API's notation for positions and moves.
import { listInWords, t } from "../lib/text.js";

/**
 * @typedef {object} Position
 * @property {string[]} tigers
 * @property {string[]} goats
 * @property {Side} turn
 * @property {number} goatsInHand
 * @property {number} tigersInHand
 * @property {number} captured
 */

/** @typedef {"tiger" | "goat"} Animal */

/**
 * @param {Variant} variant
 * @param {string} text as in `TXXXT/XXXXX/XXXXX/XXXXX/TXXXT g @20 c0`
 * @returns {Position}
 */
export function readPosition(variant, text) {
  const [rows = "", turn, inHand = "@0", captured = "c0"] = text.split(" ");
  const cells = rows.replaceAll("/", "");
  const holding = (/** @type {string} */ letter) =>
    variant.points.filter((_, index) => cells[index] === letter).map(({ name }) => name);
  const tigers = holding("T");
  return {
    tigers,
    goats: holding("G"),
    turn: turn === "t" ? "tigers" : "goats",
    goatsInHand: Number(inHand.slice(1)),
    tigersInHand: variant.tigers - tigers.length,
    captured: Number(captured.slice(1)),
  };
}

/** A position's first field. @param {Variant} variant @param {Pick<Position, "tigers" | "goats">} pieces */
export function writeRows(variant, pieces) {
  const letters = variant.points.map(({ name }) => animalAt(pieces, name)?.[0].toUpperCase() ?? "X");
  return variant.start_position.split(" ")[0].replace(/\w/g, () => letters.shift() ?? "");
}

/** @param {Variant} variant @param {Schemas["Rules"]} rules */
export const usualStart = ({ start_position: start }, rules) =>
  rules.tigers_start === "one-at-a-time" ? start.replaceAll("T", "X") : start;

/**
 * What a picture of the board leaves out.
 * @param {Position} position
 */
export const describeStock = ({ turn, goatsInHand, captured }) =>
  t(turn === "tigers" ? "board.stock.tigers" : "board.stock.goats", { count: goatsInHand, captured });

/**
 * The points that a move visits.
 * @param {string} move
 */
export const pathOf = (move) => move.split(/[-x]/);

/**
 * @param {Pick<Position, "tigers" | "goats">} position
 * @param {string} point
 * @returns {Animal | undefined}
 */
export function animalAt(position, point) {
  if (position.tigers.includes(point)) return "tiger";
  return position.goats.includes(point) ? "goat" : undefined;
}

/**
 * The points that a path jumps over, in order.
 * @param {Variant} variant
 * @param {string[]} path
 */
export function jumpedPoints(variant, path) {
  return path.slice(1).flatMap((to, leg) =>
    variant.lines.flatMap((line) => {
      const start = line.indexOf(path[leg]);
      const end = line.indexOf(to);
      return start >= 0 && end >= 0 && Math.abs(start - end) === 2 ? [line[(start + end) / 2]] : [];
    }),
  );
}

/**
 * @param {Variant} variant
 * @param {Side} side
 * @param {string} move
 */
export function describeMove(variant, side, move) {
  const tiger = side === "tigers";
  const path = pathOf(move);
  const [from, ...landings] = path;
  if (!landings.length) return t(tiger ? "board.move.tigerPlaced" : "board.move.goatPlaced", { point: from });
  const to = landings.at(-1);
  const goats = jumpedPoints(variant, path);
  if (!goats.length) return t(tiger ? "board.move.tigerSteps" : "board.move.goatSteps", { from, to });
  return t("board.move.jumps", { from, to, count: goats.length, goats: listInWords(goats) });
}
