// What the table's parts share, and the questions that they ask of a game.
import { parseDuration } from "../lib/time.js";
import { otherSide } from "../lib/words.js";

/**
 * @typedef {object} State
 * @property {Game} game
 * @property {Schemas["Move"][]} moves may lag behind the game for a moment
 * @property {number} [viewed] the earlier ply that the board shows
 * @property {Schemas["Review"]} [review] once it has been asked for
 * @property {{move: string, sent: boolean}} [pending] my move, which the server doesn't have yet
 * @property {Draft} [draft] the line of conditional moves being entered
 */

/** @typedef {{line: string[], position: string, legalMoves: string[]}} Draft */

/**
 * What a part may do.
 * @typedef {object} Table
 * @property {Variant} variant
 * @property {() => State} state
 * @property {(changes: Partial<State>) => void} update
 * @property {(game: Game) => void} accept takes the server's answer to an action
 * @property {(ply: number) => void} view steps the board to a ply
 */

/** @typedef {{element: Element, show: (state: State) => void, refresh?: () => Promise<void>}} Part */

const hour = 3_600_000;

/** @param {Game} game @param {string} action */
export const may = (game, action) => game.your_actions?.includes(action) ?? false;

/** @param {Game} game @param {Side | undefined} side */
export const playerOf = (game, side) => game.players.find((player) => player.side === side);

/** @param {Game} game @param {Side | undefined} side */
export const nameOf = (game, side) => playerOf(game, side)?.name ?? "";

/** @param {Game} game */
export const opponentName = (game) => nameOf(game, game.your_side && otherSide(game.your_side));

/** Whether a player is waiting for the computer's move. @param {Game} game */
export const isThinking = (game) =>
  Boolean(game.computer && game.your_side) && game.status === "active" && !game.your_turn;

/** The time for a move, or a bank's start, in milliseconds; 0 without a clock. @param {Game} game */
export const pace = (game) => parseDuration(game.time_bank?.initial ?? game.turn_time);

/** @param {Game} game */
export const isSlow = (game) => pace(game) === 0 || pace(game) >= hour;

/** Whether the same move is still to be made, whatever else has changed. @param {Game} a @param {Game} b */
export const sameTurn = (a, b) => a.status === b.status && a.ply === b.ply && a.position === b.position;

/**
 * Makes a test of whether its arguments differ from last time. Redrawing only then keeps taps and selections alive.
 * @returns {(...values: unknown[]) => boolean}
 */
export function changes() {
  let last = "";
  return (...values) => {
    const before = last;
    last = JSON.stringify(values);
    return last !== before;
  };
}
