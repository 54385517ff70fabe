// The page of a player who has a handle.
import { FilteredGames } from "../home/filter.js";
import { GameList } from "../home/game-list.js";
import { myEntry } from "../home/my-entry.js";
import { GameCards } from "../home/new-game.js";
import { ApiError, api, useLoad, usePages } from "../lib/api.js";
import { Button, Loaded, Paged } from "../lib/controls.js";
import { shownHandle } from "../lib/navigation.js";
import { useSession } from "../lib/session.js";
import { formatDate, t } from "../lib/text.js";
import { loadVariants } from "../lib/variants.js";
import { h, useState } from "../lib/view.js";
import { clockInWords, resultInWords } from "../lib/words.js";
import { DeadEnd } from "../shell/dead-end.js";
import { PlayerActions } from "./actions.js";
import { Ratings } from "./ratings.js";
import { RecordTables } from "./record.js";

/** @import { Children } from "../lib/view.js" */
/** @typedef {{profile: Schemas["Profile"], variants: Variant[]}} Shown */

const gamesPerPage = 12;

async function loadProfile() {
  const [profile, variants] = await Promise.all([
    api("get", "/v1/players/{player}", { id: `@${shownHandle()}` }),
    loadVariants(),
  ]);
  return { profile, variants };
}

export function Screen() {
  const load = useLoad(loadProfile);
  if (load.error instanceof ApiError && load.error.problem.status === 404) {
    const search = h("a", { class: "button", href: "/players" }, t("players.missing.search"));
    return h(DeadEnd, { title: t("players.missing.title"), text: t("players.missing.text") }, search);
  }
  // Once drawn, it stays through a failed reload, as a challenge may be half filled in.
  return load.value ? h(Profile, { ...load.value, reload: load.reload }) : h(Loaded, { load });
}

/** @param {string} title @param {...Children} content */
const section = (title, ...content) =>
  h("section", { class: "stack", "aria-label": title }, h("h2", null, title), ...content);

/** @param {Shown & {reload: () => unknown}} props */
function Profile({ profile, variants, reload }) {
  const { name, handle, bot, blocked, record } = profile;
  document.title = t("shell.pageTitle", { title: t("players.nameAndHandle", { name, handle }) });
  const { token, player: me } = useSession();
  const [challenging, setChallenging] = useState(false);
  const own = me?.id === profile.id;
  const other = !token || (me && !own);
  const date = formatDate(profile.created_at, "month");

  const challenge = h(
    Button,
    { class: "primary", "aria-expanded": challenging, onPress: () => setChallenging(!challenging) },
    t("players.profile.challenge"),
  );
  return h(
    "div",
    { class: "home profile" },
    h(
      "header",
      { class: "card stack" },
      h(
        "div",
        null,
        h("h1", null, name),
        h("p", { class: "row" }, `@${handle}`, " ", bot && h("span", { class: "badge" }, t("players.bot"))),
        h("p", { class: "muted small" }, t("players.profile.since", { date })),
      ),
      blocked && h("p", { class: "notice" }, t("players.profile.blocked")),
      own && h("p", null, t("players.profile.own"), " ", h("a", { href: "/settings" }, t("players.profile.edit"))),
      other && !blocked && h("p", null, challenge),
      h(PlayerActions, { player: profile, onChange: reload }),
    ),
    challenging && !blocked && h(GameCards, { variants, rival: profile }),
    section(t("ratings.title"), h(Ratings, { profile, variants })),
    section(t("players.record.title"), h(RecordTables, { variants, record })),
    me && !own && h(HeadToHead, { profile, variants, me: me.id }),
    h(PublicGames, { profile, variants }),
  );
}

/** @param {Shown & {me: string}} props */
function HeadToHead({ profile, variants, me }) {
  const [open, setOpen] = useState(false);
  const { wins = 0, draws = 0, losses = 0 } = profile.head_to_head ?? {};
  /** @param {Game[]} games */
  const list = (games) =>
    h(GameList, { variants, entries: games.map((game) => myEntry(game, { me, away: false, missed: [] })) });
  const together = h(FilteredGames, { filter: { opponent: profile.id }, empty: t("players.versus.noGames"), list });
  return section(
    t("players.versus.title"),
    h("p", null, wins + draws + losses ? t("players.versus.score", { wins, draws, losses }) : t("players.versus.none")),
    h(
      "details",
      { onToggle: (/** @type {EventAt<HTMLDetailsElement>} */ event) => setOpen(event.currentTarget.open) },
      h("summary", null, t("players.versus.games")),
      open && h("div", { class: "stack" }, together),
    ),
  );
}

/** @param {Shown} props */
function PublicGames({ profile: { id }, variants }) {
  const load = usePages(
    (cursor) => api("get", "/v1/players/{player}/games", { id, query: { limit: gamesPerPage, cursor } }),
    [id],
  );
  /** @param {Game} game */
  function entry(game) {
    const [first, second] = game.players.map(({ name }) => name);
    const side = game.players.find((player) => player.id === id)?.side;
    return {
      game,
      title: t("players.games.players", { first, second }),
      details: [t(side === "tigers" ? "home.summary.tigers" : "home.summary.goats"), clockInWords(game)],
      badges: game.status === "active" ? [{ text: t("players.games.running") }] : [],
      notes: [resultInWords({ ...game, your_side: undefined })], // by name, as the side above is not the viewer's
    };
  }
  return section(
    t("players.games.title"),
    h(Paged, { load, empty: t("players.games.none"), more: t("home.mine.older") }, (/** @type {Game[]} */ games) =>
      h(GameList, { variants, entries: games.map(entry) }),
    ),
  );
}
