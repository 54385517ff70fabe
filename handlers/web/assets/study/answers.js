// What the server says of a line. Each answer is kept under its question, so a late one can't pass for another's.
import { api, pause } from "../lib/api.js";
import { useEffect, useMemo, useState } from "../lib/view.js";

/** @import { Study } from "./lines.js" */

const mostAnswers = 300;

/** A line as `replay` and `review` take it. @param {Study} study @param {string[]} moves */
export const recordOf = ({ variant, rules, start }, moves) => ({
  variant: variant.id,
  rules,
  setup: variant.setup,
  position: start,
  record: moves.join(" "),
});

/** @param {Schemas["ReplayRequest"]} body */
export const replay = (body) => api("post", "/v1/replay", { body });

/**
 * Asks one question at a time, and only the latest, so that stepping through a game doesn't flood the server.
 * @template Question, Answer
 * @param {(question: Question) => Promise<Answer>} ask
 * @param {Question | undefined} question
 * @param {number} delay for how many milliseconds the question must stand before it is asked
 * @returns {{value?: Answer, error?: unknown, retry: () => void}}
 */
export function useAnswer(ask, question, delay) {
  const [, redraw] = useState({});
  const own = useMemo(() => ({ answers: new Map(), queue: Promise.resolve() }), []);
  const { answers } = own;
  const key = JSON.stringify(question);
  const known = answers.get(key);

  useEffect(() => {
    if (question === undefined) return;
    // A failure is shown until the question changes, and then it deserves another try.
    if (known) return () => void (known.error && answers.delete(key));
    let wanted = true;
    own.queue = Promise.all([own.queue, pause(delay)]).then(async () => {
      if (!wanted || answers.has(key)) return;
      try {
        answers.set(key, { value: await ask(question) });
      } catch (error) {
        if (wanted) answers.set(key, { error });
      }
      if (answers.size > mostAnswers) answers.delete(answers.keys().next().value);
      redraw({});
    });
    return () => {
      wanted = false;
    };
  }, [key, known]);

  function retry() {
    answers.delete(key);
    redraw({});
  }
  return { ...known, retry };
}
