// The table of players, with a ladder's challenges and the organiser's removals.
import { api, usePages } from "../lib/api.js";
import { Button, confirm, Paged } from "../lib/controls.js";
import { toast } from "../lib/feedback.js";
import { locale, t } from "../lib/text.js";
import { h, useState } from "../lib/view.js";
import { PlayerName } from "../players/names.js";
import { useFollow } from "./follow.js";
import { groupInWords, isLadder, isOver, may, score } from "./words.js";

/** @import { Shown } from "./follow.js" */
/** @typedef {Schemas["Standing"]} Standing */
/** @typedef {{label: string, value: (standing: Standing) => string, kind?: string}} Column */

const perPage = 100;

/** @type {Record<string, string | undefined>} */
const absences = {
  eliminated: "tournaments.table.eliminated",
  withdrawn: "tournaments.table.withdrawn",
  removed: "tournaments.table.removed",
};

/** @param {Tournament} tournament @returns {Column[]} */
function columnsOf(tournament) {
  if (!tournament.started_at) return [];
  /** @type {Column} */
  const games = { label: t("tournaments.table.games"), value: (s) => [s.wins, s.draws, s.losses].join("–") };
  if (isLadder(tournament)) return [games];
  return [
    { label: t("tournaments.table.points"), value: (s) => score(s.points), kind: "total" },
    { ...games, kind: "roomy" },
    { label: t("tournaments.table.sonnebornBerger"), value: (s) => s.sonneborn_berger.toLocaleString(locale) },
    { label: t("tournaments.table.buchholz"), value: (s) => s.buchholz.toLocaleString(locale) },
  ];
}

/** @param {Shown & {standing: Standing, removing: boolean}} props */
function Action({ tournament: { id, status }, settle, standing, removing }) {
  const { name, id: player } = standing.player;

  async function remove() {
    const agreed = await confirm({
      title: t("tournaments.remove.question", { name }),
      body: t("tournaments.remove.consequence"),
      confirmLabel: t("tournaments.remove.button"),
      cancelLabel: t("tournaments.remove.no"),
    });
    if (agreed) await settle(api("post", "/v1/tournaments/{id}/remove", { id, body: { player } }));
  }

  async function challenge() {
    await settle(api("post", "/v1/tournaments/{id}/challenges", { id, body: { opponent: player } }));
    toast(t("tournaments.table.challenged", { name }));
  }

  if (removing && standing.status === "playing") {
    const label = t("tournaments.remove.named", { name });
    return h(Button, { class: "danger", "aria-label": label, onPress: remove }, t("tournaments.remove.button"));
  }
  if (removing || !standing.can_challenge || status !== "running") return null;
  return h(
    Button,
    { guarded: true, "aria-label": t("home.card.challenge", { name }), onPress: challenge },
    t("players.profile.challenge"),
  );
}

/** @param {Shown & {passive?: boolean}} props `passive` leaves out the controls */
export function Standings({ passive, ...shown }) {
  const { tournament, me } = shown;
  const { id } = tournament;
  const load = usePages((cursor) =>
    api("get", "/v1/tournaments/{id}/standings", { id, query: { limit: perPage, cursor } }),
  );
  useFollow(load, tournament);
  const [asked, setAsked] = useState(false);
  const removable = !passive && may(tournament, "remove") && tournament.player_count > 0;
  const removing = removable && asked;
  const acting = removing || (!passive && may(tournament, "challenge"));
  const columns = columnsOf(tournament).map((column) => (acting ? { ...column, kind: "roomy" } : column));

  /** @param {Standing} standing @param {number} index */
  function row(standing, index) {
    const { player } = standing;
    const absence = absences[standing.status];
    const notes = [player.id === me && !passive && t("room.seat.you"), groupInWords(standing), absence && t(absence)];
    return h(
      "tr",
      { key: player.id, class: player.id === me && !passive ? "own" : undefined },
      h("td", { class: "rank" }, tournament.started_at ? standing.rank : index + 1),
      h(
        "th",
        { scope: "row" },
        h(PlayerName, { player }),
        " ",
        h("span", { class: "muted small" }, notes.filter(Boolean).join(" · ")),
      ),
      columns.map(({ value, kind }) => h("td", { class: kind }, value(standing))),
      acting && h("td", { class: "action" }, h(Action, { ...shown, standing, removing })),
    );
  }

  const headings = h(
    "tr",
    null,
    h("th", { scope: "col", class: "rank" }, t("ratings.board.rank")),
    h("th", { scope: "col", class: "name" }, t("ratings.board.player")),
    columns.map(({ label, kind }) => h("th", { scope: "col", class: kind }, label)),
    acting && h("td", null),
  );
  /** @param {Standing[]} standings */
  const table = (standings) =>
    h(
      "table",
      { class: "ranking", "aria-label": t("tournaments.view.standings") },
      h("thead", null, headings),
      h("tbody", null, standings.map(row)),
    );
  return [
    h(
      Paged,
      {
        load,
        empty: t(isOver(tournament) ? "tournaments.table.nobodyCame" : "tournaments.table.nobody"),
        more: t("tournaments.table.more"),
      },
      table,
    ),
    columns.length > 1 && !passive && h("p", { class: "muted small" }, t("tournaments.table.key")),
    removable &&
      h(
        Button,
        { class: "quiet more", onPress: () => setAsked(!asked) },
        t(removing ? "tournaments.remove.done" : "tournaments.remove.start"),
      ),
  ];
}
