// A list of games, each a link with its board in small.
import { Picture } from "../lib/picture.js";
import { t } from "../lib/text.js";
import { h } from "../lib/view.js";
import { tournamentInWords } from "../lib/words.js";

/**
 * @typedef {object} Entry
 * @property {Game} game
 * @property {string} title
 * @property {string[]} details follow the variant's name
 * @property {{text: string, urgent?: boolean}[]} badges
 * @property {string[]} notes sentences
 */

/** @param {{variants: Variant[], entries: Entry[]}} props */
export function GameList({ variants, entries }) {
  /** @param {Entry} entry */
  function row({ game, title, details, badges, notes }) {
    const variant = variants.find(({ id }) => id === game.variant);
    const urgent = badges.some((badge) => badge.urgent);
    const link = h(
      "a",
      { class: urgent ? "card game-row urgent" : "card game-row", href: `/g/${game.id}` },
      variant
        ? h(Picture, { variant, position: game.position, label: variant.name, "aria-hidden": "true" })
        : h("div", null),
      h(
        "div",
        null,
        h("strong", null, title),
        h("p", { class: "muted small" }, [variant?.name ?? game.variant, ...details].filter(Boolean).join(" · ")),
        h(
          "p",
          { class: "row small" },
          badges.map((badge) => h("span", { class: badge.urgent ? "badge urgent" : "badge" }, badge.text)),
          game.setup && h("span", { class: "badge" }, t("home.house.title")),
          game.rated && h("span", { class: "badge" }, t("ratings.rated")),
        ),
        game.tournament && h("p", { class: "small" }, h("bdi", null, tournamentInWords(game))),
        notes.filter(Boolean).map((note) => h("p", { class: "small" }, note)),
      ),
    );
    return h("li", { key: game.id }, link);
  }
  return entries.length ? h("ul", { class: "plain-list game-list" }, entries.map(row)) : null;
}
