// The strongest players of a variant: people, or bots.
import { selectField } from "../home/fields.js";
import { api, useLoad, usePages } from "../lib/api.js";
import { Loaded, Paged } from "../lib/controls.js";
import { useChoiceInAddress } from "../lib/navigation.js";
import { useSession } from "../lib/session.js";
import { locale, t } from "../lib/text.js";
import { loadVariants } from "../lib/variants.js";
import { h } from "../lib/view.js";
import { ratingInWords, sideName } from "../lib/words.js";
import { PlayerName } from "./names.js";

const perPage = 50;

export function Screen() {
  document.title = t("shell.pageTitle", { title: t("ratings.board.title") });
  const load = useLoad(loadVariants);
  return h(
    "div",
    { class: "players narrow stack" },
    h("h1", null, t("ratings.board.title")),
    h(Loaded, { load }, (/** @type {Variant[]} */ variants) => h(Leaderboard, { variants })),
    h("p", { class: "muted small" }, t("ratings.board.about")),
  );
}

/** @param {{variants: Variant[]}} props */
function Leaderboard({ variants }) {
  const { player: me } = useSession();
  const [named, setVariant] = useChoiceInAddress("variant");
  const [kind, setKind] = useChoiceInAddress("bot");
  const { id, name } = variants.find((each) => each.id === named) ?? variants[0];
  const bot = kind === "true";
  const load = usePages(
    (cursor) => api("get", "/v1/leaderboards/{variant}", { id, query: { bot, limit: perPage, cursor } }),
    [id, bot],
  );

  const headings = h(
    "tr",
    null,
    h("th", { scope: "col", class: "rank" }, t("ratings.board.rank")),
    h("th", { scope: "col", class: "name" }, t("ratings.board.player")),
    [t("ratings.rating"), sideName("goats"), sideName("tigers")].map((label) => h("th", { scope: "col" }, label)),
    h("th", { scope: "col", class: "roomy" }, t("ratings.games")),
  );
  /** @param {Schemas["LeaderboardEntry"]} entry */
  const row = ({ rank, player, rating, goats, tigers, games }) =>
    h(
      "tr",
      { key: player.id, class: player.id === me?.id ? "own" : undefined },
      h("td", { class: "rank" }, rank),
      h("th", { scope: "row" }, h(PlayerName, { player })),
      h("td", { class: "total" }, ratingInWords(rating)),
      h("td", null, ratingInWords(goats)),
      h("td", null, ratingInWords(tigers)),
      h("td", { class: "roomy" }, games.toLocaleString(locale)),
    );
  /** @param {Schemas["LeaderboardEntry"][]} entries */
  const table = (entries) =>
    h(
      "table",
      { class: "ranking", "aria-label": name },
      h("thead", null, headings),
      h("tbody", null, entries.map(row)),
    );

  const names = Object.fromEntries(variants.map((each) => [each.id, each.name]));
  const kinds = { "": t("players.search.people"), true: t("players.search.bots") };
  return [
    h(
      "div",
      { class: "filters" },
      selectField(t("home.filter.variant"), names, id, setVariant),
      selectField(t("tournaments.show"), kinds, bot ? "true" : "", setKind),
    ),
    h(
      "div",
      { class: "card stack" },
      h(Paged, { load, empty: t("ratings.board.empty"), more: t("tournaments.table.more") }, table),
    ),
  ];
}
