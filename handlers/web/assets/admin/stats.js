// The server at a glance.
import { useLoad } from "../lib/api.js";
import { Loaded } from "../lib/controls.js";
import { locale, t } from "../lib/text.js";
import { h } from "../lib/view.js";
import { adminApi, useChanges } from "./api.js";
import { panel } from "./parts.js";

/** @param {Schemas["Stats"]} stats */
const counts = ({ players, handles, banned, games, open_reports: reports }) => ({
  "admin.stats.players": players,
  "admin.stats.handles": handles,
  "admin.stats.banned": banned,
  "admin.views.open": reports,
  "admin.stats.waiting": games.waiting,
  "admin.stats.active": games.active,
  "admin.stats.finished": games.finished,
  "admin.stats.cancelled": games.cancelled,
});

export function Stats() {
  const load = useLoad(() => adminApi("get", "/v1/admin/stats"));
  useChanges(load);
  return panel(
    t("admin.stats.title"),
    h(Loaded, { load }, (/** @type {Schemas["Stats"]} */ stats) =>
      h(
        "dl",
        { class: "admin-stats" },
        Object.entries(counts(stats)).map(([key, count = 0]) =>
          h("div", null, h("dt", { class: "muted small" }, t(key)), h("dd", null, count.toLocaleString(locale))),
        ),
      ),
    ),
  );
}
