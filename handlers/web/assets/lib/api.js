// Calls the API as the player whom the screen shows. A change is tried until its outcome is known, and happens once.
import { toast } from "./feedback.js";
import { drop, keep, pendingChanges, stale } from "./outbox.js";
import { ApiError, newKey, send, urlOf } from "./request.js";
import { byId, noteSeen } from "./seen.js";
import { checkSession, onSessionChange, setBanned, signIn, signOut, token } from "./session.js";
import { problemText, t } from "./text.js";
import { useLayoutEffect, useMemo, useState } from "./view.js";

export { ApiError, pause } from "./request.js";

/** @import { Change } from "./outbox.js" */
/** @import { Outcome, Request } from "./request.js" */
/** @typedef {Pick<Change, "method" | "path" | "url" | "token" | "body" | "turn"> & {answer?: any, error?: unknown}} Resumed */

/** These are sent by POST, but change nothing that is worth finishing after a reload. */
const questions = ["/v1/replay", "/v1/analysis", "/v1/games/{id}/check-invite", "/v1/me/webhooks/{id}/test"];
const guards = ["version", "ply", "seen_lines"];

/** @returns {Record<string, string>} */
export const authorization = () => (token() ? { Authorization: `Bearer ${token()}` } : {});

/**
 * @template {ApiPath} P
 * @template {ApiMethod} M
 * @param {M} method
 * @param {P} path as in the spec, with {id} or {player}
 * @param {object} [options]
 * @param {string} [options.id] fills either
 * @param {RequestQuery<Operation<P, M>>} [options.query]
 * @param {RequestBody<Operation<P, M>>} [options.body]
 * @param {boolean} [options.patient] keep a read trying for as long as the server is away, as a change does
 * @param {number} [options.timeout] for one attempt, in milliseconds
 * @param {boolean} [options.question] treat it as a read, which a later page does not resume
 * @param {boolean} [options.manual] after a reload only the same call resumes it, as only its caller can use the answer
 * @param {boolean} [options.endsToken] its success signs this browser out
 * @param {string} [options.turn] marks a move, with the position that it is for; game/move.js deals with its refusal
 * @param {string | null} [options.as] a token to send instead of the browser's own; a change with it is `manual`
 * @returns {Promise<Success<Operation<P, M>>>}
 */
export async function api(method, path, options = {}) {
  const { id, query, body, patient, timeout, as, manual = as !== undefined, endsToken, turn } = options;
  const url = urlOf(path, id, query);
  const shown = token();
  const sent = as === undefined ? shown : as;
  const request = { method: method.toUpperCase(), url, token: sent, body: body && JSON.stringify(body), timeout };

  if (method === "get" || options.question || questions.includes(path)) {
    const key = method === "get" ? undefined : newKey();
    const outcome = await send({ ...request, key }, { attempts: patient ? Infinity : undefined });
    checkSession();
    if (as !== undefined) return answerOf(outcome);
    if (outcome.status === 401 && shown && shown === token()) signOut(endedHere(shown) ? "here" : "revoked");
    // A read is made again for a visitor who has become a player or ceased to be one, but never for another player.
    if (shown !== token() && !(shown && token())) return api(method, path, options);
    mustStillBe(shown);
    if (outcome.answer?.code === "banned") setBanned();
    noteGame(path, outcome);
    return answerOf(outcome);
  }

  const guarded = guards.some((name) => Object(body)[name] !== undefined);
  const fresh = { ...request, path, key: newKey(), madeAt: Date.now(), guarded, manual, endsToken, turn };
  const change = pendingChanges().find((earlier) => isSame(earlier, request) && !stale(earlier)) ?? fresh;
  keep(change);
  if (!backlog.has(change.key)) await resumption; // so that changes keep their order
  if (!sent) await finishFirstChanges(change.madeAt);
  return deliver(change, shown);
}

/**
 * Waits for what any tab has sent without a token. Its answer may hold a guest's only token, which must not find
 * another in its place.
 */
export async function finishFirstChanges(before = Infinity) {
  for (const change of pendingChanges()) {
    const first = !change.token && !change.manual && change.madeAt < before;
    if (first) await deliver(change, null).catch(() => {}); // its sender shows its failure
  }
}

/** @param {Request} a @param {Request} b */
const isSame = (a, b) => a.method === b.method && a.url === b.url && a.token === b.token && a.body === b.body;

/** @param {string} ended */
const endedHere = (ended) => pendingChanges().some((change) => change.endsToken && change.token === ended);

/** @param {string | null} shown */
function mustStillBe(shown) {
  checkSession();
  if (token() !== shown) throw new Error(t("common.playerChanged"));
}

/** @param {Outcome} outcome */
function answerOf({ status, answer }) {
  if (status >= 400) throw new ApiError(answer);
  return answer;
}

/** Keeps a copy of an answer that is a game. @param {string} path @param {Outcome} outcome */
function noteGame(path, { answer }) {
  if (path.startsWith("/v1/games") && answer?.players && answer.position) noteSeen(byId([answer]));
}

// A change holds its player's token, which must leave the browser with them.
onSessionChange(({ previous }) => {
  for (const change of pendingChanges()) if (previous && change.token === previous) drop(change);
});

/** @type {Map<string, Promise<any>>} The changes that this tab is sending, by key. */
const underWay = new Map();

