// A player's games, and ruling on one.

import { RulingForm } from "../game/ruling.js";
import { hasStarted } from "../game/state.js";
import { api, useLoad } from "../lib/api.js";
import { Loaded } from "../lib/controls.js";
import { go } from "../lib/navigation.js";
import { t } from "../lib/text.js";
import { dateInWords } from "../lib/time.js";
import { h } from "../lib/view.js";
import { clockInWords, resultInWords, sideName } from "../lib/words.js";
import { field, form, note } from "../settings/parts.js";
import { adminApi, useChanges } from "./api.js";
import { list } from "./list.js";
import { addressOf, dotted, gameLink, panel, playerLink } from "./parts.js";

/** @param {Game} game */
function summary(game) {
  const seats = game.players.map((player) => [player.side && `${sideName(player.side)}: `, playerLink(player)]);
  const standing = resultInWords(game) || t(game.status === "active" ? "admin.game.running" : "admin.game.waiting");
  const moves = t("admin.game.moves", { count: game.ply });
  return [
    h("p", null, dotted(seats)),
    h("p", null, standing),
    note(dotted([game.variant, clockInWords(game), moves, dateInWords(game.created_at)])),
  ];
}

/** @param {{player: string}} props */
export const Games = ({ player }) =>
  panel(
    t("admin.views.games"),
    list({
      page: (cursor) => adminApi("get", "/v1/admin/players/{player}/games", { id: player, query: { cursor } }),
      empty: t("admin.game.none"),
      row: (game) => h("li", { key: game.id }, h("p", null, h("strong", null, gameLink(game.id))), summary(game)),
    }),
  );

export function FindGame() {
  /** @param {Record<string, string>} values */
  async function open({ game }) {
    // A pasted link may end in an invite, which must stay out of the address.
    const id = game.trim().match(/^(?:.*\/g\/)?(\w+)(?:[?#].*)?$/)?.[1];
    if (!id) throw new Error(t("admin.game.notALink"));
    go(addressOf({ view: "games", id }));
  }
  const input = field(t("admin.game.query"), { name: "game", required: true, autocomplete: "off" });
  return panel(t("admin.game.find"), form([input], t("admin.game.open"), open));
}

/** @param {{id: string}} props */
export function GameView({ id }) {
  // As a spectator, whoever this browser plays as.
  const load = useLoad(() => api("get", "/v1/games/{id}", { id, as: null }));
  useChanges(load);
  return h(Loaded, { load }, (/** @type {Game} */ game) =>
    panel(
      t("admin.game.named", { id }),
      summary(game),
      h("p", null, h("a", { href: `/g/${game.id}`, target: "_blank" }, t("admin.game.watch"))),
      hasStarted(game)
        ? h(RulingForm, { game, send: (body) => adminApi("post", "/v1/admin/games/{id}/ruling", { id, body }) })
        : note(t("admin.ruling.notStarted")),
    ),
  );
}
