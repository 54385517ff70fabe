// Whom a new game challenges: a recent opponent, or anyone by their handle.
import { Button } from "../lib/controls.js";
import { t } from "../lib/text.js";
import { h } from "../lib/view.js";
import { handleOf, readReference, referenceTo } from "../players/names.js";
import { codeInput, field } from "./fields.js";

/** @import { Somebody } from "../players/names.js" */

const mostOffered = 6;

/** @param {Somebody[]} players @param {string} text */
export const findNamed = (players, text) => players.find((each) => referenceTo(each) === readReference(text));

/** @param {{recent: Somebody[], text: string, change: (text: string) => void}} props */
export function OpponentField({ recent, text, change }) {
  const chosen = findNamed(recent, text);
  /** @param {Somebody} player */
  const offer = (player) =>
    h(
      Button,
      {
        key: player.id,
        "aria-pressed": player === chosen,
        onPress: () => change(player === chosen ? "" : referenceTo(player)),
      },
      player.name,
      player.handle && [" ", h("span", { class: "muted small" }, handleOf(player))],
    );
  const input = codeInput({ name: "opponent", value: text, placeholder: t("players.handleExample") }, change);
  return [
    field(t("home.card.opponent"), input, t("home.card.opponentHint")),
    recent.length > 0 &&
      h(
        "fieldset",
        { class: "recent-opponents" },
        h("legend", { class: "small" }, t("home.card.recent")),
        h("div", { class: "row" }, recent.slice(0, mostOffered).map(offer)),
      ),
  ];
}
