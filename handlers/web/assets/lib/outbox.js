// The changes whose outcome is not known yet. They are stored, so that any later page can learn it.
import { forget, recallAll, remember } from "./storage.js";

const keyLifetime = 23 * 3_600_000; // the server knows a key for 24 hours, and after that would act again
const unguardedLifetime = 10 * 60_000;

/**
 * @typedef {object} Kept
 * @property {string} key
 * @property {string} path as in the spec
 * @property {number} madeAt
 * @property {number} [triedAt]
 * @property {boolean} [guarded] the server refuses it if the game has moved on
 * @property {boolean} [manual] see `api`
 * @property {boolean} [endsToken] see `api`
 * @property {string} [turn] see `api`
 */
/** @typedef {import("./request.js").Request & Kept} Change */

/** @returns {Change[]} oldest first */
export const pendingChanges = () =>
  recallAll("change.")
    .map((text) => JSON.parse(text))
    .sort((a, b) => a.madeAt - b.madeAt);

/** @param {Change} change */
export const keep = (change) => remember(`change.${change.key}`, JSON.stringify(change));

/** @param {Change} change */
export const drop = (change) => forget(`change.${change.key}`);

/**
 * Whether it is too late to send. A change that no page has tried for a while may never have arrived, and would now
 * come as a surprise. A guarded one can't, and a visitor's first one is worth it: its answer holds the token for a seat.
 * A move never is: its ply and version keep it from being played twice, even once the server has forgotten its key.
 * @param {Change} change
 */
export function stale({ token, guarded, manual, turn, madeAt, triedAt = madeAt }) {
  if (turn) return false;
  const lasting = guarded || manual || !token;
  return Date.now() - madeAt > keyLifetime || (!lasting && Date.now() - triedAt > unguardedLifetime);
}
