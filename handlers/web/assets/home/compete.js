// The ways to puzzles, tournaments and leaderboards, and the tournaments that I am in.
import { api, everyPage, useLoad } from "../lib/api.js";
import { Loaded } from "../lib/controls.js";
import { useRefresh } from "../lib/refresh.js";
import { token } from "../lib/session.js";
import { t } from "../lib/text.js";
import { h } from "../lib/view.js";
import { TournamentList } from "../tournaments/list.js";

const refreshInterval = 60_000;

/** @param {Schemas["TournamentStatus"]} status */
const mine = (status) => everyPage((page) => api("get", "/v1/me/tournaments", { query: { status, ...page } }));

/** @param {{variants: Variant[]}} props */
export function Compete({ variants }) {
  const load = useLoad(async () => (token() ? (await Promise.all([mine("running"), mine("open")])).flat() : []));
  useRefresh(load.reload, refreshInterval);
  const tournaments = load.value ?? [];
  return h(
    "section",
    { class: "stack", "aria-labelledby": "compete" },
    h("h2", { id: "compete" }, t(tournaments.length ? "tournaments.mine" : "home.compete")),
    load.status === "failed" && h(Loaded, { load }),
    tournaments.length > 0 && h(TournamentList, { tournaments, variants }),
    h(
      "p",
      { class: "row" },
      h("a", { class: "button", href: "/puzzles" }, t("puzzles.title")),
      h("a", { class: "button", href: "/tournaments" }, t("tournaments.title")),
      h("a", { class: "button", href: "/leaderboards" }, t("ratings.board.title")),
      h("a", { class: "button", href: "/tournaments?new" }, t("tournaments.form.title")),
    ),
  );
}
