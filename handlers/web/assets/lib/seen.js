// The player's games as last seen, for a screen to show until the server answers. They go when the player does.

import { awaitsMe } from "./badge.js";
import { readAnswer } from "./names.js";
import { onSessionChange, token } from "./session.js";
import { forget, recall, remember } from "./storage.js";

/**
 * @template Value
 * @typedef {{value: Value, at: number}} Seen `at` is by the device's clock
 */
/** @typedef {{token: string | null, copies: Record<string, Seen<any> | undefined>}} Store */

const timeout = 300; // from the start of the page
export const mostGames = 60;
const mostCopies = mostGames + 20;
/** All else that the browser keeps about a player, but for their unsent changes. */
const personal = ["news", "inbox", "push-declined"];

/** How long a screen should still wait for the server before it shows a copy, so that on a good line nothing flickers. */
export const briefWait = () => Math.max(timeout - performance.now(), 0);

/** @returns {Store | null} */
const stored = () => readAnswer(recall("seen") ?? "null");

/** @param {Store["copies"]} copies */
const store = (copies) => remember("seen", JSON.stringify({ token: token(), copies }));

function forgetOtherPlayer() {
  const before = stored();
  if (before?.token === token()) return;
  if (before?.token) for (const name of personal) forget(name);
  store({ variants: before?.copies.variants }); // which are the same for all
}
forgetOtherPlayer();
onSessionChange(forgetOtherPlayer);

function copies() {
  const all = stored();
  return all?.token === token() ? all.copies : {};
}

/** @param {string} name such as a game's id @returns {Seen<any> | undefined} */
export const lastSeen = (name) => copies()[name];

/** Keeps copies, by name. The oldest make room. @param {Record<string, unknown>} values */
export function noteSeen(values) {
  if (recall("token") !== token()) return; // another tab has changed the player, and this one has yet to hear
  const fresh = Object.entries(values).map(([name, value]) => [name, { value, at: Date.now() }]);
  const older = Object.entries(copies()).filter(([name]) => !(name in values));
  const all = [...fresh, ...older];
  const lasting = all.filter(([name]) => name === "variants" || name === "mine");
  store(Object.fromEntries([...all.slice(0, mostCopies), ...lasting]));
}

/** @param {string} name */
export const forgetSeen = (name) => store({ ...copies(), [name]: undefined });

/** @param {Game[]} games @returns {Record<string, Game>} */
export const byId = (games) => Object.fromEntries(games.map((game) => [game.id, { ...game, token: undefined }]));

/** @returns {Variant[] | undefined} */
export const variantsSeen = () => lastSeen("variants")?.value;

/** Only a game's own players are told of its unread messages. @param {Game} game */
const myself = (game) => game.players.find(({ unread }) => unread !== undefined);

/**
 * What the start page last showed, brought up to date by the games that were seen since. It is as old as its oldest part.
 * @returns {Seen<any> | undefined}
 */
export function myGamesSeen() {
  const { mine, variants: _, ...others } = copies();
  const shown = Object.values(others).flatMap((copy) => {
    const listed = copy && mine?.value.games.includes(copy.value.id);
    const later = copy && copy.at > (mine?.at ?? 0) && (myself(copy.value) || awaitsMe(copy.value));
    return listed || later ? [copy] : [];
  });
  if (!mine && !shown.length) return;
  /** @type {Game[]} */
  const games = shown.map(({ value }) => value);
  const unvisited = { me: games.map(myself).find(Boolean)?.id ?? "", latestFinished: "", vacation: { away: false } };
  return {
    at: Math.min(mine?.at ?? Infinity, ...shown.map(({ at }) => at)),
    value: { ...(mine?.value ?? unvisited), games, urgentIds: games.filter(awaitsMe).map(({ id }) => id) },
  };
}
