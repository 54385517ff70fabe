// The board that is played on. It knows no rules, only the legal moves that it is shown.
import { ignoreHeldKey } from "../lib/controls.js";
import { announce, toast } from "../lib/feedback.js";
import { listInWords, t } from "../lib/text.js";
import { watchDrags } from "./drag.js";
import { fill, h, svg } from "./elements.js";
import { entryOf } from "./entry.js";
import { distance, layOut, nearest } from "./layout.js";
import { arrow, circle, target, trail, warning } from "./marks.js";
import { createPieces } from "./pieces.js";
import { createPoints } from "./points.js";
import { animalAt, pathOf, readPosition } from "./position.js";
import { surface } from "./surface.js";

/**
 * @typedef {object} View
 * @property {import("./position.js").Position} position
 * @property {string | null} [lastMove]
 * @property {string[] | null} [legalMoves] without them the board only shows
 * @property {boolean} [animate] play lastMove, if the position is new
 * @property {string | null} [hint] a move to draw as an arrow
 * @property {string[]} [danger] goats to mark
 */

/**
 * @param {Variant} variant
 * @param {object} handlers
 * @param {(move: string) => unknown} handlers.onMove
 * @param {(chain?: {mayStop: boolean}) => unknown} handlers.onChain told whether a tiger is between two jumps
 * @param {(position: View["position"], to: string, from?: string) => unknown} [handlers.onRefused] explains a press or
 *   a drop that is no move, and the piece then stays chosen
 */
