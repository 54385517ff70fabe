// The review of the line on show. It is asked for, as it takes the server seconds, and kept while other moves are tried.
import { Report, reviewTimeout } from "../game/review.js";
import { api } from "../lib/api.js";
import { Button } from "../lib/controls.js";
import { announce } from "../lib/feedback.js";
import { problemText, t } from "../lib/text.js";
import { h, useState } from "../lib/view.js";
import { recordOf } from "./answers.js";
import { at, lineOf } from "./lines.js";

/** @import { Desk } from "./desk.js" */
/** @typedef {{review?: Schemas["Review"], error?: unknown, working?: boolean}} Progress */

/** @param {Desk} desk */
export function useReview({ now, change }) {
  const [byLine, setByLine] = useState(/** @type {Map<string, Progress>} */ (new Map()));
  const study = now();
  const line = lineOf(study);
  const key = line.join();
  const note = (/** @type {Progress} */ progress) => setByLine((before) => new Map(before).set(key, progress));

  async function load() {
    note({ working: true });
    announce(t("game.review.wait"));
    try {
      const body = recordOf(study, line);
      const review = await api("post", "/v1/review", { body, question: true, timeout: reviewTimeout });
      note({ review });
      // Whoever has stepped on meanwhile stays where they are.
      if (now() !== study) return;
      if (review.turning_point) change(at(study, review.turning_point - 1));
      scrollTo(0, 0);
    } catch (error) {
      note({ error });
    }
  }
  return { ...byLine.get(key), load };
}

/** @param {{desk: Desk} & ReturnType<typeof useReview>} props */
export const LineReview = ({ desk: { now, change }, review, error, working, load }) =>
  h(
    "section",
    { class: "card part review", "aria-label": t("game.review.heading") },
    review
      ? h(Report, { review, shownPly: () => now().ply, view: (ply) => change(at(now(), ply)) })
      : h(
          Button,
          { disabled: working, onPress: () => void load() },
          t(working ? "game.review.working" : "game.review.button"),
        ),
    Boolean(error) && h("p", { class: "failure small", role: "alert" }, problemText(error)),
  );
