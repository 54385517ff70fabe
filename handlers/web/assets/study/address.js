// A study in the address. It is all in the fragment, which no server sees and which may be as long as a game.
import { useLayoutEffect, useMemo } from "../lib/view.js";
import { mostTries, sharedMoves } from "./lines.js";

/** @import { Study } from "./lines.js" */

/** Safari refuses more than 100 changes of address in 30 seconds, which a held key would make. */
const writingPause = 350;
const truths = new Map([true, false].map((value) => [String(value), value]));

/** A try is written as the number of main-line moves before it, then its own. @param {Study} study */
export function addressOf({ variant, rules, start, lines: [main, ...tries], current, ply }) {
  const fragment = new URLSearchParams({ variant: variant.id });
  for (const [name, value] of Object.entries(rules)) {
    if (value !== Reflect.get(variant.default_rules, name)) fragment.set(name, String(value));
  }
  if (variant.setup) {
    fragment.set("tigers", variant.setup.tigers.join(" "));
    fragment.set("goats", String(variant.setup.goats));
  }
  if (start) fragment.set("start", start);
  if (main.length) fragment.set("moves", main.join(" "));
  for (const line of tries) {
    const from = sharedMoves(line, main);
    fragment.append("try", [from, ...line.slice(from)].join(" "));
  }
  if (current) fragment.set("line", String(current));
  fragment.set("ply", String(ply));
  return `/study#${fragment}`;
}

/** What the address says, which the server has yet to check. @param {Variant[]} variants */
export function readAddress(variants) {
  const fragment = new URLSearchParams(location.hash.slice(1));
  const words = (/** @type {string | null} */ text) => text?.match(/\S+/g) ?? [];
  const count = (/** @type {string | null | undefined} */ text) =>
    /^\d+$/.test(text ?? "") ? Number(text) : undefined;
  /** @type {Record<string, unknown>} */
  const rules = {};
  for (const { name, type } of variants.flatMap(({ options }) => options)) {
    const text = fragment.get(name);
    if (text) rules[name] = (type === "boolean" ? truths.get(text) : count(text)) ?? text;
  }
  const [tigers, goats] = [fragment.get("tigers"), fragment.get("goats")];
  /** @type {Record<string, unknown> | undefined} */
  const setup =
    tigers || goats
      ? { tigers: tigers ? words(tigers.replaceAll(",", " ")) : undefined, goats: count(goats) ?? (goats || undefined) }
      : undefined;
  const main = words(fragment.get("moves"));
  const tries = fragment
    .getAll("try")
    .slice(0, mostTries)
    .map(words)
    .map(([from, ...moves]) => [...main.slice(0, count(from)), ...moves]);
  return {
    gameId: fragment.get("game"),
    variant: fragment.get("variant") ?? undefined,
    rules,
    setup,
    start: fragment.get("start") ?? undefined,
    lines: [main, ...tries],
    current: Math.min(count(fragment.get("line")) ?? 0, tries.length),
    ply: count(fragment.get("ply")) ?? Infinity,
    /** @type {Study["about"]} The players' names stay in this tab, out of a link that is passed on. */
    about: history.state?.about,
  };
}

/** Keeps the address up with a study. */
export function useAddress() {
  const address = useMemo(() => {
    /** @type {Study | undefined} */
    let unwritten;
    let timer = 0;
    function flush() {
      if (unwritten) history.replaceState({ about: unwritten.about }, "", addressOf(unwritten));
      unwritten = undefined;
    }
    function writeSoon() {
      timer = unwritten ? window.setTimeout(writeSoon, writingPause) : 0;
      flush();
    }
    return {
      flush,
      forget() {
        unwritten = undefined;
      },
      /** @param {Study} study */
      replace(study) {
        unwritten = study;
        if (!timer) writeSoon();
      },
      /** Back then returns to what was studied before. @param {Study} study */
      push(study) {
        flush();
        history.pushState({ about: study.about }, "", addressOf(study));
      },
    };
  }, []);
  useLayoutEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    addEventListener("popstate", address.forget, { signal });
    addEventListener("beforeunload", address.flush, { signal });
    addEventListener("click", address.flush, { signal, capture: true });
    return () => {
      listening.abort();
      address.forget();
    };
  }, []);
  return address;
}
