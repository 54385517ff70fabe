// The pieces that are off the board, in one line for each side.
import { h } from "../lib/dom.js";

/** @typedef {import("./position.js").Position} Position */

/**
 * A row of little animals, then empty places up to `places`. The words beside it say the same.
 * @param {import("./position.js").Animal} animal
 * @param {number} count
 */
function herd(animal, count, places = count) {
  const slots = Array.from({ length: places }, (_, index) =>
    h(
      "span",
      {},
      index < count ? h("img", { src: `/art/${animal}.svg`, alt: "" }) : h("span", { class: "tray-place" }),
    ),
  );
  return places > 0 && h("span", { class: "tray-herd", "aria-hidden": "true" }, slots);
}

/** @param {string} text */
const words = (text) => h("span", { class: "tray-words" }, text);

/**
 * @param {Variant} _variant
 * @param {Position} position
 * @param {number} [_capturesToWin]
 */
export function goatTray(_variant, { goatsInHand, goats }, _capturesToWin) {
  const text = goatsInHand ? `${goatsInHand} in hand` : `All placed, ${goats.length} on the board`;
  return h("div", { class: "tray" }, herd("goat", goatsInHand), words(text));
}

/**
 * @param {Variant} _variant
 * @param {Position} position
 * @param {number} capturesToWin
 */
export function tigerTray(_variant, { captured, tigersInHand }, capturesToWin) {
  return h(
    "div",
    { class: "tray" },
    tigersInHand > 0 && [herd("tiger", tigersInHand), words(`${tigersInHand} in hand`)],
    herd("goat", captured, capturesToWin),
    words(`${captured} of ${capturesToWin} captured`),
  );
}
