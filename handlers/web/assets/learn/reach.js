// Where the tigers can go, worked out from a variant's lines and a game's rules.

/** @typedef {Pick<import("../board/position.js").Position, "tigers" | "goats">} Pieces */

/**
 * Each way out of a point along a line: the next point, and the one behind it if the line goes on.
 * @param {Variant} variant
 * @param {string} from
 */
export const waysFrom = ({ lines }, from) =>
  lines.flatMap((line) => {
    const at = line.indexOf(from);
    if (at < 0) return [];
    return [-1, 1].map((by) => ({ next: line[at + by], behind: line[at + 2 * by] })).filter(({ next }) => next);
  });

/** @param {Pieces} pieces @param {string | undefined} point */
const isEmpty = ({ tigers, goats }, point) => Boolean(point && ![...tigers, ...goats].includes(point));

/**
 * Every run of up to `most` jumps by the tiger on `from`, with the goat that its last jump takes.
 * @param {Variant} variant
 * @param {Pieces} pieces
 * @param {string} from
 * @param {number} most
 * @returns {{move: string, prey: string}[]}
 */
function jumpsFrom(variant, pieces, from, most) {
  if (most < 1) return [];
  return waysFrom(variant, from).flatMap(({ next: prey, behind }) => {
    if (!pieces.goats.includes(prey) || !isEmpty(pieces, behind)) return [];
    const after = {
      tigers: pieces.tigers.map((point) => (point === from ? behind : point)),
      goats: pieces.goats.filter((point) => point !== prey),
    };
    const onward = jumpsFrom(variant, after, behind, most - 1);
    return [{ move: behind, prey }, ...onward].map((jump) => ({ ...jump, move: `${from}x${jump.move}` }));
  });
}

/**
 * The captures that the tigers would have if it were their turn. None moves until all are placed, and a chain ends at
 * the winning capture.
 * @param {Variant} variant
 * @param {Schemas["Rules"]} rules
 * @param {import("../board/position.js").Position} position
 */
export function captures(variant, rules, position) {
  if (position.tigersInHand > 0) return [];
  const most = Math.min(rules.multi_jump ? Infinity : 1, rules.captures_to_win - position.captured);
  return position.tigers.flatMap((from) => jumpsFrom(variant, position, from, most));
}

/** @param {Parameters<typeof captures>} situation */
export const goatsInDanger = (...situation) => [...new Set(captures(...situation).map(({ prey }) => prey))].sort();

/** @param {Variant} variant @param {Pieces} pieces */
export const tigerSteps = (variant, pieces) =>
  pieces.tigers.flatMap((from) =>
    waysFrom(variant, from).flatMap(({ next }) => (isEmpty(pieces, next) ? [`${from}-${next}`] : [])),
  );
