// My games: those that need me or have news above the cards for a new game, and the rest below them.
import { ApiError, api, everyPage, useLoad, usePages } from "../lib/api.js";
import { Button, Loaded, Paged } from "../lib/controls.js";
import { readInbox } from "../lib/inbox.js";
import { unreadIn } from "../lib/missed.js";
import { catchUp, markSeen, missedEvents, useMissed, useNews } from "../lib/news.js";
import { useRefresh } from "../lib/refresh.js";
import { briefWait, byId, mostGames, myGamesSeen, noteSeen } from "../lib/seen.js";
import { token } from "../lib/session.js";
import { t } from "../lib/text.js";
import { dateInWords } from "../lib/time.js";
import { h, useEffect, useRef, useState } from "../lib/view.js";
import { openedByWorker } from "../lib/worker.js";
import { LastSeen } from "../shell/last-seen.js";
import { FilteredGames, FilterFields } from "./filter.js";
import { GameList } from "./game-list.js";
import { Inbox } from "./inbox.js";
import { myEntry, runsOnVacation } from "./my-entry.js";

/** @import { Children } from "../lib/view.js" */

const finishedPerPage = 12;
const refreshInterval = 30_000;
const longestWait = 1500;

/** @param {RequestQuery<Operation<"/v1/me/games", "get">>} filter */
const myGames = (filter) => everyPage((page) => api("get", "/v1/me/games", { query: { ...filter, ...page } }));

/** @param {string} [cursor] */
const finishedPage = (cursor) =>
  api("get", "/v1/me/games", { query: { status: "finished", limit: finishedPerPage, cursor } });

/** @param {string} id */
const gameUnlessGone = (id) =>
  api("get", "/v1/games/{id}", { id }).catch((error) => {
    if (!(error instanceof ApiError && error.problem.status === 404)) throw error;
    markSeen(id);
    return [];
  });

async function fetchMine() {
  const [me, urgent, active, waiting, finished, vacation] = await Promise.all([
    api("get", "/v1/me"),
    myGames({ needs: "me" }),
    myGames({ status: "active" }),
    myGames({ status: "waiting" }),
    finishedPage(),
    api("get", "/v1/me/vacation"),
  ]);
  await Promise.all([catchUp(), readInbox(me.id)]);
  const open = [...urgent, ...active, ...waiting];
  const missedIds = new Set(missedEvents().map((event) => event.game_id));
  const endedIds = [...missedIds].filter((id) => !open.some((game) => game.id === id)).slice(-finishedPerPage);
  const ended = await Promise.all(
    endedIds.map((id) => finished.items.find((game) => game.id === id) ?? gameUnlessGone(id)),
  );
  const games = [...open, ...ended.flat(), ...finished.items.filter(unreadIn)];
  return {
    me: me.id,
    games: [...new Map(games.map((game) => [game.id, game])).values()],
    urgentIds: urgent.map(({ id }) => id),
    latestFinished: finished.items.map(({ id }) => id).join(),
    vacation,
  };
}

/** @typedef {Awaited<ReturnType<typeof fetchMine>>} Mine */

async function loadMine() {
  const reader = token();
  const mine = await fetchMine();
  const games = mine.games.slice(0, mostGames);
  if (token() === reader) noteSeen({ mine: { ...mine, games: games.map(({ id }) => id) }, ...byId(games) });
  return mine;
}

/** My games from the server, or else as they were last seen, and then `seenAt` says when. */
function useMine() {
  const load = useLoad(loadMine);
  const [copy, setCopy] = useState(/** @type {import("../lib/seen.js").Seen<Mine> | undefined} */ (undefined));
  useEffect(() => {
    const timer = setTimeout(() => openedByWorker && setCopy(myGamesSeen()), briefWait());
    addEventListener("online", load.reload);
    return () => {
      clearTimeout(timer);
      removeEventListener("online", load.reload);
    };
  }, []);
  const unreachable = load.status === "failed" && !(load.error instanceof ApiError);
  if (!load.value) return { load, mine: copy?.value, seenAt: copy?.at, copied: true };
  return { load, mine: load.value, seenAt: unreachable ? myGamesSeen()?.at : undefined, copied: false };
}

/**
 * The ids of the games that go above the cards. They are chosen when the player comes to the page, and stay while
 * it is shown, so that the cards don't move under a finger.
 * @param {Mine | undefined} mine
 * @param {boolean} copied it is a stored copy, so the choice is made again when the server answers
 */
