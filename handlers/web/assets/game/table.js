// A started game: the board between its two players, a prompt, and a panel of parts that all show one state.
import { createBoard } from "../board/board.js";
import { readPosition, usualStart } from "../board/position.js";
import { api, everyPage } from "../lib/api.js";
import { toast } from "../lib/feedback.js";
import { useGuard } from "../lib/guard.js";
import { PushOffer } from "../lib/push.js";
import { SoundSwitch } from "../lib/sound.js";
import { rich, t } from "../lib/text.js";
import { isLive } from "../lib/time.js";
import { h, useEffect, useLayoutEffect, useMemo, useRef, useState } from "../lib/view.js";
import { otherSide } from "../lib/words.js";
import { Actions } from "./actions.js";
import { Claim } from "./claim.js";
import { Coaching, isCoached } from "./coaching.js";
import { History } from "./history.js";
import { oneAtATime } from "./live.js";
import { Meanwhile } from "./meanwhile.js";
import { chooseMove, positionAfter, useUnsentMove } from "./move.js";
import { useMoveSounds, useNarration } from "./narration.js";
import { Offers } from "./offers.js";
import { PlayerBar } from "./player.js";
import { Prompt } from "./prompt.js";
import { Rematch } from "./rematch.js";
import { extendDraft, Replies, useReplies } from "./replies.js";
import { Review } from "./review.js";
import { SignInOffer } from "./seatless.js";
import { Stakes } from "./stakes.js";
import { confirmsMoves, isThinking, may, sameTurn } from "./state.js";
import { gift, namesOf, refusal } from "./status.js";
import { Terms } from "./terms.js";
import { Vacations } from "./vacations.js";

/** @import { State, Table } from "./state.js" */
/** @import { Children } from "../lib/view.js" */

/**
 * What the board shows: a line being prepared, the past, my unsent move, or the game.
 * @param {Variant} variant
 * @param {State} state
 */
function scene(variant, { game, moves, viewed, review, pending, draft, hint }) {
  if (draft) {
    const { line, position, legalMoves } = draft;
    const lastMove = line.at(-1) ?? game.last_move;
    return { ply: game.ply + line.length, position: readPosition(variant, position), lastMove, legalMoves };
  }
  if (viewed !== undefined) {
    const move = moves[viewed - 1];
    const position = readPosition(variant, move?.position ?? game.start_position ?? usualStart(variant, game.rules));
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
    hint: hint?.move,
  };
}

/**
 * The state once the game has changed. Whatever was being entered belonged to the turn that is over.
 * @param {State} state
 * @param {Game} game
 * @returns {State}
 */
function withGame(state, game) {
  if (sameTurn(state.game, game)) return { ...state, game };
  // Someone whose clock has just started, or whose game has just ended, needs to see the present.
  const present = game.your_turn || game.status !== "active" || (state.viewed ?? Infinity) >= game.ply;
  return {
    game,
    moves: state.moves.slice(0, game.ply),
    viewed: present ? undefined : state.viewed,
    danger: state.danger,
  };
}

/** What the player would otherwise miss of a change. @param {State} state @param {Game} game */
function notice({ game: before, draft }, game) {
  if (sameTurn(before, game)) return refusal(before, game) || gift(before, game);
  return draft ? t("game.replies.draftGone") : "";
}

/**
 * The state lives outside the renders, so that work which awaits the server always reads the latest.
 * @param {{variant: Variant, game: Game, accept: (game: Game) => void, refresh: () => void}} props
 */
function useTable({ variant, game, accept, refresh }) {
  const state = useRef(/** @type {State} */ ({ game, moves: [] }));
  const [, redraw] = useState({});
  const before = state.current;
  if (before.game !== game) state.current = withGame(before, game);
  useLayoutEffect(() => {
    const text = notice(before, game);
    if (text) toast(text);
  }, [game]);

  /** @type {Table} */
  const table = useMemo(
    () => ({
      variant,
      accept,
      refresh,
      state: () => state.current,
      update(changes) {
        state.current = { ...state.current, ...changes };
        redraw({});
      },
      view(ply) {
        const { game, moves, pending } = state.current;
        const viewed = ply < game.ply ? Math.max(0, Math.min(ply, moves.length)) : undefined;
        table.update({ viewed, draft: undefined, pending: pending?.sent ? pending : undefined });
      },
    }),
    [],
  );

  const loadMoves = useMemo(
    () =>
      oneAtATime(async () => {
        const { id } = game;
        const moves = await everyPage((query) => api("get", "/v1/games/{id}/moves", { id, query, patient: true }));
        table.update({ moves: moves.slice(0, state.current.game.ply) });
      }),
    [],
  );
  useEffect(() => void loadMoves(), [game.version]);
  useUnsentMove(table);
  return table;
}

