// Setting up a position by tapping. The server says whether it is a possible one.
import { h as element, svg } from "../board/elements.js";
import { entryOf } from "../board/entry.js";
import { layOut } from "../board/layout.js";
import { createPieces } from "../board/pieces.js";
import { createPoints } from "../board/points.js";
import { animalAt, describeStock, readPosition, usualStart } from "../board/position.js";
import { surface } from "../board/surface.js";
import { RuleField, selectField } from "../home/fields.js";
import { Button, Form } from "../lib/controls.js";
import { announce } from "../lib/feedback.js";
import { problemText, t } from "../lib/text.js";
import { h, useLayoutEffect, useMemo, useRef, useState } from "../lib/view.js";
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
  const letters = variant.points.map(({ name }) => animalAt(position, name)?.[0].toUpperCase() ?? "X");
  const rows = variant.start_position.split(" ")[0].replace(/\w/g, () => letters.shift() ?? "");
  return `${rows} ${turn[0]} @${Math.max(variant.goats - goats.length - captured, 0)} c${captured}`;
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

  /** @param {string} name @param {unknown} value */
  function chooseRule(name, value) {
    const chosen = { ...rules, [name]: value };
    // An untouched board follows the rules, which may keep the tigers in hand.
    const untouched = text === usualStart(variant, rules);
    const captured = Math.min(position.captured, chosen.captures_to_win - 1);
    const next = untouched ? readPosition(variant, usualStart(variant, chosen)) : { ...position, captured };
    setDraft({ variant, rules: chosen, position: next });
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
      const read = await replay({ variant: variant.id, rules, position: text, record: "" });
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
    h("div", { class: "table-play" }, h(Editor, { key: variant.id, variant, position, tap })),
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
            variant.options.map((option) =>
              h(RuleField, {
                option,
                value: Reflect.get(rules, option.name),
                change: (value) => chooseRule(option.name, value),
              }),
            ),
          ),
        ),
      h("p", { class: "muted small" }, describeStock(readPosition(variant, text))),
      h(Button, { class: "primary" }, t("study.setup.submit")),
      failure && h("p", { class: "failure", role: "alert" }, failure),
    ),
  );
}

/** A board on which every point can be pressed. @param {{variant: Variant, position: Position, tap: (point: string) => void}} props */
function Editor({ variant, position, tap }) {
  const holder = useRef(/** @type {HTMLDivElement | null} */ (null));
  const onTap = useRef(tap);
  onTap.current = tap;
  const { board, pieces, points } = useMemo(() => {
    const layout = layOut(variant);
    const pieces = createPieces(layout);
    const points = createPoints(layout, (point) => onTap.current(point));
    const board = element(
      "div",
      { class: "board", role: "group", "aria-label": t("board.name", { variant: variant.name }) },
      svg(
        "svg",
        { class: "board-picture", viewBox: "0 0 100 100", "aria-hidden": "true" },
        surface(layout),
        pieces.element,
      ),
      points.elements,
    );
    return { board, pieces, points };
  }, []);
  useLayoutEffect(() => holder.current?.append(board), []);
  useLayoutEffect(() => {
    const everywhere = variant.points.map(({ name }) => name);
    pieces.arrange(position);
    points.update(entryOf(variant, position, everywhere, []));
  }, [position]);
  return h("div", { ref: holder, class: "table-board" });
}
