// Chooses the puzzle to go on to: of the same game, and unsolved if possible.
import { api, everyPage } from "../lib/api.js";
import { solvedIds } from "./solved.js";

/** @typedef {Schemas["Puzzle"]} Puzzle */

/** Easiest first. @param {string} variant @param {number} [length] */
const listOf = (variant, length) =>
  everyPage((page) => api("get", "/v1/puzzles", { query: { variant, win_in: length, ...page } }));

/** @param {Puzzle[]} puzzles @returns {string | undefined} */
function firstUnsolved(puzzles) {
  const solved = new Set(solvedIds());
  return (puzzles.find(({ id }) => !solved.has(id)) ?? puzzles[0])?.id;
}

/** After the last it begins again. @param {Puzzle} puzzle */
export async function nextId({ id, variant, next_id: next }) {
  if (next && !solvedIds().includes(next)) return next;
  const all = await listOf(variant);
  const here = all.findIndex((each) => each.id === id);
  return firstUnsolved([...all.slice(here + 1), ...all.slice(0, here)]);
}

/** One of the nearest length that has any. @param {Puzzle} puzzle @param {1 | -1} direction longer or shorter */
export async function idAtOtherLength({ variant, win_in: length }, direction) {
  const adjacent = await listOf(variant, length + direction);
  if (adjacent.length) return firstUnsolved(adjacent);
  const beyond = (await listOf(variant)).filter((each) => Math.sign(each.win_in - length) === direction);
  return firstUnsolved(direction > 0 ? beyond : beyond.reverse());
}
