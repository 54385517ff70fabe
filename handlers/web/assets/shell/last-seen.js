// Says that the screen shows a stored copy, and how old that is.
import { agoInWords, t } from "../lib/text.js";
import { h, useEffect, useState } from "../lib/view.js";

const tickInterval = 10_000;
/** @type {[import("../lib/text.js").Unit, number][]} */
const units = [
  ["day", 86_400_000],
  ["hour", 3_600_000],
  ["minute", 60_000],
];

/** @param {number} age in milliseconds */
function ageInWords(age) {
  const [unit, size] = units.find(([, size]) => age >= size) ?? ["second", 1000];
  return agoInWords(Math.max(Math.floor(age / size), 1), unit);
}

/** @param {{at: number | undefined}} props without `at`, the screen is current */
export function LastSeen({ at }) {
  const [, redraw] = useState({});
  useEffect(() => {
    if (!at) return;
    const timer = setInterval(() => redraw({}), tickInterval);
    return () => clearInterval(timer);
  }, [at]);
  return at ? h("p", { class: "last-seen small" }, t("shell.lastSeen", { ago: ageInWords(Date.now() - at) })) : null;
}
