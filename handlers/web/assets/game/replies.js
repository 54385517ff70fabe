// Conditional moves: lines entered on the board, which the server plays while their author is away.
import { describeMove } from "../board/position.js";
import { api } from "../lib/api.js";
import { fill, h, sentence } from "../lib/dom.js";
import { action, announce, toast } from "../lib/feedback.js";
import { otherSide } from "../lib/words.js";
import { changes, may } from "./state.js";

/** @import { Draft, Part, Table } from "./state.js" */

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
      body: { variant: game.variant, rules: game.rules, position: game.start_position, record },
    });
    next = { line, position: after.position, legalMoves: after.legal_moves };
    announce(describeMove(table.variant, draftSide(game, draft.line.length), move));
  } catch (error) {
    toast(sentence(error));
  }
  if (table.state().draft === waiting) table.update({ draft: next });
}

/** @param {Table} table @returns {Part & {save: () => Promise<void>}} */
export function createReplies(table) {
  const { id } = table.state().game;
  /** @type {Schemas["ConditionalMoves"]} */
  let saved = { ply: -1, lines: [] };
  const lines = () => (saved.ply === table.state().game.ply ? saved.lines : []);
  const changed = changes();

  /** @param {string[][]} all */
  async function put(all) {
    saved = await api("put", "/v1/games/{id}/conditional-moves", {
      id,
      body: { ply: table.state().game.ply, lines: all },
    });
    table.update({});
  }

  async function refresh() {
    if (!may(table.state().game, "conditional-moves")) return;
    const before = saved;
    const answer = await api("get", "/v1/games/{id}/conditional-moves", { id });
    if (saved === before) saved = answer;
    table.update({});
  }

  async function save() {
    const { game, draft } = table.state();
    if (!draft) return;
    // PUT replaces every line, and another device may have added some.
    await refresh();
    if (table.state().draft !== draft) return;
    const fork = (/** @type {string[]} */ line) => line.findIndex((move, index) => move !== draft.line[index]);
    const contradicts = (/** @type {string[]} */ line) =>
      fork(line) > 0 && fork(line) < draft.line.length && draftSide(game, fork(line)) === game.your_side;
    const replaces = lines().some(contradicts);
    const kept = lines().filter((line) => fork(line) >= 0 && !contradicts(line));
    await put(kept.some((line) => fork(line) === draft.line.length) ? kept : [...kept, draft.line]);
    if (table.state().draft === draft) table.update({ draft: undefined });
    if (replaces) toast("Saved, in place of your earlier reply to the same move.");
    else announce("The line is saved.");
  }

  function begin() {
    const { position, legal_moves } = table.state().game;
    table.view(Infinity);
    table.update({ draft: { line: [], position, legalMoves: legal_moves } });
    announce("Enter the line on the board, making the moves of both sides.");
  }

  /** @param {Game} game @param {string[]} line */
  function item(game, line) {
    const word = (/** @type {number} */ index) =>
      draftSide(game, index) !== game.your_side ? "if" : index ? "then" : "after";
    const words = line.flatMap((move, index) => [h("span", { class: "muted" }, ` ${word(index)} `), h("b", {}, move)]);
    const onclick = action(async () => {
      await put(lines().filter((other) => other.join() !== line.join()));
      add.focus();
    });
    const remove = h(
      "button",
      { class: "quiet", "aria-label": `Remove ${line.join(" ")}`, "data-key": line.join(), onclick },
      "Remove",
    );
    return h("li", {}, h("p", {}, words), remove);
  }

  const add = h("button", { class: "quiet", onclick: begin }, "Add a line");
  const list = h("ul", { class: "lines plain-list" });
  const help = h("p", { class: "muted small" }, "Answer a move in advance, in secret.");
  const head = h("div", { class: "part-head" }, h("h2", {}, "Prepared replies"), add);
  const element = h("section", { class: "card part", "aria-label": "Prepared replies" }, head, help, list);

  return {
    element,
    refresh,
    save,
    show({ game, moves, pending }) {
      element.hidden = !may(game, "conditional-moves") || Boolean(game.computer);
      add.disabled = Boolean(pending) || moves.length !== game.ply;
      help.hidden = lines().length > 0;
      list.hidden = !help.hidden;
      if (changed(lines(), game.turn))
        fill(
          list,
          lines().map((line) => item(game, line)),
        );
    },
  };
}
