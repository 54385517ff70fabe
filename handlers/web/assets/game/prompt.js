// The status line: what is going on, and the buttons that settle it.
import { describeMove } from "../board/position.js";
import { fill, h } from "../lib/dom.js";
import { action } from "../lib/feedback.js";
import { resultInWords } from "../lib/words.js";
import { sendMove } from "./move.js";
import { draftIsComplete, draftSide } from "./replies.js";
import { changes, opponentName } from "./state.js";
import { drawWarning, task, turnInWords } from "./status.js";

/** @import { Part, State, Table } from "./state.js" */
/** @typedef {{label: string, run: () => unknown, primary?: boolean}} Choice */

/**
 * @param {Table} table
 * @param {() => Promise<void>} saveDraft
 * @returns {Part}
 */
export function createPrompt(table, saveDraft) {
  const element = h("div", { class: "prompt", tabindex: -1 });
  const changed = changes();
  /** Where the keyboard was before it was brought to Confirm. @type {Element | null} */
  let origin = null;

  /** @param {State} state @returns {{title: string, detail?: string, choices?: Choice[]}} */
  function content({ game, pending, draft, viewed }) {
    if (draft) {
      const mine = draftSide(game, draft.line.length) === game.your_side;
      const next = mine ? (draft.line.length ? "Then you play…" : "You play…") : `If ${opponentName(game)} plays…`;
      const cancel = { label: "Cancel", run: () => table.update({ draft: undefined }) };
      const save = { label: "Save", run: saveDraft, primary: true };
      if (draftIsComplete(game, draft))
        return { title: "Save, or go on", detail: draft.line.join(" "), choices: [cancel, save] };
      return { title: next, detail: draft.line.join(" ") || "Make the move on the board.", choices: [cancel] };
    }
    if (pending && game.turn) {
      const detail = describeMove(table.variant, game.turn, pending.move);
      if (pending.sent) return { title: "Sending your move…", detail };
      const cancel = { label: "Cancel", run: () => table.update({ pending: undefined }) };
      const confirm = { label: "Confirm", run: () => void sendMove(table, pending.move), primary: true };
      return { title: `Play ${pending.move}?`, detail, choices: [cancel, confirm] };
    }
    if (game.result) return { title: resultInWords(game) };
    if (viewed !== undefined) {
      const back = { label: "Back to the game", run: () => table.view(Infinity) };
      return { title: viewed ? `After move ${viewed}` : "The start", detail: turnInWords(game), choices: [back] };
    }
    return { title: turnInWords(game), detail: game.your_side ? task(game) : "You are watching." };
  }

  /** @param {Choice} choice */
  const button = ({ label, run, primary }) =>
    h("button", { class: primary && "primary", "data-key": label, onclick: action(async () => run()) }, label);

  element.addEventListener("keydown", (event) => {
    if (event.key === "Escape" && table.state().pending?.sent === false) table.update({ pending: undefined });
  });

  /** @param {State} state */
  function show(state) {
    const { title, detail, choices = [] } = content(state);
    const warning = drawWarning(table.variant, state.game);
    if (!changed(title, detail, choices, warning)) return;
    const hadFocus = element.contains(document.activeElement);
    fill(
      element,
      h(
        "div",
        { id: "prompt-words" },
        h("p", { class: "prompt-title" }, title),
        detail && h("p", { class: "muted small" }, detail),
      ),
      choices.length > 0 && h("div", { class: "row" }, choices.map(button)),
      warning && h("p", { class: "prompt-warning small" }, warning),
    );
    const confirm = element.querySelector("[data-key=Confirm]");
    if (confirm instanceof HTMLElement) {
      if (!hadFocus) origin = document.activeElement;
      confirm.setAttribute("aria-describedby", "prompt-words");
      // Later, so that the key or tap that made the move doesn't land on the button as well.
      setTimeout(() => confirm.focus({ preventScroll: true }));
    } else if (hadFocus && !element.contains(document.activeElement)) {
      if (origin instanceof HTMLElement || origin instanceof SVGElement) origin.focus({ preventScroll: true });
      if (document.activeElement === document.body) element.focus({ preventScroll: true });
      origin = null;
    }
  }
  return { element, show };
}
