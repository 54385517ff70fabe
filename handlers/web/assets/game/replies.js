// Conditional moves: lines entered on the board, which the server plays while their author is away.
import { describeMove } from "../board/position.js";
import { ApiError, api } from "../lib/api.js";
import { Button } from "../lib/controls.js";
import { announce, toast } from "../lib/feedback.js";
import { problemText, rich, t } from "../lib/text.js";
import { h, useEffect, useRef, useState } from "../lib/view.js";
import { otherSide } from "../lib/words.js";
import { may, movesAreCurrent } from "./state.js";

/** @import { Draft, Table } from "./state.js" */

/** Who makes a line's move. @param {Game} game @param {number} index */
export const draftSide = ({ turn = "goats" }, index) => (index % 2 ? otherSide(turn) : turn);

/** A line ends with a reply of mine. @param {Game} game @param {Draft} draft */
export const draftIsComplete = (game, { line }) =>
  line.length > 1 && draftSide(game, line.length - 1) === game.your_side;

/**
 * Adds a move to the line being entered. The server says what may follow, so the page needs no rules.
 * @param {Table} table
 * @param {string} move
 */
export async function extendDraft(table, move) {
  const { game, moves, draft } = table.state();
  if (!draft) return;
  const waiting = { ...draft, legalMoves: [] };
  table.update({ draft: waiting });
  let next = draft;
  try {
    const line = [...draft.line, move];
    const record = [...moves.map((each) => each.move), ...line].join(" ");
    const after = await api("post", "/v1/replay", {
      body: { variant: game.variant, rules: game.rules, setup: game.setup, position: game.start_position, record },
    });
    next = { line, position: after.position, legalMoves: after.legal_moves };
    announce(describeMove(table.variant, draftSide(game, draft.line.length), move));
  } catch (error) {
    toast(problemText(error));
  }
  if (table.state().draft === waiting) table.update({ draft: next });
}

/**
 * The lines with one more, less those that it extends or contradicts.
 * @param {Game} game
 * @param {string[][]} lines
 * @param {string[]} added
 */
function withLine(game, lines, added) {
  const fork = (/** @type {string[]} */ line) => line.findIndex((move, index) => move !== added[index]);
  const contradicts = (/** @type {string[]} */ line) =>
    fork(line) > 0 && fork(line) < added.length && draftSide(game, fork(line)) === game.your_side;
  const kept = lines.filter((line) => fork(line) >= 0 && !contradicts(line));
  return {
    lines: kept.some((line) => fork(line) === added.length) ? kept : [...kept, added],
    replaces: lines.some(contradicts),
  };
}

/**
 * My saved lines, and changes to them.
 * @param {Table} table
 * @param {number} looks grows whenever the game may have changed
 */
export function useReplies(table, looks) {
  const { game } = table.state();
  const { id } = game;
  const [saved, setSaved] = useState(/** @type {Schemas["ConditionalMoves"]} */ ({ ply: -1, lines: [] }));
  const requests = useRef(0);
  const lines = saved.ply === game.ply ? saved.lines : [];

  /** @param {Promise<Schemas["ConditionalMoves"]>} request */
  async function show(request) {
    const number = ++requests.current;
    const answer = await request;
    if (number === requests.current) setSaved(answer);
    return answer;
  }

  const load = () => show(api("get", "/v1/games/{id}/conditional-moves", { id, patient: true }));
  useEffect(() => {
    if (may(game, "conditional-moves") && !game.computer) load().catch(() => {}); // the next look tries again
  }, [looks, game.version]);

  /**
   * PUT replaces every line, so a change that meets another device's is made again on top of it.
   * @param {(lines: string[][]) => string[][]} change
   * @returns {Promise<string[][]>} the lines that it was made to
   */
  async function put(change, seen = lines) {
    const { ply, version } = game;
    try {
      const body = { ply, version, seen_lines: seen, lines: change(seen) };
      await show(api("put", "/v1/games/{id}/conditional-moves", { id, body }));
      return seen;
    } catch (error) {
      if (error instanceof ApiError && error.problem.cause === "lines-changed")
        return put(change, (await load()).lines);
      table.refresh();
      throw error;
    }
  }

  async function save() {
    const { draft } = table.state();
    if (!draft) return;
    const before = await put((seen) => withLine(game, seen, draft.line).lines);
    if (table.state().draft === draft) table.update({ draft: undefined });
    if (withLine(game, before, draft.line).replaces) toast(t("game.replies.replaced"));
    else announce(t("game.replies.saved"));
  }

  const remove = (/** @type {string[]} */ line) => put((seen) => seen.filter((other) => other.join() !== line.join()));

  return { lines, save, remove };
}

/** @param {{game: Game, line: string[]}} props */
function Line({ game, line }) {
  const key = (/** @type {number} */ index) => {
    if (draftSide(game, index) !== game.your_side) return "game.replies.if";
    return index ? "game.replies.then" : "game.replies.after";
  };
  return h(
    "p",
    { class: "muted" },
    line.map((move, index) => [rich(key(index), { move: h("b", null, move) }), " "]),
  );
}

/** @param {{table: Table, replies: ReturnType<typeof useReplies>}} props */
export function Replies({ table, replies: { lines, remove } }) {
  const state = table.state();
  const { game } = state;
  if (!may(game, "conditional-moves") || game.computer) return null;

  function begin() {
    table.view(Infinity);
    table.update({ draft: { line: [], position: game.position, legalMoves: game.legal_moves } });
    announce(t("game.replies.begin"));
  }

  /** @param {string[]} line */
  const item = (line) =>
    h(
      "li",
      { key: line.join() },
      h(Line, { game, line }),
      h(
        Button,
        {
          class: "quiet",
          guarded: true,
          "aria-label": t("game.replies.removeLine", { line: line.join(" ") }),
          onPress: () => remove(line),
        },
        t("game.replies.remove"),
      ),
    );

  const disabled = Boolean(state.pending) || !movesAreCurrent(state);
  return h(
    "section",
    { class: "card part", "aria-label": t("game.replies.heading") },
    h(
      "div",
      { class: "part-head" },
      h("h2", null, t("game.replies.heading")),
      h(Button, { class: "quiet", disabled, onPress: begin }, t("game.replies.add")),
    ),
    lines.length
      ? h("ul", { class: "lines plain-list" }, lines.map(item))
      : h("p", { class: "muted small" }, t("game.replies.help")),
  );
}
