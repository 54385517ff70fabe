// The status line: what is going on, and the buttons that settle it.
import { describeMove } from "../board/position.js";
import { Button } from "../lib/controls.js";
import { t } from "../lib/text.js";
import { h, useLayoutEffect, useRef } from "../lib/view.js";
import { resultInWords } from "../lib/words.js";
import { sendMove } from "./move.js";
import { draftIsComplete, draftSide } from "./replies.js";
import { opponentName } from "./state.js";
import { drawWarning, task, turnInWords } from "./status.js";

/** @import { Draft, Table } from "./state.js" */
/** @typedef {{title: string, detail?: string, warning?: string, buttons?: import("../lib/view.js").VNode}} Content */

/** Takes the keyboard to Confirm, and afterwards back to where it was. @param {{table: Table, move: string}} props */
function Confirmation({ table, move }) {
  const row = useRef(/** @type {HTMLDivElement | null} */ (null));
  useLayoutEffect(() => {
    const origin = document.activeElement;
    const element = row.current;
    element?.scrollIntoView({ block: "nearest" });
    // Later, so that the key or tap that made the move doesn't land on the button as well.
    const timer = setTimeout(() => element?.querySelectorAll("button")[1].focus({ preventScroll: true }));
    return () => {
      clearTimeout(timer);
      if (element?.contains(document.activeElement) && origin instanceof HTMLElement)
        origin.focus({ preventScroll: true });
    };
  }, []);
  const cancel = () => table.update({ pending: undefined });
  return h(
    "div",
    { ref: row, class: "row", onKeyDown: (/** @type {KeyboardEvent} */ event) => event.key === "Escape" && cancel() },
    h(Button, { onPress: cancel }, t("game.prompt.cancel")),
    h(
      Button,
      { class: "primary", guarded: true, "aria-describedby": "prompt-words", onPress: () => sendMove(table, move) },
      t("game.prompt.confirm"),
    ),
  );
}

/** @param {Table} table @param {Draft} draft @param {() => Promise<void>} save @returns {Content} */
function draftContent(table, draft, save) {
  const { game } = table.state();
  const { line } = draft;
  const complete = draftIsComplete(game, draft);
  const mine = line.length ? "game.replies.yourReply" : "game.replies.yourMove";
  const next = draftSide(game, line.length) === game.your_side ? mine : "game.replies.theirMove";
  return {
    title: t(complete ? "game.replies.saveOrGoOn" : next, { name: opponentName(game) }),
    detail: line.join(" ") || t("game.replies.useBoard"),
    buttons: h(
      "div",
      { class: "row" },
      h(Button, { onPress: () => table.update({ draft: undefined }) }, t("game.prompt.cancel")),
      h(Button, { class: "primary", disabled: !complete, onPress: save }, t("game.replies.save")),
    ),
  };
}

/** @param {Table} table @param {() => Promise<void>} saveDraft @returns {Content} */
function content(table, saveDraft) {
  const { game, pending, draft, viewed, chain, hint } = table.state();
  const over = game.status !== "active";
  if (chain)
    return {
      title: t("game.prompt.jumpAgain"),
      detail: t(chain.mayStop ? "game.prompt.orStop" : "game.prompt.mustJump"),
    };
  if (draft) return draftContent(table, draft, saveDraft);
  if (pending && game.turn) {
    const { move, sent } = pending;
    const detail = describeMove(table.variant, game.turn, move);
    if (pending.delayed) return { title: t("game.prompt.unsent"), detail: t("game.prompt.unsentDetail", { move }) };
    if (sent) return { title: t("game.prompt.sending"), detail };
    return { title: t("game.prompt.play", { move }), detail, buttons: h(Confirmation, { table, move }) };
  }
  if (viewed !== undefined)
    return {
      title: viewed ? t("game.prompt.after", { ply: viewed }) : t("game.prompt.start"),
      detail: over ? resultInWords(game) : turnInWords(game),
      buttons: h(Button, { onPress: () => table.view(Infinity) }, t(over ? "game.prompt.toEnd" : "game.prompt.back")),
    };
  if (over) return { title: resultInWords(game) };
  return { title: turnInWords(game), detail: hint?.words ?? task(game), warning: drawWarning(table.variant, game) };
}

/** @param {{table: Table, saveDraft: () => Promise<void>}} props */
export function Prompt({ table, saveDraft }) {
  const { title, detail, warning, buttons } = content(table, saveDraft);
  return h(
    "div",
    { class: "prompt" },
    h(
      "div",
      { id: "prompt-words" },
      h("p", { class: detail ? "prompt-title one-line" : "prompt-title" }, title),
      detail && h("p", { class: "muted" }, detail, warning && [" ", h("span", { class: "failure" }, warning)]),
    ),
    buttons,
  );
}
