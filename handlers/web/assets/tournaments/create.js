// The form for a new tournament. Only its name must be typed.

import { ClockChoice, dailyClock } from "../home/clock-choice.js";
import { selectField, Tick } from "../home/fields.js";
import { Outlook, RuleFields, usualRules } from "../home/rule-fields.js";
import { api } from "../lib/api.js";
import { Button, Form } from "../lib/controls.js";
import { go } from "../lib/navigation.js";
import { token } from "../lib/session.js";
import { withSetup } from "../lib/setup.js";
import { t } from "../lib/text.js";
import { h, useState } from "../lib/view.js";
import { NameField } from "../room/controls.js";
import { useSettings } from "./settings.js";
import { formats } from "./words.js";

/** @param {{format: string, change: (format: string) => void}} props */
const FormatChoice = ({ format, change }) =>
  h(
    "fieldset",
    { class: "formats" },
    h("legend", null, t("tournaments.form.format")),
    Object.entries(formats).map(([value, [name, about]]) =>
      h(
        "label",
        { class: "tick" },
        h("input", { type: "radio", name: "format", checked: value === format, onChange: () => change(value) }),
        h("span", null, t(name)),
        h("span", { class: "muted small" }, t(about)),
      ),
    ),
  );

/** @param {{variants: Variant[]}} props */
export function NewTournament({ variants }) {
  const [format, setFormat] = useState("round-robin");
  const [variant, setVariant] = useState(variants[0]);
  const [chosen, setRuleSet] = useState(usualRules(variant));
  const [clock, setClock] = useState(dailyClock);
  const [rated, setRated] = useState(false);
  const [bots, setBots] = useState(false);
  const [organiser, setOrganiser] = useState("");
  const settings = useSettings({ format });
  const ruleSet = rated ? usualRules(variant) : chosen;

  /** @param {string} id */
  function chooseVariant(id) {
    const next = variants.find((each) => each.id === id) ?? variant;
    setVariant(next);
    setRuleSet(usualRules(next));
  }

  async function create() {
    const { name = "", starts_at: startsAt, ...others } = settings.changes();
    const body = {
      name,
      format,
      variant: variant.id,
      ...ruleSet,
      ...clock,
      ...others,
      rated,
      bots,
      starts_at: startsAt || undefined,
      organiser_name: (!token() && organiser.trim()) || undefined,
    };
    go(`/t/${(await api("post", "/v1/tournaments", { body })).id}`);
  }

  const names = Object.fromEntries(variants.map(({ id, name }) => [id, name]));
  const options = h(
    "div",
    { class: "form-columns" },
    settings.others,
    h(Tick, { label: t("ratings.rated"), hint: t("tournaments.form.ratedHint"), checked: rated, change: setRated }),
    h(Tick, {
      label: t("tournaments.form.bots"),
      hint: t("tournaments.form.botsHint"),
      checked: bots,
      change: setBots,
    }),
    !rated && h(RuleFields, { variant, ruleSet, change: setRuleSet }),
    h(Outlook, { variant: withSetup(variant, ruleSet.setup), rules: ruleSet.rules }),
  );
  return h(
    "details",
    { class: "card new-tournament", open: !token() || location.search === "?new" },
    h("summary", null, h("h2", { id: "new" }, t("tournaments.form.title"))),
    h(
      Form,
      { class: "stack", "aria-labelledby": "new", onSubmit: create },
      h("div", { class: "form-columns" }, settings.name, h(NameField, { name: organiser, change: setOrganiser })),
      h(FormatChoice, { format, change: setFormat }),
      h(
        "div",
        { class: "form-columns" },
        selectField(t("home.filter.variant"), names, variant.id, chooseVariant),
        h(ClockChoice, { clock, change: setClock, required: true, hint: t("tournaments.form.clockHint") }),
        settings.start,
      ),
      h("details", null, h("summary", null, t("tournaments.form.more")), options),
      h(Button, { class: "primary large" }, t("tournaments.form.create")),
    ),
  );
}
