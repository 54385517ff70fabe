// Draws what is said about a position: rings, arrows, trails and targets.
import { svg } from "./elements.js";
import { distance } from "./layout.js";
import { jumpedPoints } from "./position.js";
import { through } from "./surface.js";

/** @typedef {import("./layout.js").Layout} Layout */

/**
 * @param {Layout} layout
 * @param {string} point
 * @param {string} kind its class
 * @param {number} size relative to a piece
 */
export function circle({ at, radius }, point, kind, size) {
  return svg("circle", { class: kind, cx: at[point].x, cy: at[point].y, r: radius * size });
}

/**
 * Where a goat was captured.
 * @param {Layout} layout
 * @param {string} point
 */
function cross(layout, point) {
  const { x, y } = layout.at[point];
  const arm = layout.radius * 0.19;
  const d = `M${x - arm} ${y - arm}l${2 * arm} ${2 * arm}m0 ${-2 * arm}l${-2 * arm} ${2 * arm}`;
  return svg("g", { class: "mark-captured" }, circle(layout, point, "", 0.48), svg("path", { d }));
}

/**
 * A ring and an exclamation mark on a goat in danger, so that colour isn't the only sign.
 * @param {Layout} layout
 * @param {string} point
 */
export function warning(layout, point) {
  const { x, y } = layout.at[point];
  const offset = layout.radius * 0.75;
  return svg(
    "g",
    { class: "mark-danger" },
    circle(layout, point, "mark-danger-ring", 1.03),
    svg(
      "g",
      { transform: `translate(${x + offset} ${y - offset})` },
      svg("circle", { r: 2.5 }),
      svg("path", { d: "M0 -1.3V0.2M0 1.35v0.01" }),
    ),
  );
}

/**
 * The tracks of a move that has been made. They belong under the pieces.
 * @param {Layout} layout
 * @param {string[]} path
 */
export function trail(layout, path) {
  return svg(
    "g",
    { class: "mark-trail" },
    svg("path", { class: "mark-route", d: through(layout, path) }),
    path.slice(0, -1).map((point) => circle(layout, point, "mark-left", 0.42)),
    circle(layout, path[path.length - 1], "mark-arrived", 1.2),
    jumpedPoints(layout.variant, path).map((point) => cross(layout, point)),
  );
}

/**
 * A move that could be made: an arrow for each leg, or a ring for a placement.
 * @param {Layout} layout
 * @param {string[]} path
 */
export function arrow(layout, path) {
  if (path.length === 1) return svg("g", { class: "mark-arrow" }, circle(layout, path[0], "mark-ring", 1.08));
  const isJump = jumpedPoints(layout.variant, path).length > 0;
  const legs = path.slice(1).map((to, leg) => {
    const start = layout.at[path[leg]];
    const end = layout.at[to];
    const tail = layout.radius * (leg ? 0.3 : 0.75);
    const tip = distance(start, end) - 0.6;
    const degrees = (Math.atan2(end.y - start.y, end.x - start.x) * 180) / Math.PI;
    // A jump arches, so that the goat under it stays in sight.
    const rise = isJump ? layout.radius * 2.3 : 0;
    const middle = (tail + tip) / 2;
    const slope = Math.atan2(rise, tip - middle);
    const shaft = `M${tail} ${-rise / 6}Q${middle} ${-rise} ${tip - 3 * Math.cos(slope)} ${-3 * Math.sin(slope)}`;
    const head = { d: "M0 0L-4.2 -2.5V2.5Z", transform: `translate(${tip}) rotate(${(slope * 180) / Math.PI})` };
    return svg(
      "g",
      { transform: `translate(${start.x} ${start.y}) rotate(${degrees})` },
      svg("path", { class: "mark-shaft outline", d: shaft }),
      svg("path", { class: "mark-head", ...head }),
      svg("path", { class: "mark-shaft", d: shaft }),
    );
  });
  return svg("g", { class: "mark-arrow" }, legs);
}

/**
 * Where the piece on `from` may land, with a ring around the goat that it would capture.
 * @param {Layout} layout
 * @param {string} from
 * @param {string} to
 */
export function target(layout, from, to) {
  const [prey] = jumpedPoints(layout.variant, [from, to]);
  if (!prey)
    return svg(
      "g",
      { class: "mark-target" },
      circle(layout, to, "mark-halo", 0.72),
      circle(layout, to, "mark-dot", 0.36),
    );
  const { x, y } = layout.at[to];
  const reach = layout.radius * 0.48;
  return svg(
    "g",
    { class: "mark-target capture" },
    circle(layout, prey, "mark-prey", 1.14),
    circle(layout, to, "mark-halo", 0.85),
    svg("path", { class: "mark-dot", d: `M${x} ${y - reach}L${x + reach} ${y}L${x} ${y + reach}L${x - reach} ${y}Z` }),
  );
}
