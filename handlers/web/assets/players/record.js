// A player's results, by variant and side.
import { locale, t } from "../lib/text.js";
import { h } from "../lib/view.js";
import { sideName } from "../lib/words.js";

/** @type {Side[]} */
const sides = ["goats", "tigers"];
const columns = /** @type {const} */ ([
  ["wins", "players.record.wins"],
  ["draws", "players.record.draws"],
  ["losses", "players.record.losses"],
]);

/** @param {{variants: Variant[], record: Schemas["SideRecord"][]}} props */
export function RecordTables({ variants, record }) {
  const played = variants.filter(({ id }) =>
    record.some((each) => each.variant === id && each.wins + each.draws + each.losses > 0),
  );
  if (!played.length) return h("p", { class: "muted" }, t("players.record.none"));

  /** @param {Variant} variant @param {Side} side */
  function row(variant, side) {
    const results = record.find((each) => each.variant === variant.id && each.side === side);
    const counts = columns.map(([name]) => h("td", null, (results?.[name] ?? 0).toLocaleString(locale)));
    return h("tr", null, h("th", { scope: "row" }, sideName(side)), counts);
  }
  const headings = () => columns.map(([, key]) => h("th", { scope: "col" }, t(key)));
  /** @param {Variant} variant */
  const table = (variant) =>
    h(
      "div",
      { class: "card" },
      h(
        "table",
        { class: "record" },
        h("caption", null, variant.name),
        h("thead", null, h("tr", null, h("th", { scope: "col" }, t("players.record.side")), headings())),
        h(
          "tbody",
          null,
          sides.map((side) => row(variant, side)),
        ),
      ),
    );
  return [
    h("div", { class: "game-list" }, played.map(table)),
    h("p", { class: "muted small" }, t("players.record.about")),
  ];
}