function useTop(mine, copied) {
  const top = useRef({ urgent: /** @type {string[]} */ ([]), news: /** @type {string[]} */ ([]), due: true, mine });
  useEffect(() => {
    const chooseAgain = () => (top.current.due = true);
    document.addEventListener("visibilitychange", chooseAgain);
    return () => document.removeEventListener("visibilitychange", chooseAgain);
  }, []);
  if (mine && mine !== top.current.mine && (top.current.due || document.hidden)) {
    const missed = missedEvents();
    const hasNews = (/** @type {Game} */ game) => unreadIn(game) || missed.some((event) => event.game_id === game.id);
    const news = mine.games.filter((game) => hasNews(game) && !mine.urgentIds.includes(game.id)).map(({ id }) => id);
    top.current = { urgent: mine.urgentIds, news, due: copied, mine };
  }
  top.current.mine = mine;
  return top.current;
}

/** @param {string} title @param {string} name @param {...Children} children */
const section = (title, name, ...children) =>
  h("section", { class: `stack ${name}`, "aria-labelledby": name }, h("h2", { id: name }, title), ...children);

/** @param {{variants: Variant[], recent: Schemas["PlayerSummary"][], children?: Children}} props `children` are the cards */
export function MyGames({ variants, recent, children: cards }) {
  const { load, mine, seenAt, copied } = useMine();
  useNews(load.reload);
  useRefresh(load.reload, refreshInterval);
  const missed = useMissed();
  const top = useTop(mine, copied);
  const [filter, setFilter] = useState(/** @type {import("./filter.js").Filter} */ ({}));
  const [waited, setWaited] = useState(false);
  useEffect(() => void setTimeout(setWaited, longestWait, true), []);

  const count = mine?.urgentIds.length;
  document.title = count ? t("home.titleWithCount", { count }) : "tigergoat";
  // The cards wait a moment for what goes above them.
  if (!mine) return [h(Loaded, { load }), (waited || load.status === "failed") && cards];

  const { games, vacation } = mine;
  const entry = (/** @type {Game} */ game) => myEntry(game, { me: mine.me, away: vacation.away, missed });
  const list = (/** @type {Game[]} */ some) => h(GameList, { variants, entries: some.map(entry) });
  const among = (/** @type {string[]} */ ids) => ids.flatMap((id) => games.find((game) => game.id === id) ?? []);
  const [urgent, news] = [among(top.urgent), among(top.news)];
  const rest = games.filter((game) => !urgent.includes(game) && !news.includes(game));

  function dismissNews() {
    for (const { id } of news) markSeen(id);
    top.due = true;
    return load.reload();
  }

  const above = [
    h(Inbox, { me: mine.me }),
    vacation.away && h(VacationNotice, { until: vacation.until ?? "", count: games.filter(runsOnVacation).length }),
    urgent.length > 0 && section(t("home.mine.waiting"), "needing-me", list(urgent)),
    news.length > 0 &&
      section(
        t("home.mine.meanwhile"),
        "home-news",
        list(news),
        missed.some((event) => top.news.includes(event.game_id)) &&
          h(Button, { class: "quiet", onPress: dismissNews }, t("home.mine.dismiss")),
      ),
  ];
  const filtered = Boolean(filter.opponent || filter.variant);
  const worthFiltering = filtered || games.length > 1 || Boolean(mine.latestFinished);
  const unfiltered = [
    !games.length && h("p", { class: "muted nobody" }, t("home.mine.empty")),
    list(rest),
    mine.latestFinished && h(Finished, { list, latest: mine.latestFinished }),
  ];
  const below = section(
    t("home.mine.title"),
    "my-games",
    load.status === "failed" && h(Loaded, { load }),
    worthFiltering && h(FilterFields, { variants, opponents: recent, filter, change: setFilter }),
    filtered ? h(FilteredGames, { filter, list, empty: t("home.filter.none") }) : unfiltered,
  );
  const nothingBelow = games.length > 0 && !rest.length && !worthFiltering && load.status !== "failed";
  return [above, cards, !nothingBelow && below, h(LastSeen, { at: seenAt })];
}

/** @param {{until: string, count: number}} props `count` is of the games whose clocks still run */
const VacationNotice = ({ until, count }) =>
  h(
    "div",
    { class: "notice" },
    h("p", null, h("strong", null, t("home.vacation.until", { date: dateInWords(until) }))),
    h("p", null, count ? t("home.vacation.running", { count }) : t("home.vacation.allPaused")),
    h("a", { href: "/settings" }, t("home.vacation.end")),
  );

/** @param {{list: (games: Game[]) => Children, latest: string}} props `latest` changes when a game ends */
function Finished({ list, latest }) {
  const [open, setOpen] = useState(false);
  return h(
    "details",
    { onToggle: (/** @type {EventAt<HTMLDetailsElement>} */ event) => setOpen(event.currentTarget.open) },
    h("summary", null, t("home.mine.finished")),
    open && h(FinishedList, { key: latest, list }),
  );
}

/** @param {{list: (games: Game[]) => Children}} props */
function FinishedList({ list }) {
  const load = usePages(finishedPage);
  return h("div", { class: "stack" }, h(Paged, { load, more: t("home.mine.older") }, list));
}
