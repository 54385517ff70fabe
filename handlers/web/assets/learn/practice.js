// A small board with one thing to try on it. It needs no server.
import { createBoard } from "../board/board.js";
import { describeMove, readPosition } from "../board/position.js";
import { positionAfter } from "../game/move.js";
import { Button } from "../lib/controls.js";
import { announce } from "../lib/feedback.js";
import { soundMove } from "../lib/sound.js";
import { t } from "../lib/text.js";
import { h, useId, useLayoutEffect, useMemo, useRef, useState } from "../lib/view.js";
import { about, movesIn, refusalInWords } from "./exercises.js";
import { hintInWords } from "./hint.js";

/** @typedef {{move?: string, arrow?: string, words?: string, verdict?: "right" | "wrong"}} Attempt */

/** @param {{variant: Variant, exercise: import("./exercises.js").Exercise}} props */
export function Practice({ variant, exercise }) {
  const rules = { ...variant.default_rules, ...exercise.rules };
  const start = readPosition(variant, exercise.position);
  const [{ move, arrow, words, verdict }, setAttempt] = useState(/** @type {Attempt} */ ({}));
  const holder = useRef(/** @type {HTMLDivElement | null} */ (null));
  const id = useId();

  /** @param {string} move */
  function onMove(move) {
    const fault = exercise.fault(move, movesIn(variant, rules, positionAfter(variant, start, move)));
    const words = fault ? about(fault.key, fault.move) : t(exercise.right);
    setAttempt({ move, words, arrow: fault?.shown ? fault.move : undefined, verdict: fault ? "wrong" : "right" });
    soundMove(move.includes("x"));
    announce(`${describeMove(variant, start.turn, move)} ${words}`);
  }

  /** @param {Attempt & {words: string}} attempt */
  function tell(attempt) {
    setAttempt(attempt);
    announce(attempt.words);
  }

  const board = useMemo(
    () =>
      createBoard(variant, {
        onMove,
        onChain: (chain) => chain && setAttempt({}),
        onRefused: (...press) => tell({ words: refusalInWords(variant, ...press), verdict: "wrong" }),
      }),
    [],
  );
  useLayoutEffect(() => {
    board.element.setAttribute("aria-describedby", id);
    holder.current?.append(board.element);
  }, []);
  useLayoutEffect(() => {
    if (move) board.show({ position: positionAfter(variant, start, move), lastMove: move, animate: true, hint: arrow });
    else board.show({ position: start, legalMoves: movesIn(variant, rules, start), hint: arrow });
  }, [move, arrow]);

  function again() {
    setAttempt({});
    board.focus();
  }
  const hint = () => tell({ arrow: exercise.solution, words: hintInWords(exercise.solution) });

  return h(
    "div",
    { class: "practice" },
    h("p", { id, class: "practice-task" }, about(exercise.task, exercise.solution)),
    h("div", { ref: holder }),
    h(
      "div",
      { class: "practice-verdict", "data-verdict": verdict },
      h("p", null, words),
      h(Button, { onPress: move ? again : hint }, t(move ? "common.retry" : "learn.hint.button")),
    ),
  );
}
