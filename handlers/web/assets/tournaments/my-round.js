// The viewer's own games in the round that is being played, or whom they are about to meet.
import { GameList } from "../home/game-list.js";
import { myEntry } from "../home/my-entry.js";
import { api, everyPage, useLoad } from "../lib/api.js";
import { Loaded } from "../lib/controls.js";
import { useNews } from "../lib/news.js";
import { t } from "../lib/text.js";
import { h } from "../lib/view.js";
import { useFollow } from "./follow.js";

const mostOnShow = 4; // a slow round robin starts all of its games at once

/** @param {Game} game */
const urgency = (game) => Number(game.status === "active") + Number(Boolean(game.your_turn));

/** @param {Tournament} tournament @param {string} me */
async function loadRound({ id, round }, me) {
  const [games, matches] = await Promise.all([
    // A ladder has no rounds, and any number of finished games.
    everyPage((page) =>
      api("get", "/v1/me/games", { query: { tournament: id, status: round ? undefined : "active", ...page } }),
    ),
    round ? api("get", "/v1/tournaments/{id}/matches", { id, query: { round, player: me } }) : undefined,
  ]);
  return { games: games.filter((game) => game.tournament?.round === round), matches: matches?.items ?? [] };
}

/** Why a match has no games to show. @param {Schemas["Match"]} match @param {string} me */
function matchInWords({ players, status }, me) {
  const name = players.find(({ player }) => player.id !== me)?.player.name;
  if (!name) return t("tournaments.myRound.bye");
  return t(status === "finished" ? "tournaments.myRound.walkover" : "tournaments.myRound.announced", { name });
}

/** @param {import("./follow.js").Shown} props */
export function MyRound({ tournament, variants, me = "" }) {
  const load = useLoad(() => loadRound(tournament, me));
  useFollow(load, tournament);
  useNews(load.reload);
  if (!load.value) return load.status === "failed" ? h(Loaded, { load }) : null;

  const { games, matches } = load.value;
  const running = games.some(({ status }) => status === "active");
  if (!running && (!matches.length || tournament.status !== "running")) return null;
  const entries = games
    .toSorted((a, b) => urgency(b) - urgency(a))
    .map((game) => myEntry({ ...game, tournament: undefined }, { me, away: false, missed: [] }));
  return h(
    "section",
    { class: "stack", "aria-labelledby": "my-round" },
    h("h2", { id: "my-round" }, t("home.mine.title")),
    h(GameList, { variants, entries: entries.slice(0, mostOnShow) }),
    entries.length > mostOnShow &&
      h(
        "details",
        null,
        h("summary", null, t("tournaments.myRound.more", { count: entries.length - mostOnShow })),
        h(GameList, { variants, entries: entries.slice(mostOnShow) }),
      ),
    matches
      .filter((match) => !match.game_ids.length)
      .map((match) => h("p", { class: "notice" }, matchInWords(match, me))),
    games.length > 0 && !running && h("p", { class: "muted" }, t("tournaments.myRound.done")),
  );
}
