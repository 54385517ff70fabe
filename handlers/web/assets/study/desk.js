// A study on the board, with the parts that speak of the position on show.
import { describeMove } from "../board/position.js";
import { MoveList } from "../game/history.js";
import { api } from "../lib/api.js";
import { Button } from "../lib/controls.js";
import { announce } from "../lib/feedback.js";
import { CopyField, ShareLink } from "../lib/share.js";
import { soundMove } from "../lib/sound.js";
import { forget, recall, remember } from "../lib/storage.js";
import { t } from "../lib/text.js";
import { h, useMemo, useState } from "../lib/view.js";
import { ownRulesInWords, resultInWords } from "../lib/words.js";
import { detailsOf, outcomeInWords, playersOf } from "./about.js";
import { addressOf } from "./address.js";
import { recordOf, replay, useAnswer } from "./answers.js";
import { StudyBoard } from "./board.js";
import { at, backOnMainLine, emptyStudy, lineOf, positionsOf, sharedMoves, withMove } from "./lines.js";
import { PlayOn } from "./play-on.js";
import { LineReview, useReview } from "./review.js";
import { Failure, WorthList, WorthMarks, worthsOf } from "./worth.js";

/** @import { Study } from "./lines.js" */
/** @typedef {{now: () => Study, change: (study: Study) => void}} Desk `now` is never a render behind */

const replayDelay = 50;
const analysisDelay = 200;
/** A longer link makes a code too fine to scan. */
const longestCode = 600;
const movesNamingTry = 4;

/** @param {Schemas["AnalysisRequest"]} body */
const analyse = (body) => api("post", "/v1/analysis", { body });

/** A draw is told with its reason, which the board doesn't show. @param {Schemas["Result"]} result */
const endInWords = (result) =>
  result.winner ? outcomeInWords(result.winner) : resultInWords(/** @type {Game} */ ({ result }));

/** @param {Desk & {variants: Variant[], begin: (study: Study) => void}} props */
export function StudyDesk({ variants, begin, ...desk }) {
  const { now, change } = desk;
  const study = now();
  const { variant, rules, start, lines, current, ply } = study;
  const line = lineOf(study);
  const positions = useMemo(() => positionsOf(study), [line]);
  const position = positions[ply];
  const played = line.slice(0, ply);

  const [weighing, setWeighing] = useState(!recall("hide-worth"));
  const ruling = useAnswer(replay, recordOf(study, played), replayDelay);
  const question = { variant: variant.id, rules, setup: variant.setup, position: start, moves: played };
  const analysis = useAnswer(analyse, weighing ? question : undefined, analysisDelay);
  const worths = analysis.value && worthsOf(analysis.value, position.turn);
  const review = useReview(desk);
  const { legal_moves: legalMoves, result } = ruling.value ?? {};
  const end = result ? endInWords(result) : "";

  /** @param {string} move */
  function play(move) {
    if (now() !== study) return; // a second tap, on a position that has gone
    change(withMove(study, move));
    soundMove(move.includes("x"));
    announce(t("game.history.move", { ply: ply + 1, description: describeMove(variant, position.turn, move) }));
  }

  /** @param {boolean} shown */
  function showWorth(shown) {
    if (shown) forget("hide-worth");
    else remember("hide-worth", "yes");
    setWeighing(shown);
  }

  const untouched = !start && !study.about && !lines[0].length;
  const view = { position, lastMove: played.at(-1), legalMoves, hint: review.review?.moves[ply]?.better_move };
  return h(
    "div",
    { class: `table${current ? " elsewhere" : ""}${review.review ? " reviewing" : ""}` },
    h(
      StudyBoard,
      { variant, view, ply, play, capturesToWin: rules.captures_to_win },
      worths && h(WorthMarks, { variant, worths }),
    ),
    h(
      "div",
      { class: "table-panel" },
      h(
        "section",
        { class: "card part study-status", "aria-label": t("game.status") },
        h(
          "div",
          { class: "part-head" },
          h(
            "p",
            { class: "prompt-title" },
            h("span", { role: "status" }, end),
            !end && t(position.turn === "tigers" ? "study.turn.tigers" : "study.turn.goats"),
          ),
          current > 0 && h(Button, { onPress: () => goTo(desk, backOnMainLine(now())) }, t("study.lines.back")),
          untouched &&
            variants
              .filter((other) => other.id !== variant.id)
              .map((other) => h(Button, { onPress: () => begin(emptyStudy(other)) }, other.name)),
        ),
        Boolean(ruling.error) && h(Failure, { error: ruling.error, retry: ruling.retry }),
      ),
      h(MoveList, {
        variant,
        moves: line.map((move, index) => ({ ply: index + 1, side: positions[index].turn, move })),
        lastPly: line.length,
        shownPly: () => now().ply,
        view: (ply) => change(at(now(), ply)),
        triedFrom: sharedMoves(line, lines[0]),
      }),
      h(Facts, { study }),
      lines.length > 1 && h(Tries, desk),
      line.length > 0 && h(LineReview, { desk, ...review }),
      h(WorthList, { shown: weighing, show: showWorth, worths, answer: analysis, play }),
      h(PlayOn, { study, turn: position.turn, ruling: ruling.value }),
      h(Share, { study }),
    ),
  );
}

/** @param {{study: Study}} props */
const Facts = ({ study: { variant, rules, start, about } }) =>
  h(
    "div",
    { class: "study-about small" },
    about && h("p", null, playersOf(about)),
    h("p", { class: "muted" }, [variant.name, about && detailsOf(about)].filter(Boolean).join(" · ")),
    ownRulesInWords(variant, rules, start).map((rule) => h("p", { class: "muted" }, rule)),
  );

/** Changes the line, and says where the board now is. @param {Desk} desk @param {Study} study */
function goTo({ change }, study) {
  const { variant, ply } = study;
  change(study);
  const description = ply && describeMove(variant, positionsOf(study)[ply - 1].turn, lineOf(study)[ply - 1]);
  announce(description ? t("game.history.move", { ply, description }) : t("game.history.start"));
  document.querySelector(".table-board")?.scrollIntoView({ block: "nearest" });
}

/** @param {Desk} desk */
function Tries(desk) {
  const { lines, current } = desk.now();
  const items = lines.slice(1).map((line, index) => {
    const from = sharedMoves(line, lines[0]);
    const own = line.slice(from);
    const moves = (own.length > movesNamingTry ? [...own.slice(0, movesNamingTry - 1), "…", own.at(-1)] : own).join(
      " ",
    );
    return h(
      "li",
      null,
      h(
        "button",
        { "aria-current": index + 1 === current, onClick: () => goTo(desk, at(desk.now(), line.length, index + 1)) },
        t("study.lines.from", { ply: from + 1, moves }),
      ),
    );
  });
  return h(
    "section",
    { class: "card part", "aria-label": t("study.lines.title") },
    h("h2", null, t("study.lines.title")),
    h("ul", { class: "plain-list study-tries small" }, items),
  );
}

/** @param {{study: Study}} props */
function Share({ study }) {
  const [open, setOpen] = useState(false);
  const url = location.origin + addressOf(study);
  const label = t("study.link");
  return h(
    "details",
    {
      class: "card study-fold",
      onToggle: (/** @type {EventAt<HTMLDetailsElement>} */ event) => setOpen(event.currentTarget.open),
    },
    h("summary", null, t("common.share.share")),
    open &&
      (url.length > longestCode
        ? h(CopyField, { label, value: url, copyLabel: t("common.share.copyLink") })
        : h(ShareLink, { label, url })),
  );
}
