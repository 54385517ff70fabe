// A review's scores as a graph. A hidden slider lies over it, for keyboards and screen readers.
import { t } from "../lib/text.js";
import { h, useEffect, useRef } from "../lib/view.js";
import { isMistake, signs, verdict } from "./verdict.js";

const width = 320;
const height = 112;
const margin = 8;
const middle = height / 2;
/** A lead of this much reaches half way to the edge, so that small leads show and won games still fit. */
const halfway = 200;
/** How near a tap must be to a mistake to mean it. */
const reach = 7;

/** @param {number} score */
const yOf = (score) => middle - ((middle - margin) * score) / (Math.abs(score) + halfway);

/**
 * A fault is marked on the position in which it was made, so the line after the mark shows its cost.
 * @param {{review: Schemas["Review"], ply: number, choose: (ply: number) => void}} props a review of at least one move
 */
export function Graph({ review: { moves, turning_point: turningPoint }, ply: shown, choose }) {
  const slider = useRef(/** @type {HTMLInputElement | null} */ (null));
  const focus = () => slider.current?.focus({ preventScroll: true });
  // It takes over from the button that asked for it, but not from whatever is being used meanwhile.
  useEffect(() => void (document.activeElement?.contains(slider.current) && focus()), []);

  const step = (width - 2 * margin) / moves.length;
  const xOf = (/** @type {number} */ ply) => margin + ply * step;
  const [first] = moves;
  const start = first.score + (first.side === "tigers" ? first.loss : -first.loss);
  const ys = [start, ...moves.map(({ score }) => score)].map(yOf);

  const points = ys.map((y, ply) => `${xOf(ply).toFixed(1)} ${y.toFixed(1)}`).join("L");
  const area = `M${margin} ${middle}L${points}V${middle}Z`;
  /** @param {Side} side @param {number} y */
  const half = (side, y) =>
    h(
      "svg",
      { y, width, height: middle, viewBox: `0 ${y} ${width} ${middle}` },
      h("path", { class: `graph-area ${side}`, d: area }),
    );
  const marks = moves
    .filter(({ judgement }) => signs[judgement])
    .map((move) =>
      h("circle", {
        class: `graph-mark ${move.judgement}`,
        cx: xOf(move.ply - 1),
        cy: ys[move.ply - 1],
        r: isMistake(move) ? 4 : 2.4,
      }),
    );
  const cursor = h(
    "g",
    { class: "graph-cursor", transform: `translate(${xOf(shown)})` },
    h("path", { d: `M0 0V${height}` }),
    h("circle", { r: 6.5, cy: ys[shown] }),
  );
  const picture = h(
    "svg",
    { viewBox: `0 0 ${width} ${height}`, "aria-hidden": "true" },
    half("tigers", 0),
    half("goats", middle),
    h("path", { class: "graph-axis", d: `M0 ${middle}H${width}` }),
    turningPoint !== undefined && h("path", { class: "graph-turn", d: `M${xOf(turningPoint - 1)} 0V${height}` }),
    h("path", { class: "graph-line", d: `M${points}` }),
    cursor,
    h("text", { x: margin, y: 15 }, t("game.review.tigers.ahead")),
    h("text", { x: margin, y: height - 7 }, t("game.review.goats.ahead")),
    marks,
  );

  /** @param {MouseEvent} event @param {number} snap */
  function pick({ clientX, currentTarget }, snap) {
    const box = /** @type {Element} */ (currentTarget).getBoundingClientRect();
    const x = ((clientX - box.left) * width) / box.width;
    const away = (/** @type {number} */ ply) => Math.abs(xOf(ply) - x);
    const mistakes = moves.filter(isMistake).map(({ ply }) => ply - 1);
    const [near] = mistakes.filter((ply) => away(ply) < snap).sort((a, b) => away(a) - away(b));
    choose(near ?? Math.max(0, Math.round((x - margin) / step)));
  }

  /** @param {MouseEvent} event */
  function onClick(event) {
    if (event.target !== slider.current) pick(event, reach);
    focus();
  }

  return h(
    "div",
    {
      class: "graph",
      onClick,
      onPointerMove: (/** @type {PointerEvent} */ event) => event.buttons === 1 && pick(event, 0),
    },
    picture,
    h("input", {
      ref: slider,
      type: "range",
      min: 0,
      max: moves.length,
      value: shown,
      "aria-label": t("game.review.slider"),
      "aria-valuetext": verdict(moves, shown).join(" "),
      onInput: () => choose(slider.current?.valueAsNumber ?? 0),
    }),
  );
}
