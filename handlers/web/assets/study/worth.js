// Each move's worth to the side that would play it: as marks on the board, and as a list.
import { distance, layOut } from "../board/layout.js";
import { pathOf } from "../board/position.js";
import { Button } from "../lib/controls.js";
import { locale, problemText, t } from "../lib/text.js";
import { h, useMemo } from "../lib/view.js";

/** @typedef {ReturnType<typeof worthsOf>} Worths */

/** The score of one goat, and the loss from which a review speaks of a mistake. */
const goat = 100;
const mistake = 90;
/** The score of a win that isn't proven, as when a repetition may spoil it. */
const likelyWin = 3000;
/** How far a mark may lie before the end of its move, in hundredths of the board. */
const furthestBack = 9;

const leads = new Intl.NumberFormat(locale, {
  minimumFractionDigits: 1,
  maximumFractionDigits: 1,
  signDisplay: "exceptZero",
  numberingSystem: "latn",
});

const proofs = {
  wins: { sign: "✓", key: "study.worth.wins" },
  draws: { sign: "=", key: "study.worth.draws" },
  loses: { sign: "✗", key: "study.worth.loses" },
};
const likely = {
  wins: { sign: "✓?", key: "study.worth.mayWin" },
  loses: { sign: "✗?", key: "study.worth.mayLose" },
};

/** The best first. @param {Schemas["Analysis"]} analysis @param {Side} side */
export const worthsOf = ({ moves }, side) =>
  moves.map(({ move, score, value }) => {
    const own = side === "tigers" ? 1 : -1;
    const loss = own * (moves[0].score - score);
    const proof = value && proofs[value === "draw" ? "draws" : value === side ? "wins" : "loses"];
    const verdict = proof ?? (Math.abs(score) >= likelyWin ? likely[own * score > 0 ? "wins" : "loses"] : undefined);
    const lead = leads.format((own * score) / goat);
    const bad = proof === proofs.loses || (proof !== proofs.wins && loss >= mistake);
    return {
      move,
      sign: verdict ? verdict.sign : lead,
      words: verdict ? t(verdict.key, { move }) : t("study.worth.estimate", { move, lead }),
      tone: bad ? "poor" : loss <= 0 ? "finest" : "fair",
    };
  });

/**
 * A placement's mark is on its point, and any other's on the last stretch of its way. Chains that end alike share the
 * best one's.
 * @param {{variant: Variant, worths: Worths}} props
 */
export function WorthMarks({ variant, worths }) {
  const { at, radius } = useMemo(() => layOut(variant), [variant]);
  const byStretch = new Map(worths.toReversed().map((worth) => [pathOf(worth.move).slice(-2).join(), worth]));
  const marks = [...byStretch].map(([stretch, { move, sign, tone }]) => {
    const [from, to = from] = stretch.split(",").map((point) => at[point]);
    const width = Math.max(5.2, 1.9 * sign.length + 1.4);
    const length = distance(from, to);
    // Clear of the piece that moves, or of the goat that it jumps.
    const room = length / (move.includes("x") ? 2 : 1) - radius - width / 2;
    const back = room > 0 ? Math.min(room, furthestBack) / length : 0;
    const [x, y] = [to.x + back * (from.x - to.x), to.y + back * (from.y - to.y)];
    return h(
      "g",
      { class: tone, transform: `translate(${x} ${y})`, "data-move": move },
      h("rect", { x: -width / 2, y: -2.5, width, height: 5, rx: 2.5 }),
      h("text", { dy: "0.35em" }, sign),
    );
  });
  return h("svg", { class: "worth-marks", viewBox: "0 0 100 100", "aria-hidden": "true" }, marks);
}

/** @param {{error: unknown, retry: () => void}} props */
export const Failure = ({ error, retry }) =>
  h(
    "div",
    { class: "row" },
    h("p", { class: "failure small", role: "alert" }, problemText(error)),
    h(Button, { onPress: retry }, t("common.retry")),
  );

/**
 * @param {object} props
 * @param {boolean} props.shown
 * @param {(shown: boolean) => void} props.show
 * @param {Worths} [props.worths]
 * @param {{error?: unknown, retry: () => void}} props.answer
 * @param {(move: string) => void} props.play
 */
export function WorthList({ shown, show, worths, answer: { error, retry }, play }) {
  const chips = worths?.map(({ move, sign, words, tone }) =>
    h(
      Button,
      { key: move, class: tone, onPress: () => play(move) },
      h("span", { "aria-hidden": "true" }, move, " ", h("b", null, sign)),
      h("span", { class: "visually-hidden" }, words),
    ),
  );
  return h(
    "section",
    { class: "card part", "aria-label": t("study.worth.show") },
    h(
      "label",
      { class: "tick" },
      h("input", { type: "checkbox", checked: shown, onChange: (event) => show(event.currentTarget.checked) }),
      t("study.worth.show"),
    ),
    shown && [
      h(
        "div",
        { class: "worth-list small" },
        error
          ? h(Failure, { error, retry })
          : chips?.length
            ? chips
            : h("p", { class: "muted" }, t(chips ? "home.position.over" : "study.worth.working")),
      ),
      h("p", { class: "muted small" }, t("study.worth.key")),
    ],
  );
}
