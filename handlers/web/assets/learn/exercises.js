// What the newcomer is asked to do on each small board, and what is said of a wrong try.
import { animalAt, pathOf } from "../board/position.js";
import { t } from "../lib/text.js";
import { captures, tigerSteps, waysFrom } from "./reach.js";

/** @import { Position } from "../board/position.js" */

/**
 * @typedef {object} Exercise
 * @property {string} position the goats place, or the tigers move
 * @property {Partial<Schemas["Rules"]>} [rules] where they aren't the variant's own
 * @property {string} task
 * @property {string} right
 * @property {string} solution one of them, for the hint
 * @property {(move: string, replies: string[]) => Fault | undefined} fault given the tigers' moves afterwards
 */

/** @typedef {{key: string, move?: string, shown?: boolean}} Fault `move` fills the sentence, and may be shown as an arrow */

/** @param {string} key @param {string | undefined} reply */
const refutedBy = (key, reply) => (reply ? { key, move: reply, shown: true } : undefined);

/** @satisfies {Record<string, Exercise>} */
export const exercises = {
  place: {
    position: "TXXXT/XXXXX/XXXXX/XXXXX/TXXXT g @20 c0",
    task: "learn.task.place",
    right: "learn.right.place",
    solution: "c1",
    fault: (_, replies) =>
      refutedBy(
        "learn.wrong.exposed",
        replies.find((move) => move.includes("x")),
      ),
  },
  step: {
    position: "XXXXT/XTXXX/XXXXG/XXXXX/TXGXT t @18 c0",
    task: "learn.task.step",
    right: "learn.right.step",
    solution: "b2-c3",
    fault: (move) => (move === "b2-c3" ? undefined : { key: "learn.wrong.elsewhere", move: "b2-c3" }),
  },
  jump: {
    position: "TGGXT/XGXXX/XXXXX/XXXXX/TXXXT t @17 c0",
    task: "learn.task.jump",
    right: "learn.right.jump",
    solution: "a1xc3",
    fault: (move) => (move.includes("x") ? undefined : { key: "learn.wrong.noCapture" }),
  },
  trap: {
    position: "TGGGT/GGXGG/GXXXG/GGXGG/TGGGT g @4 c0",
    task: "learn.task.trap",
    right: "learn.right.trap",
    solution: "c3",
    fault: (_, [reply]) => refutedBy("learn.wrong.escape", reply),
  },
  chain: {
    position: "T/XXGXXX/XXXGXX/TXXXXX/XXXT t @13 c0",
    rules: { multi_jump: true },
    task: "learn.task.chain",
    right: "learn.right.chain",
    solution: "c0xc2xe2",
    fault(move) {
      if (!move.includes("x")) return { key: "learn.wrong.noCapture" };
      return pathOf(move).length > 2 ? undefined : { key: "learn.wrong.stopped" };
    },
  },
};

/** A sentence that may name where a move starts and ends. @param {string} key */
export function about(key, move = "") {
  const path = pathOf(move);
  return t(key, { from: path[0], to: path.at(-1) });
}

/** @param {Variant} variant @param {Schemas["Rules"]} rules @param {Position} position */
export function movesIn(variant, rules, position) {
  if (position.turn === "goats")
    return variant.points.map(({ name }) => name).filter((name) => !animalAt(position, name));
  return [...captures(variant, rules, position).map(({ move }) => move), ...tigerSteps(variant, position)];
}

/**
 * Why the board didn't take a press.
 * @param {Variant} variant
 * @param {Position} position
 * @param {string} to
 * @param {string} [from] the chosen piece
 */
export function refusalInWords(variant, position, to, from) {
  if (position.turn === "goats") return t("learn.wrong.taken");
  if (!from) return t("learn.wrong.tigerFirst");
  const isGoat = (/** @type {string} */ point) => animalAt(position, point) === "goat";
  const way = waysFrom(variant, from).find(({ next, behind }) => isGoat(next) && [next, behind].includes(to));
  if (!way) return t(animalAt(position, to) ? "learn.wrong.taken" : "learn.wrong.noLine");
  return t(way.behind && !animalAt(position, way.behind) ? "learn.wrong.ontoGoat" : "learn.wrong.guarded");
}
