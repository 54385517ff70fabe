// How to play. Counts and options come from the server, so they can't drift from the games.

import { exercises } from "../learn/exercises.js";
import { Practice } from "../learn/practice.js";
import { useLoad } from "../lib/api.js";
import { Loaded } from "../lib/controls.js";
import { Picture } from "../lib/picture.js";
import { SoundSwitch } from "../lib/sound.js";
import { listInWords, t } from "../lib/text.js";
import { variantsAtHand } from "../lib/variants.js";
import { h } from "../lib/view.js";

/** @import { VNode } from "../lib/view.js" */

async function bothGames() {
  const items = await variantsAtHand();
  const [square, triangle] = ["bagh-chal", "puli-meka"].map((id) => items.find((variant) => variant.id === id));
  if (!square || !triangle) throw new Error(t("rules.otherGames"));
  return [square, triangle];
}

export function Screen() {
  document.title = t("shell.pageTitle", { title: t("rules.title") });
  return h(
    "article",
    { class: "home guide" },
    h("header", { class: "hero" }, h("h1", null, t("rules.title")), h("p", { class: "muted" }, t("rules.lead"))),
    h(Loaded, { load: useLoad(bothGames) }, (/** @type {Variant[]} */ [square, triangle]) => [
      basics(square),
      h(SoundSwitch, null),
      chapter(
        t("rules.boards.title"),
        board(square, t("rules.boards.square")),
        board(triangle, t("rules.boards.triangle")),
      ),
      puliMekaOptions(triangle),
      endings(triangle),
    ]),
    h("footer", null, h("a", { class: "button primary", href: "/" }, t("rules.start"))),
  );
}

/**
 * @param {string} title
 * @param {VNode} board
 * @param {...string} paragraphs
 */
const lesson = (title, board, ...paragraphs) =>
  h(
    "div",
    { class: "card lesson" },
    h(
      "div",
      { class: "stack" },
      h("h3", null, title),
      paragraphs.map((text) => h("p", null, text)),
    ),
    board,
  );

/** @param {string} title @param {...VNode} cards */
const chapter = (title, ...cards) =>
  h("section", { class: "stack" }, h("h2", null, title), h("div", { class: "lessons" }, cards));

/** @param {string} title @param {[string, string][]} entries */
const glossary = (title, entries) =>
  h(
    "div",
    { class: "card stack" },
    h("h3", null, title),
    h(
      "dl",
      null,
      entries.flatMap(([term, text]) => [h("dt", null, term), h("dd", null, text)]),
    ),
  );

/** @param {Variant} variant */
const basics = (variant) =>
  chapter(
    t("rules.basics"),
    lesson(
      t("rules.place.title"),
      h(Practice, { variant, exercise: exercises.place }),
      t("rules.place.text"),
      t("rules.place.more"),
    ),
    lesson(
      t("rules.step.title"),
      h(Practice, { variant, exercise: exercises.step }),
      t("rules.step.text"),
      t("rules.step.more"),
    ),
    lesson(
      t("rules.jump.title"),
      h(Practice, { variant, exercise: exercises.jump }),
      t("rules.jump.text"),
      t("rules.jump.more"),
    ),
    lesson(
      t("rules.trap.title"),
      h(Practice, { variant, exercise: exercises.trap }),
      t("rules.trap.text"),
      t("rules.trap.more"),
    ),
  );

/** @param {Variant} variant @param {string} text */
function board(variant, text) {
  const { name, tigers, goats, default_rules: rules } = variant;
  return lesson(
    name,
    h(Picture, {
      variant,
      position: variant.start_position,
      label: t("rules.boards.picture", { variant: name }),
      class: "lesson-picture",
    }),
    t("rules.boards.sizes", { tigers, goats, captures: rules.captures_to_win }),
    text,
  );
}

/** @param {Variant} variant */
function puliMekaOptions(variant) {
  const targets = variant.options.find(({ name }) => name === "captures_to_win")?.values.map(Number) ?? [];
  const choices = listInWords(targets.sort((a, b) => a - b).map(String), "disjunction");
  return chapter(
    t("rules.options.title", { variant: variant.name }),
    lesson(
      t("home.rule.multiJump"),
      h(Practice, { variant, exercise: exercises.chain }),
      t("rules.chain.text"),
      t("rules.chain.more"),
    ),
    glossary(t("rules.options.others"), [
      [t("home.rule.captures"), t("rules.options.captures", { choices })],
      [t("rules.options.oneAtATime"), t("rules.options.oneAtATimeText")],
      [t("home.rule.compulsory"), t("rules.options.compulsory")],
      [t("home.house.title"), t("rules.options.house")],
    ]),
  );
}

/** @param {Variant} triangle */
const endings = ({ name, no_capture_limit: count }) =>
  chapter(
    t("rules.endings.title"),
    glossary(t("rules.endings.loss"), [
      [t("rules.endings.blocked"), t("rules.endings.blockedText")],
      [t("rules.endings.time"), t("rules.endings.timeText")],
      [t("rules.endings.resigning"), t("rules.endings.resigningText")],
    ]),
    glossary(t("rules.endings.draw"), [
      [t("rules.endings.repetition"), t("rules.endings.repetitionText")],
      [t("rules.endings.noCaptures"), t("rules.endings.noCapturesText", { variant: name, count })],
      [t("rules.endings.agreement"), t("rules.endings.agreementText")],
      [t("rules.endings.limit"), t("rules.endings.limitText")],
    ]),
  );
