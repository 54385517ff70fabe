// The organiser's controls for the whole tournament. Removals are in the standings, and rulings in the rounds.
import { api } from "../lib/api.js";
import { Button, confirm, Form } from "../lib/controls.js";
import { toast } from "../lib/feedback.js";
import { rich, t } from "../lib/text.js";
import { h } from "../lib/view.js";
import { useSettings } from "./settings.js";
import { isLadder, isOver, may } from "./words.js";

/** @import { Shown } from "./follow.js" */

/** @param {Shown} props */
function Edit({ tournament, settle }) {
  const settings = useSettings(tournament);
  async function save() {
    await settle(api("patch", "/v1/tournaments/{id}", { id: tournament.id, body: settings.changes() }));
    settings.reset();
    toast(t("tournaments.organiser.saved"));
  }
  return h(
    "details",
    null,
    h("summary", null, t("tournaments.organiser.edit")),
    h(
      Form,
      { class: "stack", onSubmit: save },
      settings.name,
      settings.start,
      settings.others,
      h(Button, null, t("tournaments.organiser.save")),
    ),
  );
}

/** @param {Shown} shown */
export function Organiser(shown) {
  const { tournament, settle } = shown;
  const { id, status } = tournament;
  const closing = isLadder(tournament) && status === "running";
  const endLabel = t(closing ? "tournaments.cancel.close" : "tournaments.cancel.button");

  async function start() {
    const agreed = await confirm({
      title: t("tournaments.start.question", { count: tournament.player_count }),
      body: t(isLadder(tournament) ? "tournaments.start.ladder" : "tournaments.start.consequence"),
      confirmLabel: t("tournaments.start.yes"),
      cancelLabel: t("tournaments.start.no"),
    });
    if (agreed) await settle(api("post", "/v1/tournaments/{id}/start", { id }));
  }

  async function cancel() {
    const agreed = await confirm({
      title: t("tournaments.cancel.question"),
      body: t("tournaments.cancel.consequence"),
      confirmLabel: endLabel,
      cancelLabel: t("tournaments.cancel.no"),
    });
    if (agreed) await settle(api("delete", "/v1/tournaments/{id}", { id }));
  }

  const settingsLink = h("a", { href: "/settings" }, t("shell.settings"));
  return h(
    "section",
    { class: "card stack", "aria-labelledby": "organiser" },
    h("h2", { id: "organiser" }, t("tournaments.organiser.title")),
    status === "open" && [
      h(
        Button,
        { class: "primary large", disabled: !may(tournament, "start"), onPress: start },
        t("tournaments.start.button"),
      ),
      !may(tournament, "start") && h("p", { class: "muted small" }, t("tournaments.start.needsTwo")),
    ],
    h(Edit, shown),
    may(tournament, "cancel") && h(Button, { class: "quiet", onPress: cancel }, endLabel),
    !isOver(tournament) &&
      h("p", { class: "muted small" }, rich("tournaments.organiser.browser", { link: settingsLink })),
  );
}
