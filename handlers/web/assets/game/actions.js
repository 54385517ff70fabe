// What a player can do without the other's consent: give time, abort, and resign.
import { api } from "../lib/api.js";
import { Button, confirm } from "../lib/controls.js";
import { toast } from "../lib/feedback.js";
import { t } from "../lib/text.js";
import { clockLength, durationInWords, parseDuration } from "../lib/time.js";
import { h } from "../lib/view.js";
import { may, opponentName, settle } from "./state.js";

/** The largest round amount of time that the game's own clock covers. @param {Game} game */
const gift = (game) => ["1d", "1h", "5m", "1m"].find((time) => parseDuration(time) <= clockLength(game)) ?? "30s";

/** @param {{table: import("./state.js").Table}} props */
export function Actions({ table }) {
  const { game } = table.state();
  const { id, version } = game;
  const params = { name: opponentName(game), time: durationInWords(parseDuration(gift(game))) };

  async function extend() {
    await settle(table, api("post", "/v1/games/{id}/extend", { id, body: { time: gift(game), version } }));
    toast(t("game.extend.given", params));
  }

  async function abort() {
    const agreed = await confirm({
      title: t("game.abort.question"),
      body: t("game.abort.consequence"),
      confirmLabel: t("game.abort.yes"),
      cancelLabel: t("game.resign.keepPlaying"),
    });
    if (agreed) await settle(table, api("post", "/v1/games/{id}/abort", { id, body: { version } }));
  }

  async function resign() {
    const agreed = await confirm({
      title: t("game.resign.question"),
      body: t("game.resign.consequence", params),
      confirmLabel: t("game.resign.button"),
      cancelLabel: t("game.resign.keepPlaying"),
    });
    if (agreed) await settle(table, api("post", "/v1/games/{id}/resign", { id, body: { version } }));
  }

  return h(
    "div",
    { class: "game-actions", role: "group", "aria-label": t("game.actions") },
    clockLength(game) > 0 &&
      !game.computer &&
      !game.tournament &&
      h(
        Button,
        { class: "quiet", guarded: true, meaning: version, disabled: !may(game, "extend"), onPress: extend },
        t("game.extend.button", params),
      ),
    may(game, "abort") && h(Button, { class: "quiet", onPress: abort }, t("game.abort.button")),
    h(Button, { class: "quiet", onPress: resign }, t("game.resign.button")),
  );
}
