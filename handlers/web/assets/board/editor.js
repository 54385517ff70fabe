// A board on which every point can be pressed, to put pieces on it.
import { t } from "../lib/text.js";
import { h, useLayoutEffect, useMemo, useRef } from "../lib/view.js";
import { h as element, svg } from "./elements.js";
import { entryOf } from "./entry.js";
import { layOut } from "./layout.js";
import { createPieces } from "./pieces.js";
import { createPoints } from "./points.js";
import { surface } from "./surface.js";

/**
 * Other props go to the element.
 * @param {{
 *   variant: Variant,
 *   position: import("./position.js").Position,
 *   tap: (point: string) => void,
 *   label?: string,
 *   [attribute: string]: unknown,
 * }} props
 */
export function Editor({ variant, position, tap, label = t("board.name", { variant: variant.name }), ...attributes }) {
  const holder = useRef(/** @type {HTMLDivElement | null} */ (null));
  const onTap = useRef(tap);
  onTap.current = tap;
  const { board, pieces, points } = useMemo(() => {
    const layout = layOut(variant);
    const pieces = createPieces(layout);
    const points = createPoints(layout, (point) => onTap.current(point));
    const board = element(
      "div",
      { class: "board", role: "group", "aria-label": label },
      svg(
        "svg",
        { class: "board-picture", viewBox: "0 0 100 100", "aria-hidden": "true" },
        surface(layout),
        pieces.element,
      ),
      points.elements,
    );
    return { board, pieces, points };
  }, []);
  useLayoutEffect(() => holder.current?.append(board), []);
  useLayoutEffect(() => {
    const everywhere = variant.points.map(({ name }) => name);
    pieces.arrange(position);
    points.update(entryOf(variant, position, everywhere, []));
  }, [position]);
  return h("div", { ...attributes, ref: holder });
}
