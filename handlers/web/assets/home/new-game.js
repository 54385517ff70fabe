// A card for each variant, which makes a room in one tap and keeps its options one step away.

import { api } from "../lib/api.js";
import { Button } from "../lib/controls.js";
import { go } from "../lib/navigation.js";
import { Picture } from "../lib/picture.js";
import { token } from "../lib/session.js";
import { withSetup } from "../lib/setup.js";
import { listInWords, t } from "../lib/text.js";
import { clockLength, isLive } from "../lib/time.js";
import { h, useState } from "../lib/view.js";
import { clockInWords } from "../lib/words.js";
import { readReference } from "../players/names.js";
import { HandleNeeded, NameField, SideChoice } from "../room/controls.js";
import { allowsVacation, ClockChoice, dailyClock, usualClock } from "./clock-choice.js";
import { Tick } from "./fields.js";
import { LevelChoice, possibleLevels } from "./level-choice.js";
import { findNamed, OpponentField } from "./opponent-field.js";
import { PositionField } from "./position-field.js";
import { Outlook, RuleFields, usualRules } from "./rule-fields.js";

/** @import { Somebody } from "../players/names.js" */

/** The pictures show games under way, as a start has no goats. @type {Record<string, {origin: string, scene: string} | undefined>} */
const covers = {
  "bagh-chal": { origin: "home.card.nepal", scene: "TXGGT/XXXXG/GXTXG/GXXXX/GGXXT t @13 c0" },
  "puli-meka": { origin: "home.card.southIndia", scene: "T/GXTXXG/GXXXTG/GXXXXX/GXXG t @8 c0" },
};
const sides = { random: "home.summary.random", goats: "home.summary.goats", tigers: "home.summary.tigers" };

/** @param {Variant} variant */
const usualChoices = (variant) => ({
  side: /** @type {Schemas["SideChoice"]} */ ("random"),
  clock: usualClock,
  rated: false,
  vacation: true,
  ruleSet: usualRules(variant),
  position: "",
  takebacks: true,
  public: false,
  listed: false,
  opponent: "",
  name: "",
  level: "medium",
});
/** @typedef {ReturnType<typeof usualChoices>} Choices */

/**
 * What a rated game makes of the choices. They are kept as they were, for when it is unrated again.
 * @param {Variant} variant
 * @param {Choices} choices
 * @returns {Choices}
 */
const asRated = (variant, choices) => ({
  ...choices,
  clock: clockLength(choices.clock) ? choices.clock : dailyClock,
  ruleSet: usualRules(variant),
  position: "",
  takebacks: false,
  public: true,
});

/** @typedef {<Name extends keyof Choices>(name: Name) => (value: Choices[Name]) => void} Setter */

/**
 * @typedef {object} Opponents
 * @property {Somebody[]} [recent] to choose from
 * @property {Somebody} [rival] the one whom every game challenges
 */

/** While one button's game is being made, the others wait too. @param {{variants: Variant[]} & Opponents} props */
export function GameCards({ variants, ...opponents }) {
  const [busy, setBusy] = useState(false);
  /** @param {Schemas["CreateGameRequest"]} body */
  async function create(body) {
    setBusy(true);
    try {
      go(`/g/${(await api("post", "/v1/games", { body })).id}`);
    } finally {
      setBusy(false);
    }
  }
  const label = opponents.rival ? t("home.card.challenge", { name: opponents.rival.name }) : t("home.newGame");
  return h(
    "section",
    { class: "game-cards", "aria-label": label },
    variants.map((variant) => h(GameCard, { variant, busy, create, ...opponents })),
  );
}

/**
 * @param {{
 *   variant: Variant,
 *   busy: boolean,
 *   create: (body: Schemas["CreateGameRequest"]) => Promise<void>,
 * } & Opponents} props
 */
