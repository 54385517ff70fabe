// The games that anyone may join.

import { api, usePages } from "../lib/api.js";
import { Button, Loaded } from "../lib/controls.js";
import { useRefresh } from "../lib/refresh.js";
import { withSetup } from "../lib/setup.js";
import { t } from "../lib/text.js";
import { h } from "../lib/view.js";
import { clockInWords, ownRulesInWords } from "../lib/words.js";
import { handleOf } from "../players/names.js";
import { GameList } from "./game-list.js";

const perPage = 24;
const perCreator = 3;
const refreshInterval = 10_000;
/** By the creator's side. */
const seats = { goats: "home.lobby.asTigers", tigers: "home.lobby.asGoats", random: "home.lobby.atRandom" };

/** @param {{variants: Variant[]}} props */
export function Lobby({ variants }) {
  const load = usePages((cursor) =>
    api("get", "/v1/games", { query: { per_creator: perCreator, limit: perPage, cursor } }),
  );
  useRefresh(load.reload, refreshInterval);

  /** @param {Game} game */
  function entry(game) {
    const [creator] = game.players;
    const variant = variants.find(({ id }) => id === game.variant);
    return {
      game,
      title: creator.name,
      details: [
        handleOf(creator),
        clockInWords(game),
        game.start_position ? t("home.setPosition") : "",
        game.takebacks === false && !game.rated ? t("home.lobby.noTakebacks") : "",
        game.public && !game.rated ? t("home.lobby.public") : "",
      ],
      badges: [{ text: t(seats[creator.side ?? "random"]) }, ...(creator.bot ? [{ text: t("players.bot") }] : [])],
      notes: variant ? ownRulesInWords(withSetup(variant, game.setup), game.rules, game.start_position) : [],
    };
  }

  /** @param {Schemas["GameList"]} list */
  function show({ items, next }) {
    // My own are among my games.
    const entries = items.filter((game) => !game.your_actions?.length).map(entry);
    if (!entries.length && !next) return h("p", { class: "muted nobody" }, t("home.lobby.empty"));
    return [
      h(GameList, { variants, entries }),
      next && h(Button, { class: "quiet", onPress: load.showMore }, t("home.lobby.more")),
    ];
  }

  return h(
    "section",
    { class: "stack", "aria-labelledby": "lobby" },
    h("h2", { id: "lobby" }, t("home.lobby.title")),
    h(Loaded, { load }, show),
  );
}
