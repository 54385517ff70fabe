// Who this browser plays as, followed across its tabs. The token is all that says so.
import { pause, send } from "./request.js";
import { forget, recall, remember, storageBlocked } from "./storage.js";
import { useEffect, useLayoutEffect, useState } from "./view.js";

/**
 * Why the token changed: a first request made a `guest`, the player signed in or out `here` or `elsewhere` in this
 * browser, or the token was `revoked`.
 * @typedef {"guest" | "here" | "elsewhere" | "revoked"} Reason
 */
/** @typedef {{token: string | null, previous: string | null, reason: Reason}} SessionChange */

const retryPause = 3000;

let current = recall("token");
/** @type {Schemas["Player"] | null} */
let player = null;
/** @type {string | null} The token whose player has been asked for. */
let askedFor = null;
let banned = false;

/** @type {Set<(change: SessionChange) => void>} */
const listeners = new Set();
/** @type {Set<() => void>} */
const views = new Set();

/** The token that this tab's screen was drawn for. */
export const token = () => current;

/**
 * @param {(change: SessionChange) => void} listener
 * @returns {() => void} stops it
 */
export function onSessionChange(listener) {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** @param {string | null} next @param {Reason} reason */
function follow(next, reason) {
  if (next === current) return;
  const change = { token: next, previous: current, reason };
  [current, player, askedFor, banned] = [next, null, null, false];
  for (const listener of [...listeners]) listener(change);
  for (const redraw of views) redraw();
}

/** Catches up with the other tabs, whose events a sleeping tab can miss. */
export const checkSession = () => follow(recall("token"), "elsewhere");
addEventListener("storage", checkSession);
document.addEventListener("visibilitychange", checkSession);

/** @param {string} next @param {Reason} reason */
export function signIn(next, reason = "here") {
  remember("token", next);
  follow(next, reason);
}

/** @param {Reason} reason */
export function signOut(reason = "here") {
  forget("token");
  follow(null, reason);
}

/**
 * Notes the current token's player, as after a rename.
 * @param {Schemas["Player"]} known
 */
export function setPlayer(known) {
  [player, banned] = [known, false];
  for (const redraw of views) redraw();
}

/** Notes that the operator has banned the current token's player. The token stays, as a ban can be lifted. */
export function setBanned() {
  [player, banned] = [null, true];
  for (const redraw of views) redraw();
}

async function loadPlayer() {
  const asked = current;
  if (!asked || asked === askedFor) return;
  askedFor = asked;
  const { status, answer } = await send({ method: "GET", url: "/v1/me", token: asked }, { attempts: Infinity });
  if (asked !== current) return;
  if (status === 200) return setPlayer(answer);
  if (answer.code === "banned") return setBanned();
  askedFor = null;
  // Without the player, no screen would tell of their other games.
  if (status !== 401) pause(retryPause).then(loadPlayer);
}

/** `player` is null without a token, during a ban, and until the server has said whose it is. */
export function useSession() {
  const [, setDrawn] = useState({});
  useLayoutEffect(() => {
    const redraw = () => setDrawn({});
    views.add(redraw);
    return () => views.delete(redraw);
  }, []);
  useEffect(() => void loadPlayer(), [current]);
  return { token: current, player, banned, storageBlocked };
}
