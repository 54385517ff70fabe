// What is being studied: a main line, the tries that leave it, and the place on show.
import { readPosition, usualStart } from "../board/position.js";
import { positionAfter } from "../game/move.js";

/**
 * @typedef {object} Study
 * @property {Variant} variant
 * @property {Schemas["Rules"]} rules
 * @property {string} [start] the position, unless it is the usual one
 * @property {string[][]} lines the main line, then the tries, each from the start
 * @property {number} current which of them is on show
 * @property {number} ply
 * @property {About} [about] only if the main line is a record's
 */

/** @typedef {{goats?: string, tigers?: string, date?: string, result?: Side | "draw" | "none"}} About */

export const mostTries = 12;

/** @param {Variant} variant @returns {Study} */
export const emptyStudy = (variant) => ({ variant, rules: variant.default_rules, lines: [[]], current: 0, ply: 0 });

/** @param {Study} study */
export const lineOf = ({ lines, current }) => lines[current];

/** How many moves two lines share before they part. @param {string[]} a @param {string[]} b */
export function sharedMoves(a, b) {
  const parting = a.findIndex((move, index) => move !== b[index]);
  return parting < 0 ? a.length : parting;
}

/** @param {Study} study @param {number} ply @returns {Study} */
export const at = (study, ply, current = study.current) => ({
  ...study,
  current,
  ply: Math.max(0, Math.min(ply, study.lines[current].length)),
});

/** The main line, where the try on show left it. @param {Study} study */
export const backOnMainLine = (study) => at(study, sharedMoves(lineOf(study), study.lines[0]), 0);

/**
 * Follows a line that has this move, or else lengthens the one on show, or else begins a try. A record never grows.
 * @param {Study} study
 * @param {string} move
 * @returns {Study}
 */
export function withMove(study, move) {
  const { lines, current, about } = study;
  const played = [...lineOf(study).slice(0, study.ply), move];
  const ply = played.length;
  const known = [current, ...lines.keys()].find((index) => sharedMoves(played, lines[index]) === ply);
  if (known !== undefined) return at(study, ply, known);
  if (ply > lineOf(study).length && (current || !about)) return { ...study, lines: lines.with(current, played), ply };
  const tries = [...lines.slice(1), played].slice(-mostTries);
  return { ...study, lines: [lines[0], ...tries], current: tries.length, ply };
}

/** The position at the start, and after each move of the line on show. @param {Study} study */
export function positionsOf(study) {
  const { variant, rules, start = usualStart(variant, rules) } = study;
  const positions = [readPosition(variant, start)];
  for (const [ply, move] of lineOf(study).entries()) positions.push(positionAfter(variant, positions[ply], move));
  return positions;
}
