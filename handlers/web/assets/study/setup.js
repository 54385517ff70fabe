// Setting up a position by tapping. The server says whether it is a possible one.
import { Editor } from "../board/editor.js";
import { describeStock, readPosition, usualStart, writeRows } from "../board/position.js";
import { selectField } from "../home/fields.js";
import { Outlook, RuleFields } from "../home/rule-fields.js";
import { Button, Form } from "../lib/controls.js";
import { announce } from "../lib/feedback.js";
import { withSetup } from "../lib/setup.js";
import { problemText, t } from "../lib/text.js";
import { h, useLayoutEffect, useMemo, useState } from "../lib/view.js";
import { sideName } from "../lib/words.js";
import { emblem } from "../room/controls.js";
import { replay } from "./answers.js";
import { positionsOf } from "./lines.js";
import { studyOf } from "./sources.js";

/** @import { Position } from "../board/position.js" */
/** @import { Study } from "./lines.js" */

/** @type {Side[]} */
const sides = ["goats", "tigers"];

/** The goats that are neither on the board nor captured are in hand. @param {Variant} variant @param {Position} position */
function writePosition(variant, position) {
  const { goats, turn, captured } = position;
  return `${writeRows(variant, position)} ${turn[0]} @${Math.max(variant.goats - goats.length - captured, 0)} c${captured}`;
}

/** @param {{variants: Variant[], from: Study, onDone: (study: Study) => void}} props */
export function Setup({ variants, from, onDone }) {
  const [draft, setDraft] = useState(() => ({
    variant: from.variant,
    rules: from.rules,
    position: positionsOf(from)[from.ply],
  }));
  const [placing, setPlacing] = useState(sides[0]);
  const { variant, rules, position } = draft;
  const text = writePosition(variant, position);
  const untouched = text === usualStart(variant, rules);

  /** @param {Partial<Position>} changes */
  const change = (changes) => setDraft({ ...draft, position: { ...position, ...changes } });

  /** @param {string} point */
  function tap(point) {
    const without = (/** @type {Side} */ side) => position[side].filter((other) => other !== point);
    const pieces = { goats: without("goats"), tigers: without("tigers") };
    const removing = position[placing].includes(point);
    if (!removing) pieces[placing].push(point);
    change(pieces);
    const placed = placing === "tigers" ? "board.move.tigerPlaced" : "board.move.goatPlaced";
    announce(t(removing ? "board.point.empty" : placed, { point }));
  }

  /** @param {string} id */
  function chooseVariant(id) {
    const variant = variants.find((each) => each.id === id) ?? from.variant;
    setDraft({ variant, rules: variant.default_rules, position: readPosition(variant, variant.start_position) });
  }

  /** @param {import("../home/rule-fields.js").RuleSet} chosen */
  function chooseRules({ rules, setup }) {
    const played = withSetup(variant, setup);
    const captured = Math.min(position.captured, rules.captures_to_win - 1);
    // An untouched board follows the rules, which may move the tigers or keep them in hand.
    const next = untouched ? readPosition(played, usualStart(played, rules)) : { ...position, captured };
    setDraft({ variant: played, rules, position: next });
  }

  // An answer counts only while the board is still as it was sent.
  const [failure, setFailure] = useState("");
  const sent = useMemo(() => ({ stands: true }), [draft]);
  useLayoutEffect(() => {
    setFailure("");
    return () => {
      sent.stands = false;
    };
  }, [sent]);

  async function submit() {
    try {
      const read = await replay({ variant: variant.id, rules, setup: variant.setup, position: text, record: "" });
      if (!read.legal_moves.length) throw new Error(t("home.position.over"));
      if (sent.stands) onDone(studyOf(variants, read));
    } catch (error) {
      if (sent.stands) setFailure(problemText(error));
    }
  }

  /** @param {Side} side */
  const piece = (side) =>
    h(
      "label",
      null,
      h("input", { type: "radio", name: "piece", checked: side === placing, onChange: () => setPlacing(side) }),
      emblem(side),
      sideName(side),
    );
  const counts = Array.from({ length: Math.max(rules.captures_to_win, position.captured + 1) }, (_, count) => [
    count,
    String(count),
  ]);

  return h(
    "div",
    { class: "table" },
    h("div", { class: "table-play" }, h(Editor, { key: variant.id, class: "table-board", variant, position, tap })),
    h(
      Form,
      { class: "card stack study-setup", onSubmit: submit },
      h(
        "fieldset",
        { class: "side-choice" },
        h("legend", null, t("study.setup.piece")),
        h("div", null, sides.map(piece)),
      ),
      h(
        "div",
        { class: "study-pair" },
        h(Button, { onPress: () => change({ goats: [], tigers: [], captured: 0 }) }, t("study.setup.clear")),
        h(Button, { onPress: () => change(readPosition(variant, usualStart(variant, rules))) }, t("study.setup.usual")),
        selectField(
          t("study.setup.turn"),
          Object.fromEntries(sides.map((side) => [side, sideName(side)])),
          position.turn,
          (turn) => change({ turn }),
        ),
        selectField(t("study.setup.captured"), Object.fromEntries(counts), String(position.captured), (count) =>
          change({ captured: Number(count) }),
        ),
      ),
      selectField(
        t("study.setup.variant"),
        Object.fromEntries(variants.map(({ id, name }) => [id, name])),
        variant.id,
        chooseVariant,
      ),
      variant.options.length > 0 &&
        h(
          "details",
          null,
          h("summary", null, t("home.card.options")),
          h(
            "div",
            { class: "stack" },
            h(RuleFields, { variant, ruleSet: { rules, setup: variant.setup }, change: chooseRules }),
            untouched && h(Outlook, { variant, rules }),
          ),
        ),
      h("p", { class: "muted small" }, describeStock(readPosition(variant, text))),
      h(Button, { class: "primary" }, t("study.setup.submit")),
      failure && h("p", { class: "failure", role: "alert" }, failure),
    ),
  );
}
