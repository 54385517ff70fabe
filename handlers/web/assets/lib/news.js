// Follows the player's own event log on every screen, and keeps what they have missed until they have seen it.
import { api } from "./api.js";
import { listenForEvents } from "./doorbell.js";
import { digestEvent } from "./missed.js";
import { shownGameId } from "./navigation.js";
import { token } from "./session.js";
import { recall, remember } from "./storage.js";
import { serverNow } from "./time.js";
import { useLayoutEffect, useRef, useState } from "./view.js";

export { eventInWords } from "./missed.js";

/** @import { Digest, GameEvent } from "./missed.js" */
/** @typedef {Digest & {after?: string}} News The browser's tabs share it. */

const newsLifetime = 30 * 86_400_000;
const mostPages = 10; // of a longer backlog the rest is skipped
const retryPause = 8000;

/** @type {Set<(gameIds?: string[]) => void>} */
const listeners = new Set();
/** @type {Set<() => void>} */
const views = new Set();

let me = "";
/** @type {GameEvent[]} What had been missed of the game on show, by the time the player came to it. */
let onArrival = [];
let arriving = true;
let reading = Promise.resolve();
let queued = false;

/** @returns {News} */
function stored() {
  const news = JSON.parse(recall("news") ?? "null");
  return me && news?.me === me ? news : { me, missed: [], offers: [] };
}

function redraw() {
  for (const view of views) view();
}
addEventListener("storage", redraw);

/** @param {News} news */
const store = (news) => remember("news", JSON.stringify(news));

async function readLog() {
  const reader = me;
  for (let pages = 1; reader; pages++) {
    const { after } = stored();
    const query = { after: pages > mostPages ? "now" : after, limit: 200 };
    const page = await api("get", "/v1/me/events", { query, patient: true });
    if (reader !== me) return;
    if (stored().after !== after) continue; // another tab has read on meanwhile
    const news = page.items.reduce(digestEvent, stored());
    const missed = news.missed.filter(({ at }) => serverNow() - Date.parse(at) < newsLifetime);
    store({ ...news, missed: pages > mostPages ? [] : missed, after: page.last_id });
    if (!page.next) return;
  }
}

/** What happens in the game on show is seen as it happens. */
function seeShownGame() {
  const id = shownGameId();
  if (!me || !id || document.hidden) return;
  const news = stored();
  const here = news.missed.filter((event) => event.game_id === id);
  if (here.length) store({ ...news, missed: news.missed.filter((event) => !here.includes(event)) });
  if (arriving) onArrival = [...onArrival, ...here];
  arriving = false;
}

/** Reads the log to its end. Calls that come while it is reading become one further reading. */
export function catchUp() {
  if (queued) return reading;
  queued = true;
  reading = reading.then(async () => {
    queued = false;
    try {
      await readLog();
      seeShownGame();
      redraw();
    } catch {
      setTimeout(catchUp, retryPause);
    }
  });
  return reading;
}

/** Tells that the player has come to the screen, or come back to it. */
function arrive() {
  arriving = true;
  catchUp();
}
document.addEventListener("visibilitychange", () => document.hidden || arrive());

/**
 * @param {string} playerId the one whose token the browser holds
 * @returns {() => void} stops it
 */
export function followNews(playerId) {
  me = playerId;
  arrive();
  const stop = listenForEvents(token() ?? "", (gameIds) => {
    catchUp();
    for (const listener of listeners) listener(gameIds);
  });
  return () => {
    stop();
    [me, onArrival] = ["", []];
  };
}

/**
 * Calls `changed` when something happens in the player's games: in those named, or without ids in any.
 * @param {(gameIds?: string[]) => unknown} changed
 */
export function useNews(changed) {
  const latest = useRef(changed);
  latest.current = changed;
  useLayoutEffect(() => {
    const listener = (/** @type {string[] | undefined} */ gameIds) => latest.current(gameIds);
    listeners.add(listener);
    return () => listeners.delete(listener);
  }, []);
}

/**
 * What the player has missed, oldest first: in all their games, or in one. For the game on show it is what
 * happened before they came to it.
 * @param {string} [gameId]
 */
export function missedEvents(gameId) {
  const { missed } = stored();
  return gameId ? [...onArrival, ...missed].filter((event) => event.game_id === gameId) : missed;
}

/** `missedEvents`, kept current. @param {string} [gameId] */
export function useMissed(gameId) {
  const [, setDrawn] = useState({});
  useLayoutEffect(() => {
    const view = () => setDrawn({});
    views.add(view);
    return () => views.delete(view);
  }, []);
  return missedEvents(gameId);
}

/** Opening a game does this too, for every other screen. @param {string} gameId */
export function markSeen(gameId) {
  const others = (/** @type {GameEvent[]} */ events) => events.filter((event) => event.game_id !== gameId);
  onArrival = others(onArrival);
  if (me) store({ ...stored(), missed: others(stored().missed) });
  redraw();
}
