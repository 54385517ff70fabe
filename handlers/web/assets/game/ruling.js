// The form with which the operator, or a tournament's organiser, sets a game's result.
import { confirm } from "../lib/controls.js";
import { toast } from "../lib/feedback.js";
import { t } from "../lib/text.js";
import { h } from "../lib/view.js";
import { field, form } from "../settings/parts.js";
import { nameOf } from "./state.js";

/** @param {{game: Game, send: (ruling: {result: Schemas["Verdict"], note: string}) => Promise<unknown>}} props */
export function RulingForm({ game, send }) {
  const results = {
    goats: t("admin.ruling.goats", { name: nameOf(game, "goats") }),
    tigers: t("admin.ruling.tigers", { name: nameOf(game, "tigers") }),
    draw: t("admin.ruling.draw"),
    void: t("admin.ruling.void"),
  };

  /** @param {Record<string, string>} values @param {HTMLFormElement} element */
  async function rule(values, element) {
    const result = /** @type {keyof typeof results} */ (values.result);
    const agreed = await confirm({
      title: t("admin.ruling.question"),
      body: [h("strong", null, results[result]), h("p", null, t("admin.ruling.about"))],
      confirmLabel: t("admin.ruling.button"),
      cancelLabel: t("admin.ruling.no"),
    });
    if (!agreed) return;
    await send({ result, note: values.note });
    element.reset();
    toast(t("admin.ruling.done"));
  }

  const choices = h(
    "fieldset",
    { class: "admin-results" },
    h("legend", null, h("h3", null, t("admin.log.ruling"))),
    Object.entries(results).map(([value, label]) =>
      h(
        "label",
        { class: "setting-switch" },
        h("input", { type: "radio", name: "result", value, required: true }),
        label,
      ),
    ),
  );
  const note = field(t("admin.note.forPlayers"), { name: "note", required: true, maxLength: 500, autocomplete: "off" });
  return form([choices, note], t("admin.ruling.button"), rule);
}
