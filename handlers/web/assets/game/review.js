// After the end: the game's record, and its review. The review speaks of whichever position the board shows.
import { ApiError, api } from "../lib/api.js";
import { capital, fill, h } from "../lib/dom.js";
import { action, announce } from "../lib/feedback.js";
import { createGraph } from "./graph.js";
import { stepButton } from "./history.js";
import { changes } from "./state.js";
import { isMistake, signs, verdict } from "./verdict.js";

/** @import { Part, Table } from "./state.js" */

const reviewTimeout = 60_000;

/** @param {Table} table @returns {Part} */
export function createReview(table) {
  const { id, variant } = table.state().game;
  /** @type {ReturnType<typeof createReport> | undefined} */
  let report;

  async function load() {
    start.textContent = "Reviewing…";
    announce("Reviewing the game. This takes a few seconds.");
    try {
      const review = await api("get", "/v1/games/{id}/review", { id, timeout: reviewTimeout });
      report = createReport(table, review);
      element.prepend(...report.elements);
      table.update({ review });
      table.view(review.turning_point ? review.turning_point - 1 : 0);
      report.focus();
      element.closest(".table")?.scrollIntoView();
    } catch (error) {
      if (error instanceof ApiError && error.problem.status === 503)
        throw new Error("The computer is busy just now. Try the review again in a moment.");
      throw error;
    } finally {
      start.textContent = "Review";
    }
  }

  const start = h("button", { onclick: action(load) }, "Review");
  const download = h(
    "a",
    { class: "button", href: `/v1/games/${id}/record`, download: `${variant}-${id}.pgn` },
    "Download the record",
  );
  const element = h(
    "section",
    { class: "card part review", "aria-label": "Review" },
    h("div", { class: "row review-actions" }, start, download),
  );

  return {
    element,
    show({ game, viewed, review }) {
      element.hidden = game.status !== "finished";
      start.hidden = Boolean(review) || game.ply === 0;
      report?.show(viewed ?? game.ply);
    },
  };
}

/** @param {Table} table @param {Schemas["Review"]} review */
function createReport(table, review) {
  const { moves } = review;
  const graph = createGraph(review, table.view);
  const words = h("div", { class: "verdict" });
  const changed = changes();
  let shownPly = 0;

  /** @param {number} ply */
  function go(ply) {
    table.view(ply);
    announce(verdict(moves, shownPly).join(" "));
  }

  const back = stepButton("Step back", "back", () => go(shownPly - 1));
  const forward = stepButton("Step forward", "forward", () => go(shownPly + 1));
  const head = h("div", { class: "part-head" }, h("h2", {}, "Review"), h("div", { class: "steps" }, back, forward));

  const turn = moves.find(({ ply }) => ply === review.turning_point);
  const turningPoint = turn
    ? h(
        "button",
        { class: "quiet turning-point", onclick: () => go(turn.ply - 1) },
        `Turning point: move ${turn.ply}, ${turn.move} by the ${turn.side}`,
      )
    : h("p", { class: "muted small" }, "No single move turned this game.");

  /** @param {Schemas["ReviewedMove"]} move */
  const chip = ({ ply, move, judgement }) =>
    h(
      "button",
      { class: judgement, title: capital(judgement), onclick: () => go(ply - 1) },
      `${ply}. ${move}`,
      h("b", { "aria-hidden": "true" }, signs[judgement]),
      h("span", { class: "visually-hidden" }, judgement),
    );
  const mistakes = ["goats", "tigers"].map((side) => {
    const chips = moves.filter((move) => move.side === side && isMistake(move)).map(chip);
    return h(
      "div",
      { class: "row mistakes small", role: "group", "aria-label": `Mistakes of the ${side}` },
      h("span", { class: "muted" }, capital(side)),
      chips.length ? chips : review.exact ? "No mistakes" : "No mistakes found",
    );
  });

  const key = h(
    "p",
    { class: "row graph-key muted", "aria-hidden": "true" },
    Object.keys(signs)
      .filter((judgement) => !review.exact || judgement !== "inaccuracy")
      .map((judgement) => h("span", { class: judgement }, capital(judgement))),
  );
  const basis = review.exact
    ? "Every position was looked up in the solved game."
    : "Moves are judged by a short search, which can be wrong.";

  return {
    elements: [head, graph.element, key, words, turningPoint, ...mistakes, h("p", { class: "muted small" }, basis)],
    focus: graph.focus,
    /** @param {number} ply */
    show(ply) {
      if (!changed(ply)) return;
      shownPly = ply;
      graph.show(ply);
      back.ariaDisabled = String(ply === 0);
      forward.ariaDisabled = String(ply === moves.length);
      const [headline, detail] = verdict(moves, ply);
      words.className = `verdict small ${moves[ply]?.judgement ?? ""}`;
      fill(words, h("p", {}, h("strong", {}, headline)), h("p", {}, detail));
    },
  };
}
