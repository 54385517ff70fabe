// How a player's two ratings in a variant have moved, game by game.
import { api, usePages } from "../lib/api.js";
import { Paged } from "../lib/controls.js";
import { formatDate, t } from "../lib/text.js";
import { h } from "../lib/view.js";
import { ratingInWords } from "../lib/words.js";

const perPage = 200;
const [width, height] = [320, 150];
const [left, right, top, bottom] = [36, width - 6, 8, height - 22];

/** Round ratings that enclose all of these. @param {number[]} ratings */
function ticksFor(ratings) {
  const [lowest, highest] = [Math.min(...ratings), Math.max(...ratings)];
  const step = [10, 25, 50, 100, 200].find((size) => highest - lowest <= 3 * size) ?? 500;
  const first = Math.floor(lowest / step);
  const count = Math.max(Math.ceil(highest / step) - first, 1) + 1;
  return Array.from({ length: count }, (_, index) => (first + index) * step);
}

/** @param {Schemas["RatingChange"][]} changes oldest first @param {Variant} variant */
function plot(changes, variant) {
  const ratings = changes.flatMap(({ rating, change }) => [rating - change, rating]);
  const ticks = ticksFor(ratings);
  const [lowest, highest] = [Math.min(...ticks), Math.max(...ticks)];
  const x = (/** @type {number} */ games) => left + ((right - left) * games) / changes.length;
  const y = (/** @type {number} */ rating) => bottom - ((bottom - top) * (rating - lowest)) / (highest - lowest);

  /** A side's line stays level while the other side is played. @param {Side} side */
  function line(side) {
    const first = changes.find((each) => each.side === side);
    if (!first) return null;
    let rating = first.rating - first.change;
    const points = [`${x(0)},${y(rating)}`];
    for (const [index, change] of changes.entries()) {
      if (change.side === side) rating = change.rating;
      points.push(`${x(index + 1)},${y(rating)}`);
    }
    return h("polyline", { class: side, points: points.join(" ") });
  }

  const [from, to] = [changes[0], changes[changes.length - 1]].map(({ at }) => formatDate(at, "day"));
  const range = { lowest: ratingInWords(Math.min(...ratings)), highest: ratingInWords(Math.max(...ratings)) };
  return h(
    "svg",
    {
      class: "rating-plot",
      viewBox: `0 0 ${width} ${height}`,
      role: "img",
      "aria-label": t("ratings.plot", { variant: variant.name, from, to, ...range }),
    },
    ticks.map((tick) => [
      h("line", { x1: left, x2: right, y1: y(tick), y2: y(tick) }),
      h("text", { x: left - 5, y: y(tick) + 4, "text-anchor": "end" }, ratingInWords(tick)),
    ]),
    line("goats"),
    line("tigers"),
    h("text", { x: left, y: height - 4 }, from),
    to !== from && h("text", { x: right, y: height - 4, "text-anchor": "end" }, to),
  );
}

/** @param {{player: string, variant: Variant}} props */
export function RatingPlot({ player, variant }) {
  const load = usePages((cursor) =>
    api("get", "/v1/players/{player}/ratings", { id: player, query: { variant: variant.id, limit: perPage, cursor } }),
  );
  return h(
    Paged,
    { load, empty: null, more: t("ratings.earlier") },
    (/** @type {Schemas["RatingChange"][]} */ changes) => plot(changes.toReversed(), variant),
  );
}
