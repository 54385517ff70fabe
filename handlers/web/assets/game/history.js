// The list of moves, and stepping through them.
import { describeMove } from "../board/position.js";
import { announce } from "../lib/feedback.js";
import { t } from "../lib/text.js";
import { h, useLayoutEffect, useRef } from "../lib/view.js";

const icons = {
  start: "M6 5v14M18 5l-7 7 7 7",
  back: "M15 5l-7 7 7 7",
  forward: "M9 5l7 7-7 7",
  end: "M18 5v14M6 5l7 7-7 7",
};

/**
 * Not a `Button`, as a held key should go on stepping.
 * @param {{label: string, icon: keyof typeof icons, atEnd: boolean, onClick: () => void}} props
 */
export const StepButton = ({ label, icon, atEnd, onClick }) =>
  h(
    "button",
    { class: "quiet", "aria-label": label, title: label, "aria-disabled": atEnd, onClick },
    h("svg", { viewBox: "0 0 24 24", "aria-hidden": "true" }, h("path", { d: icons[icon] })),
  );

/** @type {{label: string, key: string, icon: keyof typeof icons, by: number}[]} */
const steps = [
  { label: "game.history.first", key: "Home", icon: "start", by: -Infinity },
  { label: "game.history.previous", key: "ArrowLeft", icon: "back", by: -1 },
  { label: "game.history.next", key: "ArrowRight", icon: "forward", by: 1 },
  { label: "game.history.last", key: "End", icon: "end", by: Infinity },
];

/** @typedef {Pick<Schemas["Move"], "ply" | "side" | "move">} Played */

/** @param {{table: import("./state.js").Table}} props */
export function History({ table }) {
  const { game, moves } = table.state();
  const shownPly = () => table.state().viewed ?? table.state().game.ply;
  return h(MoveList, { variant: table.variant, moves, lastPly: game.ply, shownPly, view: table.view });
}

/**
 * @param {object} props
 * @param {Variant} props.variant
 * @param {Played[]} props.moves may lag behind `lastPly`
 * @param {number} props.lastPly
 * @param {() => number} props.shownPly
 * @param {(ply: number) => void} props.view
 * @param {number} [props.triedFrom] the moves after this ply are not the game's own
 */
export function MoveList({ variant, moves, lastPly, shownPly, view, triedFrom = Infinity }) {
  const shown = shownPly();
  const tabStop = Math.max(Math.min(shown, moves.length), 1);
  const list = useRef(/** @type {HTMLOListElement | null} */ (null));
  const section = useRef(/** @type {HTMLElement | null} */ (null));
  const hadFocus = list.current?.contains(document.activeElement);

  useLayoutEffect(() => {
    const current = list.current?.querySelectorAll("button")[tabStop - 1];
    if (hadFocus) (current ?? section.current)?.focus({ preventScroll: true });
    if (!list.current || !current) return;
    // scrollIntoView would move the page as well.
    const { offsetTop, offsetHeight } = current;
    const { scrollTop, clientHeight } = list.current;
    list.current.scrollTop = Math.min(offsetTop, Math.max(scrollTop, offsetTop + offsetHeight - clientHeight));
  }, [tabStop, moves.length]);

  /** @param {Played} move */
  const inWords = ({ ply, side, move }) =>
    t("game.history.move", { ply, description: describeMove(variant, side, move) });

  /** @param {number} ply */
  function go(ply) {
    view(ply);
    const move = moves[shownPly() - 1];
    announce(move ? inWords(move) : t("game.history.start"));
  }

  /** @param {KeyboardEvent} event */
  function onKeyDown(event) {
    const step = steps.find(({ key }) => key === event.key);
    if (!step || event.altKey || event.metaKey) return;
    event.preventDefault();
    go(shownPly() + step.by);
  }

  /** @param {Played} move */
  const item = (move) =>
    h(
      "li",
      { class: move.ply > triedFrom ? "tried" : undefined },
      h(
        "button",
        {
          class: move.move.includes("x") ? "capture" : undefined,
          title: inWords(move),
          tabIndex: move.ply === tabStop ? 0 : -1,
          "aria-current": move.ply === shown ? "step" : undefined,
          onClick: () => go(move.ply),
        },
        h("span", { class: "muted" }, move.ply),
        " ",
        move.move,
      ),
    );

  const buttons = steps.map(({ label, icon, by }) =>
    h(StepButton, {
      label: t(label),
      icon,
      atEnd: shown === (by < 0 ? 0 : lastPly),
      onClick: () => go(shownPly() + by),
    }),
  );
  return h(
    "section",
    { ref: section, class: "card part", tabIndex: -1, "aria-label": t("game.history.heading"), onKeyDown },
    h("div", { class: "part-head" }, h("h2", null, t("game.history.heading")), h("div", { class: "steps" }, buttons)),
    lastPly
      ? h("ol", { ref: list, class: "moves plain-list" }, moves.map(item))
      : h("p", { class: "muted small" }, t("game.history.empty")),
  );
}
