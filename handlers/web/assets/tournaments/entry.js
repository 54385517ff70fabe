// Joining a tournament, and leaving it.
import { usualStart } from "../board/position.js";
import { api } from "../lib/api.js";
import { Button, confirm, Form } from "../lib/controls.js";
import { toast } from "../lib/feedback.js";
import { token } from "../lib/session.js";
import { t } from "../lib/text.js";
import { h, useState } from "../lib/view.js";
import { HandleNeeded, NameField } from "../room/controls.js";
import { OwnRules } from "../room/terms.js";
import { isLadder, isOver, may, variantOf } from "./words.js";

/** @import { Shown } from "./follow.js" */

/** @type {Record<string, string | undefined>} */
const standings = {
  playing: "tournaments.entry.playing",
  eliminated: "tournaments.entry.eliminated",
  withdrawn: "tournaments.entry.withdrawn",
  removed: "tournaments.entry.removed",
};

/** @param {Shown} props */
function Join({ tournament, variants, settle }) {
  const [name, setName] = useState("");
  const organises = may(tournament, "edit");
  const invite = tournament.listed || organises ? "" : location.hash.slice(1);
  if (!invite && !tournament.listed && !organises) return h("p", { class: "muted" }, t("tournaments.entry.uninvited"));

  const body = { invite: invite || undefined, name: (!token() && name.trim()) || undefined };
  const { rules } = tournament;
  const variant = variantOf(tournament, variants);
  return h(
    Form,
    { class: "entry", onSubmit: () => settle(api("post", "/v1/tournaments/{id}/join", { id: tournament.id, body })) },
    variant && !organises && h(OwnRules, { variant, rules, position: usualStart(variant, rules) }),
    tournament.rated ? h(HandleNeeded, null) : h(NameField, { name, change: setName }),
    h(
      Button,
      { class: organises ? undefined : "primary large", guarded: true },
      t(organises ? "tournaments.entry.playToo" : "tournaments.entry.join"),
    ),
  );
}

/** @param {Shown} shown */
export function Entry(shown) {
  const { tournament, settle } = shown;
  const { id, status } = tournament;

  async function leave() {
    const agreed = await confirm({
      title: t("tournaments.leave.question"),
      body: t(status === "open" ? "tournaments.leave.before" : "tournaments.leave.after"),
      confirmLabel: t("tournaments.leave.yes"),
      cancelLabel: t("tournaments.leave.no"),
    });
    if (!agreed) return;
    // Once it has started, leaving forfeits games, which the question didn't say.
    if (status === "open" && (await api("get", "/v1/tournaments/{id}", { id })).status !== status)
      return toast(t("tournaments.leave.started"));
    await settle(api("post", "/v1/tournaments/{id}/leave", { id }));
  }

  const waiting = status === "open" && tournament.your_status === "playing";
  const standing = waiting ? "tournaments.entry.joined" : standings[tournament.your_status ?? ""];
  const full = (status === "open" || isLadder(tournament)) && tournament.player_count >= tournament.max_players;
  if (isOver(tournament)) return null;
  return [
    standing &&
      h(
        "div",
        { class: "entry" },
        h("p", { role: "status" }, t(standing)),
        may(tournament, "leave") && h(Button, { class: "quiet", onPress: leave }, t("tournaments.leave.button")),
      ),
    may(tournament, "join") && h(Join, shown),
    full && !standing && h("p", { class: "muted" }, t("tournaments.entry.full")),
  ];
}
