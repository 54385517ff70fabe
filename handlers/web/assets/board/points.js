// A labelled button over each point, with one tab stop for them all.

import { t } from "../lib/text.js";
import { h } from "./elements.js";
import { pointTowards } from "./layout.js";
import { animalAt, jumpedPoints } from "./position.js";

/** @typedef {import("./entry.js").Entry} Entry */

/** @type {Record<string, import("./layout.js").Spot | undefined>} */
const directions = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

/**
 * @param {import("./layout.js").Layout} layout
 * @param {(point: string) => void} onPress
 */
export function createPoints(layout, onPress) {
  const { spots } = layout;
  const buttons = new Map(spots.map((spot) => [spot.name, button(spot)]));
  let tabStop = spots[0].name;
  rove(tabStop);

  /** @param {typeof spots[number]} spot */
  function button({ name, x, y }) {
    const element = h("button", {
      type: "button",
      class: "board-point",
      "data-point": name,
      onclick: () => onPress(name),
      onfocus: () => rove(name),
      onkeydown: (/** @type {KeyboardEvent} */ event) => steer(event, name),
    });
    // As large as it can be without covering a neighbour or leaving the board.
    const height = Math.min(...spots.map((other) => Math.abs(other.y - y) || Infinity), 2 * y, 200 - 2 * y);
    const width = Math.min(...spots.map((other) => (other.y === y && Math.abs(other.x - x)) || 20), 2 * x, 200 - 2 * x);
    for (const [property, value] of Object.entries({ x, y, width, height, piece: 2 * layout.radius })) {
      element.style.setProperty(`--${property}`, String(value));
    }
    return element;
  }

  /** @param {string} point */
  function rove(point) {
    tabStop = point;
    for (const [name, element] of buttons) element.tabIndex = name === point ? 0 : -1;
  }

  /** @param {string} point */
  const focus = (point) => buttons.get(point)?.focus({ preventScroll: true });

  /**
   * @param {KeyboardEvent} event
   * @param {string} from
   */
  function steer(event, from) {
    const direction = directions[event.key];
    if (!direction || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    event.stopPropagation();
    buttons.get(pointTowards(layout, from, direction) ?? from)?.focus();
  }

  /** @param {Entry} entry @param {string[]} danger the goats that are marked */
  function update(entry, danger = []) {
    const idle = !entry.movable.length && !entry.placements.length;
    for (const [name, element] of buttons) {
      const warns = danger.includes(name) && name !== entry.selected;
      const words = warns ? t("board.point.goatInDanger", { point: name }) : label(layout.variant, entry, name);
      element.setAttribute("aria-label", words);
      element.setAttribute("aria-disabled", String(idle));
      element.classList.toggle("movable", entry.movable.includes(name));
      element.classList.toggle("open", entry.targets.includes(name) || entry.placements.includes(name));
    }
  }

  return { elements: [...buttons.values()], update, focus, focusLast: () => focus(tabStop) };
}

/**
 * @param {Variant} variant
 * @param {Entry} entry
 * @param {string} point
 */
function label(variant, { position, selected, targets, placements }, point) {
  const animal = animalAt(position, point);
  if (animal === "tiger") return t(point === selected ? "board.point.tigerSelected" : "board.point.tiger", { point });
  if (animal === "goat") return t(point === selected ? "board.point.goatSelected" : "board.point.goat", { point });
  if (placements.includes(point)) return t("board.point.place", { point });
  if (!selected || !targets.includes(point)) return t("board.point.empty", { point });
  const [prey] = jumpedPoints(variant, [selected, point]);
  return t(prey ? "board.point.jump" : "board.point.step", { point, prey });
}
