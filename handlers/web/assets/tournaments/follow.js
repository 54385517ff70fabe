// Keeps the parts of a tournament's page in step with the tournament.
import { useEffect, useRef } from "../lib/view.js";

/**
 * What each part of the page is given.
 * @typedef {object} Shown
 * @property {Tournament} tournament a new object with each look at it
 * @property {Variant[]} variants
 * @property {string} [me]
 * @property {(request: Promise<unknown>) => Promise<void>} settle awaits a change, then looks again however it went
 */

const longestAge = 30_000; // a rename or a vacation leaves the version alone

/**
 * Reloads a part when the tournament has changed, and after a failure, since nobody stands by a projector.
 * @param {{status: string, reload: () => Promise<void>}} load
 * @param {Tournament} tournament
 * @param {boolean} [costly] if so, changes wait for the next routine reload
 */
export function useFollow(load, tournament, costly = false) {
  const last = useRef({ version: tournament.version, at: Date.now(), running: false }).current;
  useEffect(() => {
    const changed = !costly && last.version !== tournament.version;
    const due = changed || load.status === "failed" || Date.now() - last.at > longestAge;
    // A reload discards the one before it, so on a slow line none would ever finish.
    if (!due || last.running || load.status === "loading") return;
    Object.assign(last, { version: tournament.version, at: Date.now(), running: true });
    load.reload().then(() => (last.running = false));
  }, [tournament]);
}
