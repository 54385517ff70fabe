// The list of moves, and stepping through them.
import { describeMove } from "../board/position.js";
import { fill, h, svg } from "../lib/dom.js";
import { announce } from "../lib/feedback.js";
import { changes } from "./state.js";

/** @import { Part, Table } from "./state.js" */

const icons = {
  start: "M6 5v14M18 5l-7 7 7 7",
  back: "M15 5l-7 7 7 7",
  forward: "M9 5l7 7-7 7",
  end: "M18 5v14M6 5l7 7-7 7",
};

/** @param {string} label @param {keyof typeof icons} icon @param {() => void} onclick */
export const stepButton = (label, icon, onclick) =>
  h(
    "button",
    { class: "quiet", "aria-label": label, title: label, onclick },
    svg("svg", { viewBox: "0 0 24 24", "aria-hidden": "true" }, svg("path", { d: icons[icon] })),
  );

/** @type {{label: string, key: string, icon: keyof typeof icons, to: (ply: number) => number}[]} */
const steps = [
  { label: "Go to the start", key: "Home", icon: "start", to: () => 0 },
  { label: "Previous move", key: "ArrowLeft", icon: "back", to: (ply) => ply - 1 },
  { label: "Next move", key: "ArrowRight", icon: "forward", to: (ply) => ply + 1 },
  { label: "Go to the latest move", key: "End", icon: "end", to: () => Infinity },
];

/** @param {Table} table @returns {Part} */
export function createHistory(table) {
  const shownPly = () => table.state().viewed ?? table.state().game.ply;
  /** @param {Schemas["Move"]} move */
  const inWords = ({ ply, side, move }) => `Move ${ply}: ${describeMove(table.variant, side, move)}`;

  /** @param {number} ply */
  function go(ply) {
    table.view(ply);
    const move = table.state().moves[shownPly() - 1];
    announce(move ? inWords(move) : "The start of the game.");
  }

  const buttons = steps.map(({ label, icon, to }) => stepButton(label, icon, () => go(to(shownPly()))));
  const list = h("ol", { class: "moves plain-list" });
  const empty = h("p", { class: "muted small" }, "No moves yet.");
  const head = h("div", { class: "part-head" }, h("h2", {}, "Moves"), h("div", { class: "steps" }, buttons));
  const element = h("section", { class: "card part", "aria-label": "Moves" }, head, list, empty);
  const changed = changes();

  element.addEventListener("keydown", (event) => {
    const step = steps.find(({ key }) => key === event.key);
    if (!step || event.altKey || event.metaKey) return;
    event.preventDefault();
    go(step.to(shownPly()));
  });

  /** @param {Schemas["Move"]} move */
  function item(move) {
    const attributes = { class: move.captured.length > 0 && "capture", title: inWords(move), "data-key": move.ply };
    const number = h("span", { class: "muted" }, move.ply);
    return h("li", {}, h("button", { ...attributes, onclick: () => go(move.ply) }, number, " ", move.move));
  }

  return {
    element,
    show({ game, moves }) {
      const ply = shownPly();
      if (
        !changed(
          moves.map(({ move }) => move),
          ply,
          game.ply,
        )
      )
        return;
      empty.hidden = game.ply > 0;
      list.hidden = game.ply === 0;
      // Not `disabled`, which would drop the keyboard's place at either end.
      for (const [index, button] of buttons.entries()) button.ariaDisabled = String(ply === (index < 2 ? 0 : game.ply));
      fill(list, moves.map(item));
      const items = [...list.querySelectorAll("button")];
      const current = items[Math.max(Math.min(ply, items.length) - 1, 0)];
      if (!current) return;
      for (const each of items) each.tabIndex = each === current ? 0 : -1;
      if (ply > 0) current.ariaCurrent = "step";
      if (list.contains(document.activeElement)) current.focus({ preventScroll: true });
      // scrollIntoView would move the page as well.
      const { offsetTop, offsetHeight } = current;
      list.scrollTop = Math.min(offsetTop, Math.max(list.scrollTop, offsetTop + offsetHeight - list.clientHeight));
    },
  };
}
