// A tournament's page: keeps it current, and lays out its parts for a player or for a projector.
import { ApiError, api, useLoad } from "../lib/api.js";
import { Button, Loaded } from "../lib/controls.js";
import { shownTournamentId, useChoiceInAddress } from "../lib/navigation.js";
import { useNews } from "../lib/news.js";
import { useRefresh } from "../lib/refresh.js";
import { useSession } from "../lib/session.js";
import { t } from "../lib/text.js";
import { loadVariants } from "../lib/variants.js";
import { h } from "../lib/view.js";
import { DeadEnd } from "../shell/dead-end.js";
import { Conditions, Downloads, Heading, Share } from "./about.js";
import { Crosstable } from "./crosstable.js";
import { Entry } from "./entry.js";
import { MyRound } from "./my-round.js";
import { Organiser } from "./organiser.js";
import { Projector } from "./projector.js";
import { Rounds } from "./rounds.js";
import { Standings } from "./standings.js";
import { isLadder, isOver, may } from "./words.js";

/** @import { Shown } from "./follow.js" */

const liveInterval = 3000;
const overInterval = 30_000; // a ruling can still change it

export function Screen() {
  const variants = useLoad(loadVariants);
  const load = useLoad(() => api("get", "/v1/tournaments/{id}", { id: shownTournamentId() }));
  const { player } = useSession();
  const tournament = load.value;
  useRefresh(load.reload, tournament && !isOver(tournament) ? liveInterval : overInterval);
  useNews(load.reload);

  if (load.error instanceof ApiError && load.error.problem.status === 404)
    return h(DeadEnd, { title: t("tournaments.missing"), text: t("shell.noPage.text") });
  // Once drawn, it stays through a failed reload, as a form may be half filled in.
  if (!tournament || !variants.value) return h(Loaded, { load: tournament ? variants : load });

  /** @param {Promise<unknown>} request */
  const settle = async (request) => void (await request.finally(load.reload));
  document.title = t("shell.pageTitle", { title: tournament.name });
  return h(TournamentPage, { tournament, variants: variants.value, me: player?.id, settle });
}

/** @param {Shown} shown */
function TournamentPage(shown) {
  const { tournament } = shown;
  const [view, setView] = useChoiceInAddress("view");
  if (view === "projector") return h(Projector, { ...shown, leave: () => setView("") });

  return h(
    "div",
    { class: "tournament" },
    h("header", { class: "card stack" }, h(Heading, shown), h(Entry, shown)),
    h(
      "div",
      { class: "stack" },
      shown.me && tournament.your_status && tournament.started_at && h(MyRound, shown),
      h(Results, { shown, view, setView }),
    ),
    h(
      "div",
      { class: tournament.invite_url && !tournament.started_at ? "stack inviting" : "stack" },
      h(
        "section",
        { class: "card stack", "aria-label": t("tournaments.share.title") },
        h(Share, shown),
        h(Button, { onPress: () => setView("projector") }, t("tournaments.view.projector")),
      ),
      may(tournament, "edit") && h(Organiser, shown),
      h("div", { class: "card stack" }, h(Conditions, shown), tournament.started_at && h(Downloads, shown)),
    ),
  );
}

/** @param {{shown: Shown, view: string, setView: (view: string) => void}} props */
function Results({ shown, view, setView }) {
  const ladder = isLadder(shown.tournament);
  const all = [
    { name: "", label: t("tournaments.view.standings"), part: Standings },
    { name: "crosstable", label: t("tournaments.view.crosstable"), part: Crosstable },
    { name: "rounds", label: t(ladder ? "tournaments.view.matches" : "tournaments.view.rounds"), part: Rounds },
  ];
  const views = all.filter(({ name }) => !name || (shown.tournament.started_at && !(ladder && name === "crosstable")));
  const chosen = views.find(({ name }) => name === view) ?? views[0];
  const tabs = views.map((each) =>
    h(Button, { "aria-pressed": each === chosen, onPress: () => setView(each.name) }, each.label),
  );
  return h(
    "section",
    { class: "card stack", "aria-label": t("tournaments.view.results") },
    views.length > 1 ? h("div", { class: "views" }, tabs) : h("h2", null, t("tournaments.view.players")),
    h(chosen.part, shown),
  );
}
