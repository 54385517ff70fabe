// A position to start from, pictured as it is typed. The server says whether it is a possible one.
import { describeStock, readPosition } from "../board/position.js";
import { api } from "../lib/api.js";
import { Button } from "../lib/controls.js";
import { Picture } from "../lib/picture.js";
import { problemText, t } from "../lib/text.js";
import { h, useEffect, useRef, useState } from "../lib/view.js";
import { codeInput, field } from "./fields.js";

/** @typedef {{position?: string, failure?: string}} Verdict */

const typingPause = 300;

/**
 * @param {Schemas["ReplayRequest"]} body
 * @returns {Promise<Verdict>}
 */
const judge = (body) =>
  api("post", "/v1/replay", { body }).then(
    ({ legal_moves, position }) => (legal_moves.length ? { position } : { failure: t("home.position.over") }),
    (error) => ({ failure: problemText(error) }),
  );

/** @param {{variant: Variant, rules: Schemas["RulesChoice"], text: string, change: (text: string) => void}} props */
export function PositionField({ variant, rules, text, change }) {
  const ref = useRef(/** @type {HTMLDivElement | null} */ (null));
  const [{ position, failure }, setVerdict] = useState(/** @type {Verdict} */ ({}));
  const typed = text.trim();

  useEffect(() => {
    let current = true;
    const timer = setTimeout(async () => {
      const verdict = typed
        ? await judge({ variant: variant.id, rules, setup: variant.setup, position: typed, record: "" })
        : {};
      if (current) setVerdict(verdict);
    }, typingPause);
    return () => {
      current = false;
      clearTimeout(timer);
    };
  }, [typed, rules, variant.setup]);

  function copyUsual() {
    change(variant.start_position);
    ref.current?.querySelector("input")?.focus();
  }

  const attributes = { name: "position", value: text, placeholder: variant.start_position, "aria-invalid": !!failure };
  return h(
    "div",
    { class: "position-field", ref },
    field(t("home.position.label"), codeInput(attributes, change), t("home.position.hint")),
    h(Button, { class: "quiet", onPress: copyUsual }, t("home.position.editUsual")),
    h(
      "div",
      { class: "position-preview small", "aria-live": "polite" },
      failure && h("p", { class: "failure" }, failure),
      position && h(Picture, { variant, position, label: t("room.terms.startPosition") }),
      position && h("p", null, describeStock(readPosition(variant, position))),
    ),
  );
}
