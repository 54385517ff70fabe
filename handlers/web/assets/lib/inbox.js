// Reads the player's events that belong to no game, and keeps them until the player has seen them.
import { tournamentNews } from "../tournaments/words.js";
import { api } from "./api.js";
import { toast } from "./feedback.js";
import { shownTournamentId } from "./navigation.js";
import { useRefresh } from "./refresh.js";
import { setPlayer } from "./session.js";
import { recall, remember } from "./storage.js";
import { t } from "./text.js";
import { dateInWords, serverNow } from "./time.js";
import { useCallback, useLayoutEffect, useState } from "./view.js";

/** @typedef {Schemas["InboxEvent"]} InboxEvent */
/** @typedef {{me: string, unseen: InboxEvent[], after?: string}} Inbox The browser's tabs share it. */

// These events are rare, so they don't get a stream: HTTP/1 has few connections to give.
const readInterval = 60_000;
const lifetime = 30 * 86_400_000;
const mostUnseen = 20;

/** @type {Record<string, string | undefined>} */
const sentences = {
  "report.closed": "shell.inbox.reportClosed",
  "player.renamed": "shell.inbox.renamed",
  "player.unbanned": "shell.inbox.unbanned",
  "player.recovered": "shell.inbox.recovered",
};

/** @param {InboxEvent} event */
export function inboxEventInWords(event) {
  const { type, tournament_name: name, round, rank, starts_at: startsAt } = event;
  const key = sentences[type] ?? tournamentNews[type]?.(event) ?? "";
  return t(key, { name, round, rank, date: startsAt && dateInWords(startsAt) });
}

/** Word of a round is out of date once its tournament has more to say. @param {InboxEvent[]} events oldest first */
const current = (events) =>
  events.filter(
    (event) =>
      event.type !== "tournament.round" ||
      event === events.findLast((later) => later.tournament_id === event.tournament_id),
  );

/** Speaks of new events, unless the screen shows them itself. @param {InboxEvent[]} events */
function mention(events) {
  const latest = events.findLast((event) => event.tournament_id !== shownTournamentId());
  if (latest && location.pathname !== "/")
    toast(latest.tournament_id ? inboxEventInWords(latest) : t("shell.inbox.waiting"));
}

/** @type {Set<() => void>} */
const views = new Set();
function redraw() {
  for (const view of views) view();
}
addEventListener("storage", redraw);

/** @param {string} me @returns {Inbox} */
function stored(me) {
  const inbox = JSON.parse(recall("inbox") ?? "null");
  return inbox?.me === me ? inbox : { me, unseen: [] };
}

/** @param {Inbox} inbox */
function store(inbox) {
  remember("inbox", JSON.stringify(inbox));
  redraw();
}

/** @param {string} me */
async function read(me) {
  for (;;) {
    const { after } = stored(me);
    const page = await api("get", "/v1/me/inbox", { query: { after, limit: 200 } });
    if (stored(me).after !== after) return; // another tab is reading
    const fresh = page.items.filter(
      ({ type, at }) => (type in sentences || type in tournamentNews) && serverNow() - Date.parse(at) < lifetime,
    );
    store({ me, unseen: current([...stored(me).unseen, ...fresh]).slice(-mostUnseen), after: page.last_id });
    mention(fresh);
    if (fresh.some(({ type }) => type === "player.renamed")) setPlayer(await api("get", "/v1/me"));
    if (!page.next) return;
  }
}

/** @type {Promise<void> | undefined} */
let reading;

/**
 * Reads the inbox to its end. A failure is left to the next reading.
 * @param {string} me the player whose token the browser holds
 */
export function readInbox(me) {
  reading ??= read(me)
    .catch(() => {})
    .finally(() => (reading = undefined));
  return reading;
}

/**
 * Keeps reading the inbox, on whichever screen.
 * @param {string | undefined} me
 */
export function useInboxReader(me) {
  const look = useCallback(async () => me && readInbox(me), [me]);
  useLayoutEffect(() => void look(), [look]);
  useRefresh(look, readInterval);
}

/**
 * The events that the player hasn't marked as seen in this browser, oldest first.
 * @param {string} me
 */
export function useInbox(me) {
  const [, setDrawn] = useState({});
  useLayoutEffect(() => {
    const view = () => setDrawn({});
    views.add(view);
    return () => views.delete(view);
  }, []);
  const { unseen } = stored(me);
  function markSeen() {
    const now = stored(me); // may hold more than was on show
    store({ ...now, unseen: now.unseen.filter(({ id }) => !unseen.some((shown) => shown.id === id)) });
  }
  return { unseen, markSeen };
}
