// In a game without a clock: putting a silent opponent on one, and the deadline that follows.
import { api } from "../lib/api.js";
import { Button } from "../lib/controls.js";
import { t } from "../lib/text.js";
import { dateInWords, serverNow } from "../lib/time.js";
import { h, useEffect, useState } from "../lib/view.js";
import { isClaimed, opponentName, settle } from "./state.js";
import { claimInWords } from "./status.js";

/** Whether the server's time has reached a moment. Nothing tells the page when it does. @param {string} moment */
function useReached(moment) {
  const reached = () => serverNow() >= Date.parse(moment);
  const [, tick] = useState(reached);
  useEffect(() => {
    // One long timer would stand still while the device sleeps.
    const timer = setInterval(() => tick(reached()), 1000);
    return () => clearInterval(timer);
  }, [moment]);
  return reached();
}

/** @param {{table: import("./state.js").Table, from: string}} props */
function Offer({ table, from }) {
  const { game } = table.state();
  const { id, version } = game;
  const name = opponentName(game);
  if (!useReached(from))
    return h("p", { class: "part muted small" }, t("game.claim.later", { name, date: dateInWords(from) }));
  const claim = () => settle(table, api("post", "/v1/games/{id}/claim", { id, body: { version } }));
  return h(
    "div",
    { class: "card part small" },
    h("p", null, t("game.claim.offer", { name })),
    h(Button, { guarded: true, meaning: game.ply, onPress: claim }, t("game.claim.button")),
  );
}

/** @param {{table: import("./state.js").Table}} props */
export function Claim({ table }) {
  const { game } = table.state();
  if (isClaimed(game)) return h("p", { class: "card part small" }, claimInWords(game));
  return game.claimable_at ? h(Offer, { table, from: game.claimable_at }) : null;
}
