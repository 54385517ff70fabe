// A list of games, each a link with its board in small.
import { diagram } from "../board/diagram.js";
import { readPosition } from "../board/position.js";
import { fill, h } from "../lib/dom.js";

/**
 * @typedef {object} Entry
 * @property {Game} game
 * @property {string} title
 * @property {string} detail follows the variant's name
 * @property {string} [badge]
 * @property {boolean} [urgent]
 * @property {string} [note] beside the badge
 */

/** @param {Variant[]} variants */
export function createGameList(variants) {
  const element = h("ul", { class: "plain-list game-list" });
  let shown = "";

  /** @param {Entry} entry */
  function row({ game, title, detail, badge, urgent, note }) {
    const variant = variants.find(({ id }) => id === game.variant);
    const link = h(
      "a",
      { class: urgent ? "card game-row urgent" : "card game-row", href: `/g/${game.id}`, "data-key": game.id },
      h(
        "div",
        { "aria-hidden": "true" },
        variant && diagram(variant, readPosition(variant, game.position), { label: variant.name }),
      ),
      h(
        "div",
        {},
        h("strong", {}, title),
        h("p", { class: "muted small" }, `${variant?.name ?? game.variant} · ${detail}`),
        h(
          "p",
          { class: "row small" },
          badge && h("span", { class: urgent ? "badge urgent" : "badge" }, badge),
          note && h("span", {}, note),
        ),
      ),
    );
    return h("li", {}, link);
  }

  /** Redraws only on a change, so that a screen reader keeps its place. @param {Entry[]} entries */
  function show(entries) {
    const current = JSON.stringify(entries);
    if (current !== shown) fill(element, entries.map(row));
    shown = current;
    element.hidden = !entries.length;
  }

  show([]);
  return { element, show };
}
