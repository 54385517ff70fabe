// The page's address. Links are ordinary page loads.
import { useLayoutEffect, useState } from "./view.js";

/** The id of the game that the address names, or empty. */
export const shownGameId = () => location.pathname.match(/^\/g\/([^/]+)$/)?.[1] ?? "";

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

// A page restored by Back would show a game as it was, and one whose #secret changed would ignore it.
addEventListener("pageshow", (event) => event.persisted && location.reload());
addEventListener("hashchange", () => location.reload());
