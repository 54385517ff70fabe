// Tells of each change in a game once: in words to a screen reader, and by sound.
import { describeMove, readPosition } from "../board/position.js";
import { announce, toast } from "../lib/feedback.js";
import { soundMove } from "../lib/sound.js";
import { listInWords, t } from "../lib/text.js";
import { useLayoutEffect, useMemo, useRef } from "../lib/view.js";
import { positionAfter, unsentMove } from "./move.js";
import { movesAreCurrent, sameTurn } from "./state.js";
import { aftermath } from "./status.js";

/** @import { State, Table } from "./state.js" */
/** @typedef {{game: Game, line: string[]}} Told `line` has gaps until the moves have loaded */

/** @param {string[]} points */
export const dangerInWords = (points) =>
  points.length ? t("learn.inDanger", { count: points.length, points: listInWords(points) }) : "";

/** Whether the game's last move is all that has been played. @param {Variant} variant @param {Game} before @param {Game} game */
function isOneMoveOn(variant, before, { ply, last_move: move = "", position }) {
  if (ply !== before.ply + 1 || !before.legal_moves.includes(move)) return false;
  const expected = positionAfter(variant, readPosition(variant, before.position), move);
  const found = readPosition(variant, position);
  return String([expected.tigers.sort(), expected.goats.sort()]) === String([found.tigers.sort(), found.goats.sort()]);
}

/**
 * How many of the moves told still stand, and those played since. A game shows only its last move, so after a prepared
 * reply or a break in the line this is unknown until the moves have loaded.
 * @param {Variant} variant
 * @param {Told} told
 * @param {State} state
 * @returns {{kept: number, played: {side: Side, move: string}[]} | undefined}
 */
function movesSince(variant, { game: before, line }, state) {
  const { game, moves } = state;
  if (game.ply === before.ply && game.position === before.position) return { kept: game.ply, played: [] };
  if (before.turn && game.last_move && isOneMoveOn(variant, before, game))
    return { kept: before.ply, played: [{ side: before.turn, move: game.last_move }] };
  if (!movesAreCurrent(state)) return;
  const fork = moves.findIndex(({ move }, index) => index >= before.ply || (line[index] ?? move) !== move);
  const kept = fork < 0 ? moves.length : fork;
  return { kept, played: moves.slice(kept) };
}

/** @param {Table} table */
export function useNarration({ variant, state: current }) {
  const state = current();
  const { game, moves, danger } = state;
  const told = useRef(/** @type {Told} */ ({ game, line: [] })).current;
  useLayoutEffect(() => {
    const since = movesSince(variant, told, state);
    if (!since) return;
    const { kept, played } = since;
    const before = told.game;
    if (kept < before.ply) toast(t("game.takeback.done")); // a toast is spoken too
    const warns = danger && game.your_turn && !sameTurn(before, game);
    const said = [
      ...played.map(({ side, move }) => describeMove(variant, side, move)),
      warns && dangerInWords(danger(readPosition(variant, game.position))),
      aftermath(variant, before, game),
    ];
    announce(said.filter(Boolean).join(" "));

    told.game = game;
    told.line.length = kept;
    told.line.push(...played.map(({ move }) => move));
    if (movesAreCurrent(state)) told.line = moves.map(({ move }) => move);
  }, [game, moves]);
}

/**
 * Sounds whenever play gets further, which my own move does as soon as I make it. Stepping through the past never does.
 * @param {Table} table
 * @param {number} looks how often the page has looked at the game
 */
export function useMoveSounds({ variant, state }, looks) {
  const { game, pending } = state();
  const ply = game.ply + (pending ? 1 : 0);
  const captured = readPosition(variant, game.position).captured + (pending?.move.match(/x/g)?.length ?? 0);
  const heard = useRef({ ply, captured, looks });
  const restored = useMemo(() => unsentMove(game) && game.ply + 1, []);
  useLayoutEffect(() => {
    const before = heard.current;
    heard.current = { ply, captured, looks };
    // An earlier page's unsent move, and a stored copy's catching up, are part of loading.
    const loading = pending ? pending.sent && ply === restored : !before.looks && looks > 0;
    if (ply > before.ply && !loading) soundMove(captured > before.captured);
  }, [ply, captured, looks]);
}
