// A puzzle on the board, with its task, the verdict on each move, and help.
import { layOut } from "../board/layout.js";
import { MoveList } from "../game/history.js";
import { Button } from "../lib/controls.js";
import { announce } from "../lib/feedback.js";
import { useRefresh } from "../lib/refresh.js";
import { ShareLink } from "../lib/share.js";
import { soundMove } from "../lib/sound.js";
import { formatDate, t } from "../lib/text.js";
import { serverNow } from "../lib/time.js";
import { h, useCallback, useLayoutEffect, useRef, useState } from "../lib/view.js";
import { addressOf } from "../study/address.js";
import { StudyBoard } from "../study/board.js";
import { emptyStudy, positionsOf } from "../study/lines.js";
import { Failure } from "../study/worth.js";
import { useAttempt } from "./attempt.js";
import { More, NextButton } from "./more.js";
import { solvedIds } from "./solved.js";
import { sideOf, statusOf } from "./words.js";

/** @typedef {Schemas["Puzzle"]} Puzzle */

const dayCheckInterval = 30_000;

/** @param {{puzzle: Puzzle, variants: Variant[]}} props */
export function PuzzleDesk({ puzzle, variants }) {
  const variant = /** @type {Variant} */ (variants.find(({ id }) => id === puzzle.variant));
  const attempt = useAttempt(puzzle);
  const { line, legalMoves, trying, hint, end, ply } = attempt.now();
  const played = trying ? [...line, trying] : line.slice(0, ply);
  const study = { ...emptyStudy(variant), start: puzzle.position, lines: [trying ? played : line], ply };
  const lastMove = played.at(-1);
  const view = { position: positionsOf(study)[played.length], lastMove, legalMoves: trying ? [] : legalMoves };

  const heard = useRef(played.length);
  useLayoutEffect(() => {
    if (lastMove && !end && played.length > heard.current) soundMove(lastMove.includes("x"));
    heard.current = played.length;
  }, [played.length]);

  return h(
    "div",
    { class: "table puzzle" },
    h(Task, { puzzle, variant }),
    h(
      StudyBoard,
      { variant, view, ply: played.length, play: attempt.play, capturesToWin: study.rules.captures_to_win },
      hint && h(HintRings, { variant, points: hint }),
    ),
    h(
      "div",
      { class: "table-panel" },
      h(Status, { puzzle, variant, attempt }),
      puzzle.date && h(NewDay, { date: puzzle.date }),
      end &&
        h(MoveList, {
          variant,
          moves: line.map((move, index) => ({ ply: index + 1, side: sideOf(puzzle, index), move })),
          lastPly: line.length,
          shownPly: () => attempt.now().ply,
          view: (ply) => attempt.view(ply, true),
        }),
      h(More, { puzzle, variants }),
      h("a", { class: "button", href: addressOf(study) }, t("puzzles.study")),
      h(
        "details",
        { class: "card study-fold" },
        h("summary", null, t("common.share.share")),
        h(ShareLink, { label: t("puzzles.link"), url: `${location.origin}/puzzles/${puzzle.id}` }),
      ),
    ),
  );
}

/** It takes the focus, as the button that led here has gone. @param {{puzzle: Puzzle, variant: Variant}} props */
function Task({ puzzle: { id, side, win_in: count, date }, variant }) {
  const heading = useRef(/** @type {HTMLHeadingElement | null} */ (null));
  useLayoutEffect(() => heading.current?.focus({ preventScroll: true }), []);
  const day = date && t("puzzles.daily", { date: formatDate(date, "day", "UTC") });
  return h(
    "header",
    null,
    h(
      "h1",
      { ref: heading, tabIndex: -1 },
      t(side === "tigers" ? "puzzles.task.tigers" : "puzzles.task.goats", { count }),
    ),
    h(
      "p",
      { class: "muted small" },
      [variant.name, day].filter(Boolean).join(" · "),
      " ",
      solvedIds().includes(id) && h("span", { class: "badge gain" }, t("puzzles.solved")),
    ),
  );
}

/** @param {{variant: Variant, points: string[]}} props */
function HintRings({ variant, points }) {
  const { at, radius } = layOut(variant);
  return h(
    "svg",
    { class: "board worth-marks", viewBox: "0 0 100 100", "aria-hidden": "true" },
    points.map((point) => h("circle", { class: "mark-ring", cx: at[point].x, cy: at[point].y, r: radius * 1.08 })),
  );
}

/**
 * The buttons change their meaning at the end, and keep their places and the focus.
 * @param {{puzzle: Puzzle, variant: Variant, attempt: ReturnType<typeof useAttempt>}} props
 */
function Status({ puzzle, variant, attempt }) {
  const state = attempt.now();
  const { end, failed, ply, line } = state;
  const { words, verdict } = statusOf(variant, puzzle, state);
  useLayoutEffect(() => {
    if (!failed && !state.announced) announce(words);
  }, [state]);
  const atEnd = ply === line.length;
  /** @param {string} label @param {() => unknown} onPress */
  const button = (label, onPress, disabled = false) => h(Button, { guarded: true, disabled, onPress }, label);
  return h(
    "section",
    { class: "card part", "aria-label": t("game.status"), "data-verdict": verdict },
    h(
      "div",
      { class: "puzzle-words" },
      failed ? h(Failure, { error: failed.error, retry: () => attempt.play(failed.move) }) : h("p", null, words),
    ),
    h(
      "div",
      { class: "puzzle-buttons" },
      end ? button(t("puzzles.again"), attempt.restart) : button(t("learn.hint.button"), () => attempt.reveal("hint")),
      end
        ? button(t("game.history.next"), () => attempt.view(attempt.now().ply + 1), atEnd)
        : button(t("puzzles.solution"), () => attempt.reveal("solution")),
      h(NextButton, { puzzle, primary: Boolean(end) && atEnd }),
    ),
  );
}

/** At midnight the puzzle on the board stays, and the new one is offered. @param {{date: string}} props */
function NewDay({ date }) {
  const today = () => new Date(serverNow()).toISOString().slice(0, 10);
  const [day, setDay] = useState(date);
  useRefresh(
    useCallback(async () => setDay(today()), []),
    dayCheckInterval,
  );
  return h(
    "p",
    { class: "notice", role: "status" },
    day > date && [t("puzzles.newDay"), " ", h("a", { href: location.pathname + location.search }, t("puzzles.today"))],
  );
}