/** @param {{table: Table, view: ReturnType<typeof scene> & {danger?: string[]}}} props */
function Board({ table, view: { ply, ...view } }) {
  const holder = useRef(/** @type {HTMLDivElement | null} */ (null));
  const shownPly = useRef(ply);
  const board = useMemo(
    () =>
      createBoard(table.variant, {
        onMove: (move) => (table.state().draft ? extendDraft : chooseMove)(table, move),
        onChain: (chain) => chain !== table.state().chain && table.update({ chain }),
      }),
    [],
  );
  useLayoutEffect(() => holder.current?.append(board.element), []);

  const { game, draft } = table.state();
  const drafting = Boolean(draft);
  // A tap that was meant for Start, or for a line being prepared, must not become a move.
  // The board's place is not watched, as waiting again would drop a piece that is already chosen.
  const waiting = useGuard(null, !confirmsMoves(game) && !drafting, drafting);
  const legalMoves = waiting ? [] : view.legalMoves;
  useLayoutEffect(() => {
    board.show({ ...view, legalMoves, animate: ply === shownPly.current + 1 });
    shownPly.current = ply;
  }, [JSON.stringify(view), waiting]);

  useLayoutEffect(() => {
    if (!drafting) return;
    scrollTo(0, 0);
    board.focus();
  }, [drafting]);
  return h("div", { ref: holder, class: "table-board", "data-keep-clear": true });
}

/**
 * @param {object} props
 * @param {Variant} props.variant
 * @param {Game} props.game
 * @param {(game: Game) => void} props.accept
 * @param {() => void} props.refresh
 * @param {number} props.looks grows whenever the game may have changed
 * @param {Children} props.messages
 * @param {Children} props.playerActions
 */
export function GameTable(props) {
  const { variant, game, looks, messages, playerActions } = props;
  const table = useTable(props);
  const replies = useReplies(table, looks);
  useNarration(table);
  useMoveSounds(table, looks);
  const state = table.state();
  const view = scene(variant, state);
  const danger = isCoached(game) ? state.danger?.(view.position) : undefined;
  const near = game.your_side ?? "goats";
  const classes = [
    "table",
    (state.viewed !== undefined || state.draft) && "elsewhere",
    game.your_turn && "my-turn",
    isThinking(game) && "thinking",
    state.review && "reviewing",
    !isLive(game) && "slow",
    game.status === "active" && (game.rated || game.tournament) && "contested",
  ];

  return h(
    "div",
    { class: classes.filter(Boolean).join(" ") },
    h("h1", { class: "visually-hidden" }, t("game.heading", { variant: variant.name, names: namesOf(game) })),
    h(
      "div",
      { class: "table-play" },
      h(PlayerBar, { game, side: otherSide(near), position: view.position, place: "far" }),
      h(Board, { table, view: { ...view, danger } }),
      h(PlayerBar, { game, side: near, position: view.position, place: "near" }),
    ),
    h(
      "div",
      { class: "table-panel" },
      h(
        "section",
        { class: "table-prompt card", "aria-label": t("game.status") },
        h(Prompt, { table, saveDraft: replies.save }),
        isCoached(game) && h(Coaching, { table }),
        game.ruling &&
          h("p", { class: "ruling small" }, rich("game.rulingNote", { note: h("bdi", null, game.ruling.note) })),
        game.status === "active" ? h(Offers, { table }) : h(Rematch, { table, looks }),
        h(SignInOffer, { game }),
      ),
      h(PushOffer, { game }),
      h(Stakes, { game }),
      game.your_side && h(Meanwhile, { game }),
      h(Claim, { table }),
      h(Vacations, { game }),
      (game.status === "finished" || game.cancel_reason === "ruling") && h(Review, { table }),
      h(History, { table }),
      may(game, "resign") && h(Actions, { table }),
      h(Replies, { table, replies }),
      messages,
      h(SoundSwitch, null),
      h(Terms, { variant, game }),
      playerActions,
    ),
  );
}
