// A variant's card, which makes a room in one tap and keeps its options one step away.
import { diagram } from "../board/diagram.js";
import { readPosition } from "../board/position.js";
import { api } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { action } from "../lib/feedback.js";
import { token } from "../lib/session.js";
import { nameField, sideChoice } from "../room/controls.js";
import { clockChoice } from "./clock-choice.js";
import { checkbox, optionField } from "./fields.js";
import { levelChoice } from "./level-choice.js";
import { positionField } from "./position-field.js";

/** The pictures show games under way, as a start has no goats. @type {Record<string, {origin: string, scene: string} | undefined>} */
const covers = {
  "bagh-chal": { origin: "From Nepal", scene: "TXGGT/XXXXG/GXTXG/GXXXX/GGXXT t @13 c0" },
  "puli-meka": { origin: "From South India", scene: "T/GXTXXG/GXXXTG/GXXXXX/GXXG t @8 c0" },
};

/** @param {Variant} variant */
export function gameCard(variant) {
  const level = levelChoice(variant);
  const options = gameOptions(variant, level.limit);

  /** @param {Schemas["CreateGameRequest"]} body */
  async function play(body) {
    const game = await api("post", "/v1/games", { body });
    location.assign(`/g/${game.id}`);
  }
  const playFriend = () => play(options.read());
  const playComputer = () =>
    play({ ...options.read(), computer: level.read(), listed: undefined, opponent: undefined, auto_start: undefined });

  const cover = covers[variant.id];
  const headingId = `new-${variant.id}`;
  return h(
    "form",
    { class: "card game-card", "aria-labelledby": headingId, onsubmit: action(playFriend) },
    h(
      "div",
      { class: "game-card-board" },
      diagram(variant, readPosition(variant, cover?.scene ?? variant.start_position), {
        label: `The ${variant.name} board`,
      }),
    ),
    h(
      "div",
      { class: "game-card-title" },
      cover && h("p", { class: "eyebrow" }, cover.origin),
      h("h2", { id: headingId }, variant.name),
      h("p", { class: "muted" }, `${variant.tigers} tigers against a herd of ${variant.goats} goats.`),
    ),
    options.element,
    h(
      "div",
      { class: "game-card-actions" },
      h("button", { class: "primary large" }, "Play a friend"),
      h(
        "div",
        { class: "play-computer" },
        h("button", { type: "button", class: "large", onclick: action(playComputer) }, "Play the computer"),
        level.element,
      ),
    ),
  );
}

/**
 * @param {Variant} variant
 * @param {(ownRules: boolean) => void} onChange
 */
function gameOptions(variant, onChange) {
  /** @type {Schemas["SideChoice"]} */
  let side = "random";
  const clock = clockChoice();
  const rules = variant.options.map((option) => ({ option, ...optionField(option) }));
  const readRules = () => Object.fromEntries(rules.map((rule) => [rule.option.name, rule.read()]));
  const position = positionField(variant, readRules);
  const listed = checkbox("List in the lobby", "Anyone may take the seat, without an invite.", false);
  const name = nameField();
  const opponent = h("input", { name: "opponent", autocomplete: "off", autocapitalize: "none", spellcheck: "false" });
  const summary = h("span", { class: "muted small" });

  function summarise() {
    const changed = rules.some((rule) => rule.read() !== rule.option.default);
    const parts = [
      clock.inWords(),
      side === "random" ? "random side" : `as ${side}`,
      changed && "own rules",
      position.read() && "set position",
      listed.read() && "listed",
    ];
    summary.textContent = parts.filter(Boolean).join(", ");
    position.check();
    onChange(changed);
  }
  summarise();

  const fields = h(
    "div",
    { class: "stack" },
    sideChoice("Your side", side, (chosen) => (side = chosen)),
    clock.elements,
    rules.map((rule) => rule.element),
    position.element,
    listed.element,
    h(
      "label",
      { class: "field" },
      "Challenge a player",
      opponent,
      h("span", { class: "muted small" }, "Their id, from their Settings. Leave it empty to get an invite link."),
    ),
    !token() && name.element,
  );
  return {
    element: h(
      "details",
      { class: "game-options", onchange: summarise },
      h("summary", {}, "Options ", summary),
      fields,
    ),
    /** @returns {Schemas["CreateGameRequest"]} */
    read: () => ({
      variant: variant.id,
      side,
      rules: readRules(),
      position: position.read(),
      ...clock.read(),
      listed: listed.read(),
      opponent: opponent.value.trim() || undefined,
      name: name.read(),
    }),
  };
}
