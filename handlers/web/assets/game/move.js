// My move, from the tap on the board until the server has it.
import { jumpedPoints, pathOf } from "../board/position.js";
import { api, isOvertaken, resumption } from "../lib/api.js";
import { announce, toast } from "../lib/feedback.js";
import { drop, pendingChanges } from "../lib/outbox.js";
import { problemText, t } from "../lib/text.js";
import { useLayoutEffect } from "../lib/view.js";
import { otherSide } from "../lib/words.js";
import { confirmsMoves, sameTurn, settle } from "./state.js";

/** @import { Table } from "./state.js" */
/** @import { Position } from "../board/position.js" */

const longestSending = 3000;

/** @param {Table} table @param {string} move */
export function chooseMove(table, move) {
  const { game } = table.state();
  if (confirmsMoves(game)) table.update({ pending: { move, sent: false } });
  else sendMove(table, move);
}

/** @param {Table} table @param {string} move */
export async function sendMove(table, move) {
  try {
    await showUnsent(table, move, settle(table, deliver(table.state().game, move)));
  } catch (error) {
    toast(problemText(error));
  }
}

/**
 * Shows a move as on its way until `delivery` ends, and as not sent if that takes long.
 * @param {Table} table
 * @param {string} move
 * @param {Promise<unknown>} delivery
 */
async function showUnsent(table, move, delivery) {
  const pending = { move, sent: true, delayed: false };
  table.update({ pending });
  function delay() {
    if (table.state().pending !== pending) return;
    pending.delayed = true;
    table.update({ pending });
    announce(t("game.prompt.unsent"));
  }
  const timer = setTimeout(delay, navigator.onLine ? longestSending : 0);
  try {
    await delivery;
  } finally {
    clearTimeout(timer);
    if (table.state().pending === pending) table.update({ pending: undefined });
  }
}

/** Shows the move that an earlier page left unsent. @param {Table} table */
export function useUnsentMove(table) {
  useLayoutEffect(() => {
    const { game } = table.state();
    const move = unsentMove(game);
    if (!move) return;
    const delivery = earlierMoves.then(() => api("get", "/v1/games/{id}", { id: game.id, patient: true }));
    showUnsent(table, move, settle(table, delivery)).catch(() => {}); // earlierMoves has told of any refusal
  }, []);
}

/** The move for this turn of a game that waits in the outbox. @param {Game} game @returns {string | undefined} */
export function unsentMove({ id, ply, position }) {
  const waiting = pendingChanges().filter(({ url, turn }) => url.includes(id) && turn === position);
  return waiting.map(({ body }) => JSON.parse(body ?? "")).find((body) => body.ply === ply)?.move;
}

/**
 * The version keeps a late retry from landing after a takeback.
 * @param {Game} game
 * @param {string} move
 * @returns {Promise<Game>}
 */
function deliver({ id, ply, version, position }, move) {
  const request = api("post", "/v1/games/{id}/moves", { id, body: { move, ply, version }, turn: position });
  return request.catch((error) => deliverAgain({ id, ply, position }, move, error));
}

/**
 * An offer changes the version too, but leaves the move good. If the game has moved on, the move is dropped.
 * @param {Pick<Game, "id" | "ply" | "position">} turn
 * @param {string} move
 * @param {unknown} error
 */
async function deliverAgain(turn, move, error) {
  if (!isOvertaken(error)) throw error;
  // The refused move stays stored until now, in case this page ends first.
  const refused = pendingChanges().filter((change) => change.url.includes(turn.id) && change.turn === turn.position);
  const now = await api("get", "/v1/games/{id}", { id: turn.id, patient: true }).finally(() => refused.forEach(drop));
  if (sameTurn({ ...now, ...turn, status: "active" }, now)) return deliver(now, move);
  const played = now.ply === turn.ply + 1 && now.last_move === move;
  if (!played) toast(t("game.moveTooLate", { move }));
  return now;
}

/** Ends when every move that earlier pages left has been played or dropped, whichever screen is on show. */
const earlierMoves = resumption.then(async (changes) => {
  for (const { url, body, turn, error } of changes) {
    if (!turn || !error) continue;
    const { move, ply } = JSON.parse(body ?? "");
    await deliverAgain({ id: url.split("/")[3], ply, position: turn }, move, error).catch((refusal) =>
      toast(t("common.resumedAndRefused", { reason: problemText(refusal) })),
    );
  }
});

/**
 * Pictures a legal move without waiting for the server.
 * @param {Variant} variant
 * @param {Position} position
 * @param {string} move
 * @returns {Position}
 */
export function positionAfter(variant, position, move) {
  const path = pathOf(move);
  const side = position.turn;
  const placed = path.length === 1;
  const jumped = jumpedPoints(variant, path);
  const hand = side === "tigers" ? "tigersInHand" : "goatsInHand";
  const next = { ...position, turn: otherSide(side), captured: position.captured + jumped.length };
  next.goats = position.goats.filter((point) => !jumped.includes(point));
  next[side] = [...next[side].filter((point) => point !== path[0]), path[path.length - 1]];
  if (placed) next[hand]--;
  return next;
}