export function createBoard(variant, { onMove, onChain, onRefused }) {
  const layout = layOut(variant);
  /** @type {View} */
  let view = { position: readPosition(variant, variant.start_position) };
  let entry = entryOf(variant, view.position, [], []);
  /**
   * The move just entered, so that what the player has already seen is not played again.
   * @type {{move: string, unseen: string[], carried: boolean} | undefined}
   */
  let entered;

  const pieces = createPieces(layout);
  const points = createPoints(layout, press);
  const under = svg("g");
  const over = svg("g");
  const undoButton = h("button", { type: "button", class: "board-undo", onclick: undo }, t("board.undo"));
  const stopButton = h("button", { type: "button", class: "board-stop primary", onclick: stop }, t("board.stop"));
  const element = h(
    "div",
    {
      class: "board",
      role: "group",
      "aria-label": t("board.name", { variant: variant.name }),
      onkeydown: cancelOnEscape,
    },
    svg(
      "svg",
      { class: "board-picture", viewBox: "0 0 100 100", "aria-hidden": "true" },
      surface(layout),
      under,
      pieces.element,
      over,
    ),
    points.elements,
    stopButton,
    undoButton,
  );

  element.addEventListener("keydown", ignoreHeldKey);

  const drags = watchDrags(element, {
    canLift: (point) => entry.movable.includes(point),
    onCarry(point, spot) {
      if (entry.selected !== point) select(point);
      pieces.carry(point, spot);
    },
    onDrop(point, spot) {
      pieces.carry(point);
      if (!spot) return;
      const landing = nearest(layout, spot, Object.keys(layout.at));
      if (!landing || landing === point || distance(layout.at[landing], spot) >= 2 * layout.radius) return;
      const routes = entry.targets.includes(landing) ? [[...entry.path, landing]] : entry.routesTo(landing);
      if (routes.length > 1) toast(t("board.manyRoutes", { point: landing }));
      else if (routes.length) advance(routes[0], true);
      else onRefused?.(entry.position, landing, point);
    },
  });

  /** @param {string[]} path */
  function enter(path) {
    // These buttons may be about to go, and focus must not go with them.
    if (document.activeElement === undoButton || document.activeElement === stopButton)
      points.focus(path.at(-1) ?? entry.selected ?? "");
    entry = entryOf(variant, view.position, view.legalMoves ?? [], path);
    pieces.arrange(entry.position);
    undoButton.hidden = !entry.inChain;
    stopButton.hidden = !entry.inChain || !entry.move;
    drawMarks();
    onChain(entry.inChain ? { mayStop: Boolean(entry.move) } : undefined);
  }

  function drawMarks() {
    const { path, selected, inChain, movable, placements, targets } = entry;
    const danger = view.danger?.filter((point) => entry.position.goats.includes(point)) ?? [];
    points.update(entry, danger);
    const tracks = inChain ? path : view.lastMove && pathOf(view.lastMove);
    fill(
      under,
      placements.map((point) => circle(layout, point, "mark-open", 0.3)),
      tracks && trail(layout, tracks),
      selected
        ? circle(layout, selected, "mark-selected", 1.2)
        : movable.map((point) => circle(layout, point, "mark-movable", 1.13)),
    );
    fill(
      over,
      danger.map((point) => warning(layout, point)),
      selected && targets.map((to) => target(layout, selected, to)),
      !inChain && view.hint && arrow(layout, pathOf(view.hint)),
    );
  }

  /** @param {string} point */
  function press(point) {
    if (entry.placements.includes(point)) send(point);
    else if (entry.targets.includes(point)) advance([...entry.path, point]);
    else if (onRefused && view.legalMoves?.length && !entry.movable.includes(point))
      onRefused(entry.position, point, entry.selected);
    else if (entry.inChain) announce(choices());
    else if (point !== entry.selected && entry.movable.includes(point)) select(point);
    else if (entry.selected) cancel();
    else if (view.legalMoves?.length) announce(t(entry.placements.length ? "board.choosePoint" : "board.choosePiece"));
  }

  /** @param {string} point */
  function select(point) {
    enter([point]);
    const tiger = animalAt(entry.position, point) === "tiger";
    announce(`${t(tiger ? "board.tigerSelected" : "board.goatSelected", { point })} ${choices()}`);
  }

  function choices() {
    const points = listInWords(entry.targets, "disjunction");
    if (!entry.inChain) return t("board.canGo", { points });
    return t(entry.move ? "board.canJumpOrStop" : "board.canJump", { points });
  }

  /** @param {string[]} path */
  function advance(path, carried = false) {
    const next = entryOf(variant, view.position, view.legalMoves ?? [], path);
    if (next.move && !next.targets.length) return send(next.move, carried);
    const jump = path.slice(entry.path.length - 1);
    enter(path);
    pieces.play(jump, carried);
    // The captures are told with the whole move.
    announce(`${t("board.tigerSelected", { point: entry.selected })} ${choices()}`);
  }

  /** @param {string} move */
  function send(move, carried = false) {
    entered = {
      move,
      unseen: move === entry.move ? [] : pathOf(move).slice(Math.max(entry.path.length - 1, 0)),
      carried,
    };
    enter([]);
    // If the move is not shown at once, the piece is seen back at its start and has the whole way to go.
    requestAnimationFrame(() => (entered = undefined));
    onMove(move);
  }

  function stop() {
    if (entry.move) send(entry.move);
  }

  function undo() {
    enter(entry.path.slice(0, -1));
    announce(`${t("board.tigerBack", { point: entry.selected })} ${choices()}`);
  }

  function cancel() {
    drags.cancel();
    enter([]);
    announce(t("board.nothingSelected"));
  }

  /** @param {KeyboardEvent} event */
  function cancelOnEscape(event) {
    if (event.key !== "Escape" || !entry.selected) return;
    event.stopPropagation();
    cancel();
  }

  /** @param {View} next */
  function show(next) {
    const samePosition = JSON.stringify(next.position) === JSON.stringify(view.position);
    const sameMoves = String(next.legalMoves ?? "") === String(view.legalMoves ?? "");
    view = next;
    if (samePosition && sameMoves) return drawMarks();
    drags.cancel();
    enter([]);
    if (samePosition || !next.animate || !next.lastMove) return;
    if (entered?.move === next.lastMove) pieces.play(entered.unseen, entered.carried);
    else pieces.play(pathOf(next.lastMove));
  }

  enter([]);
  return { element, show, focus: points.focusLast };
}
