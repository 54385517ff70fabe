// An attempt at a puzzle. The server judges each move, and chooses the reply.
import { api, pause } from "../lib/api.js";
import { useLayoutEffect, useMemo, useState } from "../lib/view.js";
import { noteSolved } from "./solved.js";

/**
 * @typedef {object} Progress
 * @property {string[]} line both sides' moves
 * @property {string[]} legalMoves at its end
 * @property {"solved" | "revealed"} [end]
 */

/**
 * @typedef {object} Moment
 * @property {number} ply how much of the line is on show
 * @property {boolean} [announced] a screen reader has been told of that move
 * @property {string} [trying] a move that is on the board, and not yet judged
 * @property {string} [wrong] one that was taken back
 * @property {string[]} [hint] points
 * @property {{move: string, error: unknown}} [failed] one that the server didn't judge
 */

/** @typedef {Progress & Moment} Attempt */

/** How long a move stands before it is answered or taken back. It also outlasts a double tap. */
const replyDelay = 700;

/** @param {Schemas["Puzzle"]} puzzle */
export function useAttempt(puzzle) {
  const [, redraw] = useState({});
  const attempt = useMemo(() => createAttempt(puzzle, () => redraw({})), []);
  useLayoutEffect(() => attempt.abandon, []);
  return attempt;
}

/** @param {Schemas["Puzzle"]} puzzle @param {() => void} onChange */
function createAttempt({ id, legal_moves: firstMoves }, onChange) {
  /** @type {Progress} */
  const start = { line: [], legalMoves: firstMoves };
  /** @type {Progress} It is kept in the tab's history, so that a reload or Back returns to it. */
  let progress = history.state?.puzzle === id ? history.state.progress : start;
  /** @type {Attempt} */
  let state = { ...progress, ply: progress.line.length };
  /** Counts what the player has asked for. Only the answer to the latest is used. */
  let latest = 0;

  /** @param {Partial<Moment>} moment */
  function show(moment) {
    state = { ...progress, ply: progress.line.length, ...moment };
    onChange();
  }

  /** @param {Progress} next @param {Partial<Moment>} moment */
  function advance(next, moment = {}) {
    progress = next;
    history.replaceState({ puzzle: id, progress }, "");
    show(moment);
  }

  /** @param {string[]} line @param {"hint" | "solution"} [reveal] */
  function ask(line, reveal) {
    const moves = line.filter((_, ply) => ply % 2 === 0);
    return api("post", "/v1/puzzles/{id}/attempt", { id, body: { moves, reveal }, question: true });
  }

  /** @param {string} move */
  async function play(move) {
    if (state.trying || state.end) return;
    const turn = ++latest;
    const { hint } = state;
    show({ trying: move });
    const seen = pause(replyDelay);
    try {
      const { correct, solved, line, legal_moves: legalMoves } = await ask([...progress.line, move]);
      if (solved) noteSolved(id);
      else await seen;
      if (turn !== latest) return;
      if (correct) advance({ line, legalMoves, end: solved ? "solved" : undefined });
      else show({ wrong: move, hint });
    } catch (error) {
      if (turn === latest) show({ failed: { move, error }, hint });
    }
  }

  /** @param {"hint" | "solution"} what */
  async function reveal(what) {
    if (state.trying) return;
    const turn = ++latest;
    const { line, hint, solution } = await ask(progress.line, what);
    if (turn !== latest) return;
    if (solution) advance({ line: [...line, ...solution], legalMoves: [], end: "revealed" }, { ply: line.length + 1 });
    else show({ hint });
  }

  return {
    now: () => state,
    play,
    reveal,
    /** @param {number} ply */
    view: (ply, announced = false) => show({ ply: Math.max(0, Math.min(ply, progress.line.length)), announced }),
    restart: () => advance(start),
    abandon: () => void latest++,
  };
}
