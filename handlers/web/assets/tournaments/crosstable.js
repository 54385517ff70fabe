// Who scored what against whom: a square for each group of a round robin, and a column for each round of a Swiss.
import { api, everyPage, useLoad } from "../lib/api.js";
import { Loaded } from "../lib/controls.js";
import { t } from "../lib/text.js";
import { h } from "../lib/view.js";
import { PlayerName } from "../players/names.js";
import { useFollow } from "./follow.js";
import { groupInWords, score } from "./words.js";

/** @import { Children } from "../lib/view.js" */
/** @typedef {Schemas["Match"]} Match */
/** @typedef {{standings: Schemas["Standing"][], matches: Match[]}} Results */
/** @typedef {{match: Match, points: number, opponent?: string}} Meeting */
/** @typedef {{player: Schemas["PlayerSummary"], meetings: Meeting[], total: number}} Line */

const largeField = 40;

/** @param {string} id @returns {Promise<Results>} */
async function loadResults(id) {
  const [standings, matches] = await Promise.all([
    everyPage((query) => api("get", "/v1/tournaments/{id}/standings", { id, query })),
    everyPage((query) => api("get", "/v1/tournaments/{id}/matches", { id, query })),
  ]);
  return { standings, matches };
}

/** A line for each player, in the order of the standings. @param {Results} results @returns {Line[]} */
function linesOf({ standings, matches }) {
  /** @type {Map<string, Line>} */
  const lines = new Map(standings.map(({ player }) => [player.id, { player, meetings: [], total: 0 }]));
  for (const match of matches)
    for (const [seat, { player, points }] of match.players.entries()) {
      const line = lines.get(player.id);
      if (!line) continue;
      line.meetings.push({ match, points, opponent: match.players[1 - seat]?.player.id });
      line.total += points;
    }
  return [...lines.values()];
}

/** @param {Meeting | undefined} meeting @param {Children} [note] */
function cell(meeting, note) {
  if (!meeting) return h("td", null);
  const { match, points } = meeting;
  if (match.status !== "finished") return h("td", { class: "muted" }, points ? `${score(points)}…` : "…", note);
  return h("td", { class: points > 1 ? "won" : undefined }, score(points), note);
}

/** @param {string} caption @param {number} width @param {Line[]} lines @param {(line: Line, column: number) => Children} cellAt */
function grid(caption, width, lines, cellAt) {
  const columns = [...Array(width).keys()];
  const headings = h(
    "tr",
    null,
    h("th", { scope: "col", class: "name" }, t("ratings.board.player")),
    h("th", { scope: "col" }, t("tournaments.table.points")),
    columns.map((column) => h("th", { scope: "col" }, column + 1)),
  );
  const rows = lines.map((line, index) =>
    h(
      "tr",
      { key: line.player.id },
      h("th", { scope: "row" }, h("span", { class: "muted" }, index + 1), " ", h(PlayerName, { player: line.player })),
      h("td", { class: "total" }, score(line.total)),
      columns.map((column) => cellAt(line, column)),
    ),
  );
  return h(
    "div",
    { key: caption, class: "crosstable", role: "group", "aria-label": caption, tabIndex: 0 },
    h("table", { class: "ranking" }, h("caption", null, caption), h("thead", null, headings), h("tbody", null, rows)),
  );
}

/** @param {Results} results */
function byOpponent({ standings, matches }) {
  const groups = matches.toSorted((a, b) => (b.stage ?? 0) - (a.stage ?? 0) || (a.group ?? 0) - (b.group ?? 0));
  return [...new Set(groups.map(groupInWords))].map((name) => {
    const inGroup = (/** @type {{stage?: number, group?: number}} */ each) => groupInWords(each) === name;
    const lines = linesOf({ standings, matches: matches.filter(inGroup) }).filter(
      ({ meetings }, index) => meetings.length || inGroup(standings[index]),
    );
    return grid(name || t("tournaments.cross.byOpponent"), lines.length, lines, (line, column) =>
      lines[column] === line
        ? h("td", { class: "self" })
        : cell(line.meetings.find(({ opponent }) => opponent === lines[column].player.id)),
    );
  });
}

/** @param {Results} results */
function byRound(results) {
  const lines = linesOf(results);
  const numbers = new Map(lines.map(({ player }, index) => [player.id, index + 1]));
  return grid(t("tournaments.cross.byRound"), results.matches[0]?.round ?? 0, lines, ({ meetings }, column) => {
    const meeting = meetings.find(({ match }) => match.round === column + 1);
    const number = numbers.get(meeting?.opponent ?? "");
    const note = number ? t("tournaments.cross.against", { number }) : t("tournaments.cross.bye");
    return cell(meeting, [" ", h("small", null, note)]);
  });
}

/** @param {import("./follow.js").Shown} props */
export function Crosstable({ tournament }) {
  const load = useLoad(() => loadResults(tournament.id));
  useFollow(load, tournament, tournament.player_count > largeField);
  return [
    h(Loaded, { load }, tournament.format === "round-robin" ? byOpponent : byRound),
    h("p", { class: "muted small" }, t("tournaments.cross.key")),
  ];
}
