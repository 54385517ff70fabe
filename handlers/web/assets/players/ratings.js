// A player's ratings, by variant and side.
import { locale, t } from "../lib/text.js";
import { h } from "../lib/view.js";
import { ratingInWords, sideName } from "../lib/words.js";
import { RatingPlot } from "./rating-plot.js";

/** @param {{profile: Schemas["Profile"], variants: Variant[]}} props */
export function Ratings({ profile: { id, ratings = [] }, variants }) {
  /** @param {Schemas["Rating"]} rating */
  const row = ({ side, rating, provisional, deviation, games }) =>
    h(
      "tr",
      null,
      h("th", { scope: "row" }, h("span", { class: `plot-key ${side}` }), sideName(side)),
      h("td", null, h("strong", null, ratingInWords(rating, provisional))),
      h("td", null, `±${Math.round(deviation)}`),
      h("td", null, games.toLocaleString(locale)),
    );
  const headings = [t("players.record.side"), t("ratings.rating"), t("ratings.deviation"), t("ratings.games")];

  /** @param {Variant} variant */
  function card(variant) {
    const own = ratings.filter((each) => each.variant === variant.id);
    if (!own.length) return null;
    const head = headings.map((heading) => h("th", { scope: "col" }, heading));
    return h(
      "div",
      { class: "card stack" },
      h(
        "table",
        { class: "record" },
        h("caption", null, t("ratings.caption", { variant: variant.name })),
        h("thead", null, h("tr", null, head)),
        h("tbody", null, own.map(row)),
      ),
      h(RatingPlot, { player: id, variant }),
    );
  }

  const link = h("a", { href: "/leaderboards" }, t("ratings.board.title"));
  return [
    ratings.length > 0 && h("div", { class: "game-list" }, variants.map(card)),
    h("p", { class: "muted small" }, t(ratings.length ? "ratings.about" : "ratings.none"), " ", link),
  ];
}
