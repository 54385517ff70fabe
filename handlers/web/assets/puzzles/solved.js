// The puzzles that were solved in this browser. The server keeps no record of them.
import { recall, remember } from "../lib/storage.js";

const mostRemembered = 2000;

/** Their ids, oldest first. */
export const solvedIds = () => recall("puzzles-solved")?.split(" ") ?? [];

/** @param {string} id */
export function noteSolved(id) {
  const others = solvedIds().filter((each) => each !== id);
  remember("puzzles-solved", [...others, id].slice(-mostRemembered).join(" "));
}
