// What the table's parts share, and the questions that they ask of a game.
import { clockLength, isLive } from "../lib/time.js";
import { otherSide } from "../lib/words.js";

/**
 * @typedef {object} State
 * @property {Game} game
 * @property {Schemas["Move"][]} moves may lag behind the game for a moment
 * @property {number} [viewed] the earlier ply that the board shows
 * @property {Schemas["Review"]} [review] once it has been asked for
 * @property {{move: string, sent: boolean, delayed?: boolean}} [pending] my move, which the server doesn't have yet
 * @property {Draft} [draft] the line of conditional moves being entered
 * @property {{move: string, words: string}} [hint] for this turn
 * @property {(position: import("../board/position.js").Position) => string[]} [danger] finds the goats to mark
 * @property {{mayStop: boolean}} [chain] while a tiger is between two jumps
 */

/** @typedef {{line: string[], position: string, legalMoves: string[]}} Draft */

/**
 * What a part may do.
 * @typedef {object} Table
 * @property {Variant} variant
 * @property {() => State} state
 * @property {(changes: Partial<State>) => void} update
 * @property {(game: Game) => void} accept takes the server's answer to an action
 * @property {() => void} refresh looks at the game again
 * @property {(ply: number) => void} view steps the board to a ply
 */

/** @param {Game} game @param {string} action */
export const may = (game, action) => game.your_actions?.includes(action) ?? false;

/** @param {Game} game @param {Side | undefined} side */
export const playerOf = (game, side) => game.players.find((player) => player.side === side);

/** @param {Game} game @param {Side | undefined} side */
export const nameOf = (game, side) => playerOf(game, side)?.name ?? "";

/** @param {Game} game */
export const opponentName = (game) => nameOf(game, game.your_side && otherSide(game.your_side));

/** Whether there is a board to show. An aborted or void game keeps its own. @param {Game} game */
export const hasStarted = ({ status, cancel_reason: reason }) =>
  status === "cancelled" ? reason === "aborted" || reason === "ruling" : status !== "waiting";

/** Whether a claim has given this turn a deadline, in a game without a clock. @param {Game} game */
export const isClaimed = (game) => Boolean(game.deadline) && !clockLength(game);

/** Whether a player is waiting for the computer's move. @param {Game} game */
export const isThinking = (game) =>
  Boolean(game.computer && game.your_side) && game.status === "active" && !game.your_turn;

/** Whether a move waits for Confirm. Otherwise a tap on the board sends it. @param {Game} game */
export const confirmsMoves = (game) => !isLive(game) && !game.computer;

/** Whether the same move is still to be made, whatever else has changed. @param {Game} a @param {Game} b */
export const sameTurn = (a, b) => a.status === b.status && a.ply === b.ply && a.position === b.position;

/** Whether the moves have caught up with the game. @param {State} state */
export const movesAreCurrent = ({ game, moves }) =>
  moves.length === game.ply && (moves.at(-1)?.position ?? game.position) === game.position;

/**
 * Shows the answer to a change. A refusal usually means that the page is behind, so it looks again.
 * @param {Table} table
 * @param {Promise<Game>} request
 */
export async function settle(table, request) {
  try {
    const game = await request;
    table.accept(game);
    return game;
  } catch (error) {
    table.refresh();
    throw error;
  }
}
