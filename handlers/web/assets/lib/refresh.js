// Keeps current what no event speaks of.
import { useEffect } from "./view.js";

/**
 * Reloads at intervals while the tab is shown, and when it is shown again.
 * @param {() => Promise<unknown>} reload
 * @param {number} interval in milliseconds
 */
export function useRefresh(reload, interval) {
  useEffect(() => {
    let running = false; // a reload discards the one before it, so on a slow line none would ever finish
    async function refresh() {
      if (document.hidden || running) return;
      running = true;
      await reload();
      running = false;
    }
    const timer = setInterval(refresh, interval);
    document.addEventListener("visibilitychange", refresh);
    return () => {
      clearInterval(timer);
      document.removeEventListener("visibilitychange", refresh);
    };
  }, [reload, interval]);
}
