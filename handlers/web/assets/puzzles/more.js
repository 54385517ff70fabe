// The ways from one puzzle to another.
import { Button } from "../lib/controls.js";
import { toast } from "../lib/feedback.js";
import { go } from "../lib/navigation.js";
import { t } from "../lib/text.js";
import { h } from "../lib/view.js";
import { idAtOtherLength, nextId } from "./choice.js";
import { solvedIds } from "./solved.js";

/** @typedef {Schemas["Puzzle"]} Puzzle */

/** @param {string} variant */
const dailyLink = (variant) => `/puzzles?${new URLSearchParams({ variant })}`;

/** @param {Promise<string | undefined>} choice */
async function open(choice) {
  const from = location.href;
  const id = await choice;
  if (location.href !== from) return; // the player has gone elsewhere meanwhile
  if (id) go(`/puzzles/${id}`);
  else toast(t("puzzles.hardest"));
}

/** @param {{puzzle: Puzzle, primary: boolean}} props */
export const NextButton = ({ puzzle, primary }) =>
  h(
    Button,
    { class: primary ? "primary" : undefined, guarded: true, onPress: () => open(nextId(puzzle)) },
    t("puzzles.next"),
  );

/** @param {{puzzle: Puzzle, variants: Variant[]}} props */
export function More({ puzzle, variants }) {
  const count = solvedIds().length;
  /** @param {1 | -1} direction @param {string} label */
  const step = (direction, label) =>
    h(
      Button,
      {
        guarded: true,
        disabled: puzzle.win_in + direction < 1,
        onPress: () => open(idAtOtherLength(puzzle, direction)),
      },
      label,
    );
  return h(
    "section",
    { class: "card part", "aria-labelledby": "more-puzzles" },
    h("h2", { id: "more-puzzles" }, t("puzzles.more")),
    h(
      "div",
      { class: "row" },
      step(-1, t("puzzles.easier")),
      step(1, t("puzzles.harder")),
      variants.map(({ id, name }) => id !== puzzle.variant && h("a", { class: "button", href: dailyLink(id) }, name)),
      !puzzle.date && h("a", { class: "button", href: dailyLink(puzzle.variant) }, t("puzzles.today")),
    ),
    count > 0 && h("p", { class: "muted small" }, t("puzzles.count", { count })),
  );
}
