// A review's scores as a graph. A hidden slider lies over it, for keyboards and screen readers.
import { h, svg } from "../lib/dom.js";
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
 * @param {Schemas["Review"]} review with at least one move
 * @param {(ply: number) => void} choose
 */
export function createGraph({ moves, turning_point: turningPoint }, choose) {
  const step = (width - 2 * margin) / moves.length;
  const xOf = (/** @type {number} */ ply) => margin + ply * step;
  const [first] = moves;
  const start = first.score + (first.side === "tigers" ? first.loss : -first.loss);
  const ys = [start, ...moves.map(({ score }) => score)].map(yOf);

  const points = ys.map((y, ply) => `${xOf(ply).toFixed(1)} ${y.toFixed(1)}`).join("L");
  const area = `M${margin} ${middle}L${points}V${middle}Z`;
  /** @param {Side} side @param {number} y */
  const half = (side, y) =>
    svg(
      "svg",
      { y, width, height: middle, viewBox: `0 ${y} ${width} ${middle}` },
      svg("path", { class: `graph-area ${side}`, d: area }),
    );
  const marks = moves
    .filter(({ judgement }) => signs[judgement])
    .map((move) =>
      svg("circle", {
        class: `graph-mark ${move.judgement}`,
        cx: xOf(move.ply - 1),
        cy: ys[move.ply - 1],
        r: isMistake(move) ? 4 : 2.4,
      }),
    );
  const ring = svg("circle", { r: 6.5 });
  const cursor = svg("g", { class: "graph-cursor" }, svg("path", { d: `M0 0V${height}` }), ring);
  const picture = svg(
    "svg",
    { viewBox: `0 0 ${width} ${height}`, "aria-hidden": "true" },
    half("tigers", 0),
    half("goats", middle),
    svg("path", { class: "graph-axis", d: `M0 ${middle}H${width}` }),
    turningPoint !== undefined && svg("path", { class: "graph-turn", d: `M${xOf(turningPoint - 1)} 0V${height}` }),
    svg("path", { class: "graph-line", d: `M${points}` }),
    cursor,
    svg("text", { x: margin, y: 15 }, "Tigers ahead"),
    svg("text", { x: margin, y: height - 7 }, "Goats ahead"),
    marks,
  );

  const slider = h("input", { type: "range", min: 0, max: moves.length, "aria-label": "Score, move by move" });
  slider.addEventListener("input", () => choose(slider.valueAsNumber));

  /** @param {MouseEvent} event @param {number} snap */
  function pick({ clientX }, snap) {
    const box = picture.getBoundingClientRect();
    const x = ((clientX - box.left) * width) / box.width;
    const away = (/** @type {number} */ ply) => Math.abs(xOf(ply) - x);
    const mistakes = moves.filter(isMistake).map(({ ply }) => ply - 1);
    const [near] = mistakes.filter((ply) => away(ply) < snap).sort((a, b) => away(a) - away(b));
    choose(near ?? Math.max(0, Math.round((x - margin) / step)));
  }

  const element = h("div", { class: "graph" }, picture, slider);
  const focus = () => slider.focus({ preventScroll: true });
  element.addEventListener("pointermove", (event) => event.buttons === 1 && pick(event, 0));
  element.addEventListener("click", (event) => {
    if (event.target !== slider) pick(event, reach);
    focus();
  });

  /** @param {number} ply */
  function show(ply) {
    slider.valueAsNumber = ply;
    slider.ariaValueText = verdict(moves, ply).join(" ");
    cursor.setAttribute("transform", `translate(${xOf(ply)})`);
    ring.setAttribute("cy", String(ys[ply]));
  }

  return { element, show, focus };
}