/** Whether a change was refused because the game had changed. @param {unknown} error */
export const isOvertaken = (error) =>
  error instanceof ApiError && ["stale-version", "stale-ply"].includes(error.problem.code);

/** @param {Change} change @param {string | null} shown */
function deliver(change, shown) {
  const delivery =
    underWay.get(change.key) ??
    finish(change, shown)
      .then(
        (answer) => {
          drop(change);
          return answer;
        },
        (error) => {
          if (!(change.turn && isOvertaken(error))) drop(change); // else game/move.js does, once it knows the move's fate
          throw error;
        },
      )
      .finally(() => underWay.delete(change.key));
  underWay.set(change.key, delivery);
  return delivery;
}

/** @param {Change} change @param {string | null} shown */
async function finish(change, shown) {
  // Another request can meet the end of the token before this one's answer arrives.
  const checkPlayer = () => (change.endsToken && change.triedAt && !token()) || mustStillBe(shown);
  const outcome = await send(change, {
    attempts: Infinity,
    inDoubt: Boolean(change.triedAt),
    beforeAttempt() {
      checkPlayer();
      if (stale(change)) throw new Error(t("common.givenUp"));
      change.triedAt = Date.now();
      keep(change);
    },
  });

  checkSession();
  const guest = !change.token && !change.manual && outcome.answer?.token;
  if (guest && !token()) signIn(guest, "guest");
  if (guest !== token() || !guest) checkPlayer();
  if (change.endsToken && (outcome.status < 400 || (outcome.status === 401 && outcome.inDoubt))) return signOut();
  if (outcome.status === 401 && shown && shown === change.token) signOut("revoked");
  if (outcome.answer?.code === "banned" && shown && shown === change.token) setBanned();
  if (!change.manual) noteGame(change.path, outcome);
  return answerOf(outcome);
}

/** @type {Set<(resumed: Resumed) => void>} */
const resumeListeners = new Set();

/**
 * Tells of each change from an earlier page once its outcome is known.
 * @param {(resumed: Resumed) => void} listener
 * @returns {() => void} stops it
 */
export function onResumed(listener) {
  resumeListeners.add(listener);
  return () => resumeListeners.delete(listener);
}

/** @param {Change} change */
async function resume(change) {
  if (change.manual) return stale(change) && drop(change);
  if (change.token !== token()) return drop(change);
  if (stale(change)) {
    drop(change);
    return toast(t("common.givenUp"));
  }
  const { method, path, url, body, turn } = change;
  /** @type {Resumed} */
  const resumed = { method: method.toLowerCase(), path, url, body, turn, token: change.token };
  try {
    resumed.answer = await deliver(change, change.token);
  } catch (error) {
    resumed.error = error;
    if (!turn) toast(t("common.resumedAndRefused", { reason: problemText(error) }));
  }
  finished.push(resumed);
  for (const listener of [...resumeListeners]) listener(resumed);
}

/** @type {Resumed[]} */
const finished = [];
const backlog = new Map(pendingChanges().map((change) => [change.key, change]));

/** The changes that earlier pages left, once all are finished. */
export const resumption = (async () => {
  for (const change of backlog.values()) await resume(change);
  return finished;
})();

/**
 * @template Value
 * @typedef {({status: "ready", value: Value} | {status: "loading" | "failed", value?: Value}) &
 *   {error?: unknown, reload: () => Promise<void>}} Load
 */

/**
 * Loads for a component, and again when `deps` change or a change is resumed. A reload keeps the old value on show.
 * @template Value
 * @param {() => Promise<Value>} load
 * @param {unknown[]} deps
 * @returns {Load<Value>}
 */
export function useLoad(load, deps = []) {
  const [, redraw] = useState({});
  const loader = useMemo(() => {
    let latest = 0;
    const own = {
      load,
      /** @type {any} */
      state: { status: "loading" },
      async reload() {
        const turn = ++latest;
        const state = await (async () => ({ status: "ready", value: await own.load() }))().catch((error) => ({
          status: "failed",
          value: own.state.value,
          error,
        }));
        if (turn !== latest) return;
        own.state = state;
        redraw({});
      },
    };
    return own;
  }, deps);
  loader.load = load;
  useLayoutEffect(() => {
    loader.reload();
    return onResumed(loader.reload);
  }, [loader]);
  return { ...loader.state, reload: loader.reload };
}

/**
 * Loads a list's first page, and one more with each `showMore`. A reload takes in all that are on show.
 * @template Item
 * @param {(cursor?: string) => Promise<{items: Item[], next?: string}>} loadPage
 * @param {unknown[]} deps when they change, it starts again from the first page
 */
export function usePages(loadPage, deps = []) {
  const shown = useMemo(() => ({ pages: 1 }), deps);
  const load = useLoad(async () => {
    let list = await loadPage();
    for (let count = 1; count < shown.pages && list.next; count++) {
      const more = await loadPage(list.next);
      list = { items: [...list.items, ...more.items], next: more.next };
    }
    return list;
  }, deps);
  function showMore() {
    shown.pages++;
    return load.reload();
  }
  return { ...load, showMore };
}

/**
 * Follows a list to its end.
 * @template Item
 * @param {(query: {limit: number, cursor?: string}) => Promise<{items: Item[], next?: string}>} page
 */
export async function everyPage(page) {
  let { items, next } = await page({ limit: 200 });
  while (next) {
    const more = await page({ limit: 200, cursor: next });
    items = items.concat(more.items);
    next = more.next;
  }
  return items;
}
