// The matches of a round or of a ladder, with links to their games and the organiser's rulings.
import { RulingForm } from "../game/ruling.js";
import { selectField } from "../home/fields.js";
import { api, useLoad, usePages } from "../lib/api.js";
import { Button, Loaded, Paged } from "../lib/controls.js";
import { t } from "../lib/text.js";
import { h, useState } from "../lib/view.js";
import { resultInWords } from "../lib/words.js";
import { PlayerName } from "../players/names.js";
import { useFollow } from "./follow.js";
import { groupInWords, may, score } from "./words.js";

/** @import { Shown } from "./follow.js" */

const perPage = 50;

/** @param {Shown & {gameId: string, number: number}} props */
function Ruling({ tournament, settle, gameId, number }) {
  const load = useLoad(() => api("get", "/v1/games/{id}", { id: gameId, as: null })); // as a spectator, to get names
  useFollow(load, tournament);
  const game = load.value;
  if (!game) return h(Loaded, { load });
  const { id } = tournament;
  const title = t("tournaments.match.game", { number });
  return h(
    "div",
    { class: "notice stack", role: "group", "aria-label": title },
    h("p", null, h("strong", null, title), " · ", resultInWords(game) || t("admin.game.running")),
    h(RulingForm, {
      game,
      send: (ruling) =>
        settle(api("post", "/v1/tournaments/{id}/rulings", { id, body: { game_id: gameId, ...ruling } })),
    }),
  );
}

/** @param {Schemas["Match"]} match */
function stateInWords({ status, players, game_ids: games }) {
  if (players.length < 2) return t("tournaments.match.bye");
  if (status === "finished") return games.length ? "" : t("tournaments.match.walkover");
  return t(status === "running" ? "tournaments.match.running" : "tournaments.match.announced");
}

/** @param {Shown & {match: Schemas["Match"], passive?: boolean}} props */
function MatchRow({ match, passive, ...shown }) {
  const [ruling, setRuling] = useState(false);
  const { players, game_ids: gameIds } = match;
  const [first, second] = players.map(({ player }) => h(PlayerName, { player }));
  const own = !passive && players.some(({ player }) => player.id === shown.me);
  const mayRule = may(shown.tournament, "rule") && gameIds.length > 0 && !(own && shown.tournament.rated);
  return h(
    "li",
    { class: own ? "match own" : "match" },
    h("span", null, first),
    h(
      "strong",
      { class: match.status === "finished" ? undefined : "muted" },
      players.map(({ points }) => score(points)).join(" – "),
    ),
    h("span", null, second ?? (passive && stateInWords(match))),
    !passive &&
      h(
        "p",
        { class: "row small" },
        h("span", { class: "muted" }, [groupInWords(match), stateInWords(match)].filter(Boolean).join(" · ")),
        h(
          "span",
          { class: "row" },
          gameIds.map((id, index) => h("a", { href: `/g/${id}` }, t("tournaments.match.game", { number: index + 1 }))),
        ),
        mayRule &&
          h(
            Button,
            { class: "quiet", "aria-expanded": ruling, onPress: () => setRuling(!ruling) },
            t("tournaments.match.rule"),
          ),
      ),
    ruling && gameIds.map((gameId, index) => h(Ruling, { ...shown, gameId, number: index + 1 })),
  );
}

/** @param {Shown & {passive?: boolean}} props `passive` leaves out the controls */
export function Rounds(props) {
  const { tournament, passive } = props;
  const { id, round: latest } = tournament;
  const [chosen, setChosen] = useState(0); // until one is chosen, it moves on with the tournament
  const round = chosen || latest;
  const load = usePages(
    (cursor) =>
      api("get", "/v1/tournaments/{id}/matches", { id, query: { round: round || undefined, limit: perPage, cursor } }),
    [round],
  );
  useFollow(load, tournament);

  const names = Object.fromEntries(
    Array.from({ length: latest }, (_, index) => [index + 1, t("tournaments.round", { round: index + 1 })]),
  );
  const choose = (/** @type {string} */ value) => setChosen(Number(value) === latest ? 0 : Number(value));
  /** @param {Schemas["Match"][]} matches */
  const list = (matches) =>
    h(
      "ul",
      { class: "plain-list" },
      matches.map((match) =>
        h(MatchRow, { key: match.game_ids[0] ?? match.players.map(({ player }) => player.id).join(), ...props, match }),
      ),
    );
  return [
    passive
      ? h("h2", null, names[round] ?? t("tournaments.view.matches"))
      : latest > 1 && h("div", { class: "filters" }, selectField(t("tournaments.show"), names, String(round), choose)),
    h(Paged, { load, empty: t("tournaments.match.none"), more: t("tournaments.match.more") }, list),
  ];
}
