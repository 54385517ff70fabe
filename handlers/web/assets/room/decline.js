// Turning a challenge down, and the reason that the challenger reads.
import { Button } from "../lib/controls.js";
import { t } from "../lib/text.js";
import { h, useState } from "../lib/view.js";

/** @type {Record<string, string | undefined>} */
const reasons = {
  later: "room.reason.later",
  clock: "room.reason.clock",
  rules: "room.reason.rules",
  rated: "room.reason.rated",
  "no-bots": "room.reason.noBots",
};

/** Empty without a reason, or for one that this page doesn't know. @param {Game} game */
export function declineReasonInWords(game) {
  const key = reasons[game.decline_reason ?? ""];
  return key ? t("room.reason.given", { reason: t(key) }) : "";
}

/** @param {{game: Game, decline: (reason?: string) => unknown}} props */
export function Decline({ game, decline }) {
  const [reason, setReason] = useState("");
  const offered = ["later", "clock", "rules", ...(game.players[0].bot ? ["no-bots"] : [])];
  return h(
    "div",
    { class: "decline" },
    h(
      "select",
      {
        "aria-label": t("room.reason.label"),
        onChange: (/** @type {EventAt<HTMLSelectElement>} */ event) => setReason(event.currentTarget.value),
      },
      h("option", { value: "" }, t("room.reason.none")),
      offered.map((value) => h("option", { value }, t(reasons[value] ?? ""))),
    ),
    h(Button, { class: "quiet", guarded: true, onPress: () => decline(reason || undefined) }, t("room.decline")),
  );
}
