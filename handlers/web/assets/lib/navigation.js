// The page's address. Links are ordinary page loads.
import { useLayoutEffect, useState } from "./view.js";

/** The id of the game that the address names, or empty. */
export const shownGameId = () => location.pathname.match(/^\/g\/([^/]+)$/)?.[1] ?? "";

/** The id of the tournament that the address names, or empty. */
export const shownTournamentId = () => location.pathname.match(/^\/t\/([^/]+)$/)?.[1] ?? "";

/** The handle of the player whose profile the address names, or empty. */
export const shownHandle = () => location.pathname.match(/^\/(?:@|%40)([^/]+)$/)?.[1] ?? "";

/**
 * Changes the screen at once, without a page load. That leaves no time for a second tap, and keeps a token that the
 * browser refused to store.
 * @param {string} path
 */
export function go(path) {
  history.pushState(null, "", path);
  scrollTo(0, 0);
  dispatchEvent(new PopStateEvent("popstate"));
}

/** A number that grows whenever the screen must start afresh: after `go`, or Back from there. */
export function useVisit() {
  const [visit, setVisit] = useState(0);
  useLayoutEffect(() => addEventListener("popstate", () => setVisit((count) => count + 1)), []);
  return visit;
}

/**
 * A choice that is kept in the address, so that a reload, Back or a shared link returns to it. Empty if there is none.
 * @param {string} name
 * @returns {[string, (value: string) => void]}
 */
export function useChoiceInAddress(name) {
  const [choice, setChoice] = useState(new URLSearchParams(location.search).get(name) ?? "");
  /** @param {string} value */
  function choose(value) {
    const address = new URL(location.href);
    if (value) address.searchParams.set(name, value);
    else address.searchParams.delete(name);
    history.replaceState(null, "", address);
    setChoice(value);
  }
  return [choice, choose];
}

// A page restored by Back would show a game as it was, and one whose #secret changed would ignore it.
addEventListener("pageshow", (event) => event.persisted && location.reload());
// The study board starts afresh by itself, and a reload would lose the file that it has open.
addEventListener("hashchange", () => location.pathname === "/study" || location.reload());