function GameCard({ variant, busy, create, recent = [], rival }) {
  const [chosen, setChoices] = useState(() => usualChoices(variant));
  const choices = chosen.rated ? asRated(variant, chosen) : chosen;
  /** @type {Setter} */
  const set = (name) => (value) => setChoices((before) => ({ ...before, [name]: value }));
  const { side, clock, ruleSet, rated } = choices;
  const played = withSetup(variant, ruleSet.setup);
  const opponent = rival?.id ?? readReference(choices.opponent);
  const opponentName = (rival ?? findNamed(recent, opponent))?.name ?? opponent;
  const listed = choices.listed && !opponent;
  const ownRules = variant.options.some((option) => Reflect.get(ruleSet.rules, option.name) !== option.default);
  const levels = possibleLevels(played, ruleSet.rules);
  const level = levels.includes(choices.level) ? choices.level : levels.at(-1);

  const terms = {
    variant: variant.id,
    side,
    rated,
    ...ruleSet,
    position: choices.position.trim() || undefined,
    ...clock,
    vacation: allowsVacation(clock) ? choices.vacation : undefined,
    takebacks: choices.takebacks,
    public: choices.public,
    name: (!token() && choices.name.trim()) || undefined,
  };
  // A short clock must not run while the creator is still away sending the link.
  const playFriend = () => create({ ...terms, listed, opponent: opponent || undefined, auto_start: !isLive(clock) });
  const findOpponent = () => create({ ...terms, listed, pair: true });
  const playComputer = () => create({ ...terms, computer: level });

  const summary = [
    rated ? t("home.summary.rated") : "",
    clockInWords(clock),
    t(sides[side]),
    ownRules || ruleSet.setup ? t("home.summary.ownRules") : "",
    terms.position ? t("home.summary.position") : "",
    choices.takebacks || rated ? "" : t("home.summary.noTakebacks"),
    choices.public && !rated ? t("home.summary.public") : "",
    listed ? t("home.summary.listed") : "",
  ];
  const cover = covers[variant.id];
  const headingId = `${rival ? "challenge" : "new"}-${variant.id}`;
  const press = { guarded: true, disabled: busy };
  return h(
    "form",
    // There are several ways to start, so Enter in a field chooses none.
    { class: "card game-card", "aria-labelledby": headingId, onSubmit: (event) => event.preventDefault() },
    h(Picture, {
      class: "game-card-board",
      variant,
      position: cover?.scene ?? variant.start_position,
      label: t("home.card.board", { variant: variant.name }),
    }),
    h(
      "div",
      { class: "game-card-title" },
      cover && h("p", { class: "eyebrow" }, t(cover.origin)),
      h("h2", { id: headingId }, variant.name),
      h("p", { class: "muted" }, t("home.card.sizes", { tigers: variant.tigers, goats: variant.goats })),
    ),
    h(
      "details",
      { class: "game-options" },
      h(
        "summary",
        null,
        t("home.card.options"),
        " ",
        h("span", { class: "muted small" }, listInWords(summary.filter(Boolean), "unit")),
      ),
      h(Options, { variant, choices, set, recent, rival }),
    ),
    h(
      "div",
      { class: "game-card-actions" },
      h(
        Button,
        { ...press, class: "primary large", onPress: playFriend },
        opponent ? t("home.card.challenge", { name: opponentName }) : t("home.card.playFriend"),
      ),
      !opponent &&
        h(
          Button,
          { class: "large", ...press, disabled: busy || Boolean(terms.position), onPress: findOpponent },
          t("home.card.findOpponent"),
        ),
      !rival &&
        h(
          "div",
          { class: "play-computer" },
          h(
            Button,
            { ...press, class: "large", disabled: busy || rated, onPress: playComputer },
            t("home.card.playComputer"),
          ),
          h(LevelChoice, { variant, possible: levels, level, change: set("level") }),
        ),
    ),
  );
}

/** @param {{variant: Variant, choices: Choices, set: Setter} & Opponents} props */
function Options({ variant, choices, set, recent = [], rival }) {
  const { clock, ruleSet, rated } = choices;
  const { rules } = ruleSet;
  const played = withSetup(variant, ruleSet.setup);
  /** @param {"rated" | "vacation" | "takebacks" | "public" | "listed"} name @param {string} label @param {string} hint */
  const tick = (name, label, hint) => h(Tick, { label, hint, checked: choices[name], change: set(name) });
  return h(
    "div",
    { class: "stack" },
    tick("rated", t("ratings.rated"), t("home.card.ratedHint")),
    rated && h(HandleNeeded, null),
    h(SideChoice, { side: choices.side, choose: set("side") }),
    h(ClockChoice, { clock, change: set("clock"), required: rated }),
    allowsVacation(clock) && tick("vacation", t("home.card.vacation"), t("home.card.vacationHint")),
    !rated && h(RuleFields, { variant, ruleSet, change: set("ruleSet") }),
    !choices.position.trim() && h(Outlook, { variant: played, rules }),
    !rated && [
      h(PositionField, { variant: played, rules, text: choices.position, change: set("position") }),
      tick("takebacks", t("home.card.takebacks"), t("home.card.takebacksHint")),
      tick("public", t("home.card.public"), t("home.card.publicHint")),
    ],
    !rival && h(OpponentField, { recent, text: choices.opponent, change: set("opponent") }),
    // A challenge keeps its seat for one player.
    !rival && !choices.opponent.trim() && tick("listed", t("home.card.listed"), t("home.card.listedHint")),
    h(NameField, { name: choices.name, change: set("name") }),
  );
}
