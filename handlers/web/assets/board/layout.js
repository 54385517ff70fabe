// Where things lie on a board that is 100 units square.

/** @typedef {{x: number, y: number}} Spot */
/** @typedef {ReturnType<typeof layOut>} Layout */

const largestRadius = 6.6;
const roomForLabels = 5;

/**
 * @param {Spot} a
 * @param {Spot} b
 */
export const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

/** @param {Variant} variant */
export function layOut(variant) {
  const { points, lines } = variant;
  const gap = Math.min(...points.flatMap((a, index) => points.slice(0, index).map((b) => distance(a, b))));
  // The closest pieces all but touch, and the outermost leave room for the labels.
  const radius = Math.min(largestRadius, (0.49 * gap * (100 - 2 * roomForLabels)) / (1 + gap));
  const margin = radius + roomForLabels;
  const scale = (/** @type {number} */ unit) => Math.round(100 * (margin + unit * (100 - 2 * margin))) / 100;
  const spots = points.map(({ name, x, y }) => ({ name, x: scale(x), y: scale(y) }));
  /** @type {Record<string, Spot>} */
  const at = Object.fromEntries(spots.map(({ name, x, y }) => [name, { x, y }]));

  /** @param {string} name */
  const neighbours = (name) =>
    lines.flatMap((line) =>
      line.includes(name) ? line.filter((_, index) => Math.abs(index - line.indexOf(name)) === 1) : [],
    );

  return { variant, radius, spots, at, neighbours };
}

/**
 * The name of the point closest to a spot.
 * @param {Layout} layout
 * @param {Spot} spot
 * @param {string[]} names
 * @returns {string | undefined}
 */
export function nearest({ at }, spot, names) {
  return [...names].sort((a, b) => distance(at[a], spot) - distance(at[b], spot))[0];
}

/**
 * The next point in a direction: along a line if one leads that way, so that the opposite key leads back.
 * @param {Layout} layout
 * @param {string} name
 * @param {Spot} direction
 */
export function pointTowards(layout, name, direction) {
  const from = layout.at[name];
  const advance = (/** @type {Spot} */ to) => (to.x - from.x) * direction.x + (to.y - from.y) * direction.y;
  const ahead = layout.spots.filter((to) => advance(to) > 0 && (direction.y || to.y === from.y)).map((to) => to.name);
  const joined = layout.neighbours(name).filter((other) => ahead.includes(other));
  return nearest(layout, from, joined) ?? nearest(layout, from, ahead);
}
