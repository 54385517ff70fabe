// A started game: the board between its two players, a prompt, and a panel of parts that all show one state.
import { createBoard } from "../board/board.js";
import { readPosition } from "../board/position.js";
import { api, everyPage } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { toast } from "../lib/feedback.js";
import { otherSide } from "../lib/words.js";
import { createActions } from "./actions.js";
import { createHistory } from "./history.js";
import { oneAtATime } from "./live.js";
import { chooseMove, positionAfter } from "./move.js";
import { createOffers } from "./offers.js";
import { createPlayerBar } from "./player.js";
import { createPrompt } from "./prompt.js";
import { createRematch } from "./rematch.js";
import { createReplies, extendDraft } from "./replies.js";
import { createReview } from "./review.js";
import { isThinking, may, sameTurn } from "./state.js";
import { gift, refusal } from "./status.js";
import { createTerms } from "./terms.js";

/** @import { Part, State, Table } from "./state.js" */

/**
 * What the board shows: a line being prepared, the past, my unsent move, or the game.
 * @param {Variant} variant
 * @param {State} state
 */
function scene(variant, { game, moves, viewed, review, pending, draft }) {
  if (draft) {
    const { line, position, legalMoves } = draft;
    const lastMove = line.at(-1) ?? game.last_move;
    return { ply: game.ply + line.length, position: readPosition(variant, position), lastMove, legalMoves };
  }
  if (viewed !== undefined) {
    const move = moves[viewed - 1];
    const position = readPosition(variant, move?.position ?? game.start_position ?? variant.start_position);
    return { ply: viewed, position, lastMove: move?.move, hint: review?.moves[viewed]?.better_move };
  }
  const position = readPosition(variant, game.position);
  if (pending)
    return { ply: game.ply + 1, position: positionAfter(variant, position, pending.move), lastMove: pending.move };
  return {
    ply: game.ply,
    position,
    lastMove: game.last_move,
    legalMoves: may(game, "move") ? game.legal_moves : [],
  };
}

/**
 * @param {Variant} variant
 * @param {Game} first
 * @param {(game: Game) => void} accept
 * @param {HTMLElement} messages
 */
export function createTable(variant, first, accept, messages) {
  /** @type {State} */
  let state = { game: first, moves: [] };
  let shownPly = first.ply;
  let movesVersion = 0;

  /** @type {Table} */
  const table = {
    variant,
    accept,
    state: () => state,
    update(changes) {
      const draftBegins = changes.draft && !state.draft;
      state = { ...state, ...changes };
      render();
      if (draftBegins) goToBoard();
    },
    view(ply) {
      const viewed = ply < state.game.ply ? Math.max(0, Math.min(ply, state.moves.length)) : undefined;
      table.update({ viewed, draft: undefined, pending: state.pending?.sent ? state.pending : undefined });
    },
  };

  const board = createBoard(variant, { onMove: (move) => (state.draft ? extendDraft : chooseMove)(table, move) });
  const bars = [createPlayerBar(variant), createPlayerBar(variant)];
  const replies = createReplies(table);
  /** @type {Part[]} */
  const urgent = [createPrompt(table, replies.save), createOffers(table), createRematch(table)];
  /** @type {Part[]} */
  const panel = [
    createReview(table),
    createHistory(table),
    createActions(table),
    replies,
    { element: messages, show() {} },
    createTerms(variant),
  ];
  const parts = [...urgent, ...panel];

  const element = h(
    "div",
    { class: "table" },
    h("h1", { class: "visually-hidden" }, `${variant.name}: ${first.players.map(({ name }) => name).join(" and ")}`),
    h("div", { class: "table-board" }, bars[0].element, board.element, bars[1].element),
    h(
      "section",
      { class: "table-prompt card", "aria-label": "Status" },
      urgent.map((part) => part.element),
    ),
    h(
      "div",
      { class: "table-panel stack" },
      panel.map((part) => part.element),
    ),
  );

  function render() {
    const { ply, ...shown } = scene(variant, state);
    board.show({ ...shown, animate: ply === shownPly + 1 });
    shownPly = ply;
    const near = state.game.your_side ?? "goats";
    bars[0].show(state.game, otherSide(near), shown.position);
    bars[1].show(state.game, near, shown.position);
    element.classList.toggle("elsewhere", state.viewed !== undefined || Boolean(state.draft));
    element.classList.toggle("my-turn", Boolean(state.game.your_turn));
    element.classList.toggle("deciding", Boolean(state.pending ?? state.draft));
    element.classList.toggle("thinking", isThinking(state.game));
    element.classList.toggle("reviewing", Boolean(state.review));
    for (const part of parts) part.show(state);
  }

  function goToBoard() {
    scrollTo(0, 0);
    const point = board.element.querySelector('[tabindex="0"]');
    if (point instanceof HTMLElement) point.focus({ preventScroll: true });
  }

  const loadMoves = oneAtATime(async () => {
    const { id, version } = state.game;
    if (version === movesVersion) return;
    const moves = await everyPage((query) => api("get", "/v1/games/{id}/moves", { id, query, patient: true }));
    movesVersion = version;
    table.update({ moves: moves.slice(0, state.game.ply) });
  });

  /** @param {Game} game */
  function show(game) {
    const before = state.game;
    const notice = refusal(before, game) || gift(before, game);
    if (notice) toast(notice);
    if (sameTurn(before, game)) table.update({ game });
    else {
      if (state.draft) toast("The game has moved on, so the line that you were entering is gone.");
      else if (game.ply < before.ply) toast("The move was taken back.");
      // Someone whose clock has just started needs to see the present.
      const viewed = game.your_turn || (state.viewed ?? Infinity) >= game.ply ? undefined : state.viewed;
      const moves = state.moves.slice(0, game.ply);
      table.update({ game, moves, viewed, pending: undefined, draft: undefined });
    }
    loadMoves();
  }

  async function refresh() {
    await Promise.all(parts.map((part) => part.refresh?.()));
  }

  return { element, show, refresh };
}
