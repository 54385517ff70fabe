// Finding any player, and their history.
import { useLoad } from "../lib/api.js";
import { Loaded } from "../lib/controls.js";
import { go } from "../lib/navigation.js";
import { t } from "../lib/text.js";
import { dateInWords } from "../lib/time.js";
import { h } from "../lib/view.js";
import { field, form, note } from "../settings/parts.js";
import { Accuracy } from "./accuracy.js";
import { adminApi, useChanges } from "./api.js";
import { Games } from "./games.js";
import { list } from "./list.js";
import { Log } from "./log.js";
import { Measures } from "./measures.js";
import { addressOf, dotted, panel, playerLink } from "./parts.js";
import { Reports } from "./reports.js";

/** @param {Schemas["AdminPlayer"]} player */
function badges({ banned, deleted, bot, open_reports: count }) {
  const marks = [
    banned && t("admin.stats.banned"),
    deleted && t("admin.player.deleted"),
    bot && t("players.bot"),
    count > 0 && t("admin.player.openReports", { count }),
  ];
  return marks.filter(Boolean).map((mark) => h("span", { class: "badge" }, mark));
}

/** @param {Schemas["AdminPlayer"]} player */
function facts({ id, created_at: createdAt, record }) {
  const total = (/** @type {"wins" | "draws" | "losses"} */ kind) => record.reduce((sum, row) => sum + row[kind], 0);
  const results = t("admin.player.record", { wins: total("wins"), draws: total("draws"), losses: total("losses") });
  return note(dotted([h("code", null, id), t("admin.player.since", { date: dateInWords(createdAt) }), results]));
}

/** @param {{q: string}} props */
export const PlayerSearch = ({ q }) =>
  panel(
    t("admin.views.players"),
    form(
      [field(t("admin.player.query"), { name: "q", type: "search", defaultValue: q, autocomplete: "off" })],
      t("admin.player.search"),
      async (values) => go(addressOf({ view: "players", q: values.q.trim() })),
    ),
    list({
      page: (cursor) => adminApi("get", "/v1/admin/players", { query: { q: q || undefined, cursor } }),
      empty: t("admin.player.none"),
      row: (player) =>
        h("li", { key: player.id }, h("p", { class: "row" }, playerLink(player), badges(player)), facts(player)),
    }),
  );

/** @param {{id: string}} props */
export function PlayerView({ id }) {
  const load = useLoad(() => adminApi("get", "/v1/admin/players/{player}", { id }));
  useChanges(load);
  return h(Loaded, { load }, (/** @type {Schemas["AdminPlayer"]} */ player) => [
    panel(
      player.name,
      h("p", { class: "row" }, player.handle && `@${player.handle}`, badges(player)),
      facts(player),
      h(Accuracy, { player: player.id }),
      !player.deleted && h(Measures, { player }),
    ),
    h(Reports, { title: t("admin.player.reports"), player: player.id }),
    h(Games, { player: player.id }),
    h(Log, { player: player.id }),
  ]);
}
