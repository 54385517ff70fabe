// A position to start from, pictured as it is typed. The server says whether it is a possible one.
import { diagram } from "../board/diagram.js";
import { describeStock, readPosition } from "../board/position.js";
import { api } from "../lib/api.js";
import { fill, h, sentence } from "../lib/dom.js";

const typingPause = 300;

/**
 * @param {Variant} variant
 * @param {() => Schemas["CreateGameRequest"]["rules"]} rules
 */
export function positionField(variant, rules) {
  const input = h("input", {
    name: "position",
    placeholder: variant.start_position,
    autocomplete: "off",
    autocapitalize: "none",
    spellcheck: "false",
    oninput: checkSoon,
  });
  const preview = h("div", { class: "position-preview small", "aria-live": "polite" });
  const read = () => input.value.trim() || undefined;
  let timer = 0;
  let checked = "";

  function checkSoon() {
    clearTimeout(timer);
    timer = setTimeout(check, typingPause);
  }

  /** @param {Schemas["CreateGameRequest"]} terms */
  async function picture({ rules, position: text }) {
    const start = await api("post", "/v1/replay", { body: { variant: variant.id, rules, position: text, record: "" } });
    if (!start.legal_moves.length) throw new Error("The game is already over in this position.");
    const position = readPosition(variant, start.position);
    return [diagram(variant, position, { label: "The start position" }), h("p", {}, describeStock(position))];
  }

  async function check() {
    const terms = { variant: variant.id, rules: rules(), position: read() };
    const key = JSON.stringify(terms);
    if (key === checked) return;
    checked = key;
    const answer = terms.position ? await picture(terms).catch(sentence) : [];
    if (key !== checked) return;
    const refused = typeof answer === "string";
    input.ariaInvalid = String(refused);
    fill(preview, refused ? h("p", { class: "failure" }, answer) : answer);
  }

  function copyUsual() {
    input.value = variant.start_position;
    input.focus();
    input.dispatchEvent(new Event("change", { bubbles: true }));
  }

  const hint =
    "Rows from the top: T is a tiger, G a goat, X empty. Then g or t to move, @ goats in hand, c goats captured.";
  const element = h(
    "div",
    { class: "position-field" },
    h("label", { class: "field" }, "Start position", input, h("span", { class: "muted small" }, hint)),
    h("button", { type: "button", class: "quiet", onclick: copyUsual }, "Edit the usual start"),
    preview,
  );
  return { element, read, check };
}
