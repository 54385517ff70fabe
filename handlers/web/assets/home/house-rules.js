// House rules: a preset, or one's own tigers, goats and target. The server says whether they are possible.
import { Editor } from "../board/editor.js";
import { readPosition } from "../board/position.js";
import { ApiError } from "../lib/api.js";
import { announce } from "../lib/feedback.js";
import { withSetup } from "../lib/setup.js";
import { problemText, t } from "../lib/text.js";
import { h, useId } from "../lib/view.js";
import { replay, useAnswer } from "../study/answers.js";
import { selectField } from "./fields.js";
import { sameRules } from "./solved.js";

/** @import { RuleSet } from "./rule-fields.js" */
/** @typedef {{variant: Variant, house: NonNullable<Variant["house_rules"]>, change: (ruleSet: RuleSet) => void}} Props */

const tappingPause = 300;

/** @param {Props & {ruleSet: RuleSet}} props */
export function HouseRules({ ruleSet: { rules, setup }, ...props }) {
  const { variant, house, change } = props;
  const shown = house.presets.find(
    (preset) =>
      sameRules(preset.rules, rules) &&
      preset.setup.goats === setup?.goats &&
      preset.setup.tigers.join() === setup.tigers.join(),
  );

  /** @param {string} choice */
  function choose(choice) {
    const preset = house.presets.find(({ id }) => id === choice);
    if (preset) return change({ rules: preset.rules, setup: preset.setup });
    const target = setup ? variant.default_rules.captures_to_win : rules.captures_to_win;
    change({ rules: { ...rules, captures_to_win: target }, setup: choice ? house.default_setup : undefined });
  }

  const choices = {
    "": t("home.house.none"),
    ...Object.fromEntries(house.presets.map(({ id, name }) => [id, name])),
    own: t("home.house.own"),
  };
  return h(
    "div",
    { class: "stack house-rules" },
    selectField(t("home.house.title"), choices, shown?.id ?? (setup ? "own" : ""), choose),
    setup && h(SetupFields, { ...props, rules, setup }),
  );
}

/** @param {Props & Required<RuleSet>} props */
function SetupFields({ variant, house, rules, setup, change }) {
  const { error } = useAnswer(replay, { variant: variant.id, rules, setup, record: "" }, tappingPause);
  const fault = error instanceof ApiError ? error.problem.errors?.[0]?.pointer : undefined;
  const refusalAt = (/** @type {string} */ pointer) => (fault?.startsWith(pointer) ? problemText(error) : "");
  const played = withSetup(variant, setup);

  /** @param {string} point */
  function tap(point) {
    const had = setup.tigers.includes(point);
    const names = variant.points.map(({ name }) => name);
    const tigers = names.filter((name) => (name === point ? !had : setup.tigers.includes(name)));
    change({ rules, setup: { ...setup, tigers } });
    announce(t(had ? "board.point.empty" : "board.move.tigerPlaced", { point }));
  }

  /** @param {number} goats */
  const chooseGoats = (goats) =>
    change({
      rules: { ...rules, captures_to_win: Math.min(rules.captures_to_win, goats) },
      setup: { ...setup, goats },
    });

  return [
    h("p", { class: "muted small" }, t(rules.tigers_start === "on-board" ? "home.house.tap" : "home.house.tapToCount")),
    h(
      "div",
      null,
      h(Editor, { variant, position: readPosition(played, played.start_position), tap, label: t("home.house.board") }),
      h(Refusal, { text: refusalAt("/setup/tigers") }),
    ),
    h(CountField, {
      label: t("home.house.goats"),
      range: [house.min_goats, house.max_pieces - 1],
      value: setup.goats,
      change: chooseGoats,
      refusal: refusalAt("/setup/goats"),
    }),
    h(CountField, {
      label: t("home.rule.captures"),
      range: [1, setup.goats],
      value: rules.captures_to_win,
      change: (target) => change({ setup, rules: { ...rules, captures_to_win: target } }),
      refusal: refusalAt("/rules/captures_to_win"),
    }),
  ];
}

/** @param {{text: string, id?: string}} props */
const Refusal = ({ text, id }) => h("p", { id, class: "failure small", "aria-live": "polite" }, text);

/** @param {{label: string, range: number[], value: number, change: (count: number) => void, refusal: string}} props */
function CountField({ label, range: [least, most], value, change, refusal }) {
  const id = useId();
  const select = h(
    "select",
    {
      value,
      "aria-invalid": Boolean(refusal),
      "aria-describedby": id,
      onChange: (/** @type {EventAt<HTMLSelectElement>} */ event) => change(Number(event.currentTarget.value)),
    },
    Array.from({ length: most - least + 1 }, (_, index) => h("option", { value: least + index }, least + index)),
  );
  return h("div", null, h("label", { class: "field" }, label, select), h(Refusal, { id, text: refusal }));
}
