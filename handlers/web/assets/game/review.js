// After the end: the game's record, its review, and the way to the study board.
// The review speaks of whichever position the board shows.
import { api } from "../lib/api.js";
import { Button } from "../lib/controls.js";
import { announce } from "../lib/feedback.js";
import { t } from "../lib/text.js";
import { h, useState } from "../lib/view.js";
import { studyLink } from "../study/link.js";
import { Graph } from "./graph.js";
import { StepButton } from "./history.js";
import { isMistake, judgementInWords, signs, verdict } from "./verdict.js";

/** @import { Table } from "./state.js" */

export const reviewTimeout = 60_000;

const sides = {
  goats: { name: "game.review.goats.name", mistakes: "game.review.goats.mistakes", turn: "game.review.goats.turn" },
  tigers: { name: "game.review.tigers.name", mistakes: "game.review.tigers.mistakes", turn: "game.review.tigers.turn" },
};

/** @param {{table: Table}} props */
export function Review({ table }) {
  const { game, review } = table.state();
  const { id } = game;
  const [working, setWorking] = useState(false);

  async function load() {
    setWorking(true);
    announce(t("game.review.wait"));
    const review = await api("get", "/v1/games/{id}/review", { id, timeout: reviewTimeout }).finally(() =>
      setWorking(false),
    );
    table.update({ review });
    table.view(review.turning_point ? review.turning_point - 1 : 0);
    scrollTo(0, 0);
  }

  return h(
    "section",
    { class: "card part review", "aria-label": t("game.review.heading") },
    review && h(Report, { review, shownPly: () => table.state().viewed ?? review.moves.length, view: table.view }),
    h(
      "div",
      { class: "row review-actions" },
      h(
        "a",
        { class: "button", href: `/v1/games/${id}/record`, download: `${game.variant}-${id}.pgn` },
        t("game.download"),
      ),
      !review &&
        game.result &&
        game.ply > 0 &&
        h(Button, { guarded: true, onPress: load }, t(working ? "game.review.working" : "game.review.button")),
      h("a", { class: "button", href: studyLink(id) }, t("study.fromGame")),
    ),
  );
}

/** @param {{review: Schemas["Review"], shownPly: () => number, view: (ply: number) => void}} props */
export function Report({ review, shownPly, view }) {
  const { moves, exact } = review;
  const ply = shownPly();
  const [headline, detail] = verdict(moves, ply);
  const turn = moves.find((move) => move.ply === review.turning_point);

  /** @param {number} to */
  function go(to) {
    view(to);
    announce(verdict(moves, shownPly()).join(" "));
  }

  /** Goes to a move from a button that may be a long way below the board. @param {Schemas["ReviewedMove"]} move */
  function show(move) {
    go(move.ply - 1);
    for (const part of [".verdict", ".table-board"]) document.querySelector(part)?.scrollIntoView({ block: "nearest" });
  }

  /** @param {Schemas["ReviewedMove"]} move */
  const chip = (move) =>
    h(
      "button",
      { class: move.judgement, title: judgementInWords(move.judgement), onClick: () => show(move) },
      `${move.ply}. ${move.move}`,
      h("b", { "aria-hidden": "true" }, signs[move.judgement]),
      h("span", { class: "visually-hidden" }, judgementInWords(move.judgement)),
    );
  const mistakes = Object.entries(sides).map(([side, keys]) => {
    const chips = moves.filter((move) => move.side === side && isMistake(move)).map(chip);
    return h(
      "div",
      { class: "row mistakes small", role: "group", "aria-label": t(keys.mistakes) },
      h("span", { class: "muted" }, t(keys.name)),
      chips.length ? chips : t(exact ? "game.review.noMistakes" : "game.review.noneFound"),
    );
  });

  return [
    h(
      "div",
      { class: "part-head" },
      h("h2", null, t("game.review.heading")),
      h(
        "div",
        { class: "steps" },
        h(StepButton, {
          label: t("game.review.back"),
          icon: "back",
          atEnd: ply === 0,
          onClick: () => go(shownPly() - 1),
        }),
        h(StepButton, {
          label: t("game.review.forward"),
          icon: "forward",
          atEnd: ply === moves.length,
          onClick: () => go(shownPly() + 1),
        }),
      ),
    ),
    h(
      "div",
      { class: `verdict small ${moves[ply]?.judgement ?? ""}` },
      h("p", null, h("strong", null, headline)),
      h("p", null, detail),
    ),
    h(Graph, { review, ply, choose: view }),
    h(
      "p",
      { class: "row graph-key muted", "aria-hidden": "true" },
      Object.keys(signs)
        .filter((judgement) => !exact || judgement !== "inaccuracy")
        .map((judgement) => h("span", { class: judgement }, judgementInWords(judgement))),
    ),
    turn
      ? h(
          "button",
          { class: "quiet turning-point", onClick: () => show(turn) },
          t(sides[turn.side].turn, { ply: turn.ply, move: turn.move }),
        )
      : h("p", { class: "muted small" }, t("game.review.noTurn")),
    mistakes,
    h("p", { class: "muted small" }, t(exact ? "game.review.exact" : "game.review.estimated")),
  ];
}
