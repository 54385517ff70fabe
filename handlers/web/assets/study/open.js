// Opening a record that is chosen, pasted or dropped, and choosing among the games of a file.
import { ApiError } from "../lib/api.js";
import { Button, Form } from "../lib/controls.js";
import { problemText, t } from "../lib/text.js";
import { h, useLayoutEffect, useMemo, useRef, useState } from "../lib/view.js";
import { dateInWords, detailsOf, playersOf } from "./about.js";
import { gamesIn } from "./file.js";
import { fromEntry } from "./sources.js";

/** @import { Entry } from "./file.js" */
/** @typedef {ReturnType<typeof useOpener>} Opener */

const gamesPerPage = 30;

/** The last file of several games. It outlives the screen, which Back starts afresh. @type {Entry[]} */
let fileGames = [];

/**
 * Of two records that are opened at once, the later wins.
 * @param {Variant[]} variants
 * @param {(study: import("./lines.js").Study) => void} onOpened
 */
export function useOpener(variants, onOpened) {
  const [state, setState] = useState(/** @type {{busy?: boolean, error?: unknown, unclear?: Entry}} */ ({}));
  const latest = useRef(0);
  useLayoutEffect(() => () => void latest.current++, []);

  /** @param {(stillWanted: () => boolean) => Promise<typeof state>} work */
  async function attempt(work) {
    const turn = ++latest.current;
    const stillWanted = () => turn === latest.current;
    setState({ busy: true });
    const outcome = await work(stillWanted).catch((error) => ({ error }));
    if (stillWanted()) setState(outcome);
  }

  /** @param {Entry} entry @param {string} [variant] */
  const openEntry = (entry, variant) =>
    attempt(async (stillWanted) => {
      try {
        const study = await fromEntry(variants, entry, variant);
        if (stillWanted()) onOpened(study);
        return {};
      } catch (error) {
        const { cause, params } = error instanceof ApiError ? error.problem : {};
        if (cause === "record-variant-unclear") return { error, unclear: entry };
        if (cause !== "record-several-games" || !stillWanted()) throw error;
        /** @type {Entry[]} */
        const parts = Array.from({ length: Number(params?.games) }, (_, i) => ({ ...entry, about: {}, game: i + 1 }));
        fileGames = fileGames.includes(entry) ? fileGames.flatMap((each) => (each === entry ? parts : each)) : parts;
        return {};
      }
    });

  /** @param {Blob} file */
  const openFile = (file) =>
    attempt(async (stillWanted) => {
      const games = await gamesIn(file);
      if (!stillWanted()) return {};
      fileGames = games.length > 1 ? games : [];
      if (games.length === 1) openEntry(games[0]);
      return {};
    });

  function cancel() {
    latest.current++;
    setState({});
  }
  return { ...state, games: fileGames, openEntry, openFile, cancel };
}

/** Takes what is dropped anywhere on the page, or pasted outside a field. @param {(file: Blob) => void} take */
export function useDropAndPaste(take) {
  useLayoutEffect(() => {
    /** @param {Event} event @param {DataTransfer | null} data */
    function receive(event, data) {
      const inField = event.target instanceof Element && event.target.matches("textarea, input[type=search]");
      const text = inField ? "" : data?.getData("text/plain");
      const file = data?.files[0] ?? (text && new Blob([text]));
      if (!file) return;
      event.preventDefault();
      take(file);
    }
    const listening = new AbortController();
    const { signal } = listening;
    // A picture or a link that is dragged within the page is no record.
    addEventListener("dragstart", (event) => event.preventDefault(), { signal });
    addEventListener("dragover", (event) => event.preventDefault(), { signal });
    addEventListener("drop", (event) => receive(event, event.dataTransfer), { signal });
    addEventListener("paste", (event) => receive(event, event.clipboardData), { signal });
    return () => listening.abort();
  }, [take]);
}

/** @param {{variants: Variant[], opener: Opener}} props */
export function Open({ variants, opener }) {
  const { busy, error, unclear, games, openEntry, openFile } = opener;
  const [text, setText] = useState("");
  const picker = useRef(/** @type {HTMLInputElement | null} */ (null));
  const outcome = useRef(/** @type {HTMLDivElement | null} */ (null));
  useLayoutEffect(() => void (error && outcome.current?.scrollIntoView({ block: "nearest" })), [error]);

  /** @param {EventAt<HTMLInputElement>} event */
  function onChange({ currentTarget: input }) {
    if (input.files?.[0]) openFile(input.files[0]);
    input.value = ""; // so that the same file can be chosen again, once it is corrected
  }

  const form = h(
    Form,
    { class: "card stack", onSubmit: () => openFile(new Blob([text])) },
    h("input", { ref: picker, type: "file", hidden: true, onChange }),
    h(Button, { class: "primary", onPress: () => picker.current?.click() }, t("study.open.file")),
    h(
      "label",
      { class: "field" },
      t("study.open.text"),
      h("textarea", {
        rows: 4,
        value: text,
        placeholder: "1. c3 a1-b2",
        autocapitalize: "none",
        spellcheck: false,
        onInput: (/** @type {EventAt<HTMLTextAreaElement>} */ event) => setText(event.currentTarget.value),
      }),
    ),
    h(Button, { disabled: !text.trim() }, t("study.open.submit")),
    h("p", { class: "muted small" }, t("study.open.hint")),
  );
  return h(
    "div",
    { class: "stack" },
    h(
      "div",
      { ref: outcome, class: "stack study-outcome" },
      h("p", { class: "muted", role: "status" }, busy && t("common.loading")),
      Boolean(error) && h("p", { class: unclear ? "" : "failure", role: "alert" }, problemText(error)),
      unclear &&
        h(
          "div",
          { class: "row" },
          variants.map(({ id, name }) => h(Button, { onPress: () => openEntry(unclear, id) }, name)),
        ),
    ),
    games.length > 0 && h(Games, { games, choose: openEntry }),
    form,
  );
}

/** @param {{games: Entry[], choose: (entry: Entry) => void}} props */
function Games({ games, choose }) {
  const [search, setSearch] = useState("");
  const [shown, setShown] = useState(gamesPerPage);
  useLayoutEffect(() => setSearch(""), [games]);
  const rows = useMemo(
    () =>
      games.map((entry, index) => {
        const { goats, tigers, date } = entry.about;
        const number = t("study.games.number", { number: index + 1 });
        return {
          entry,
          number,
          words: [number, index + 1, goats, tigers, date, dateInWords(date)].join(" ").toLowerCase(),
        };
      }),
    [games],
  );
  const wanted = search.toLowerCase().split(/\s+/);
  const found = rows.filter(({ words }) => wanted.every((word) => words.includes(word)));

  /** @param {typeof rows[number]} row */
  const item = ({ entry, number }) =>
    h(
      "li",
      { key: number },
      h(
        "button",
        { onClick: () => choose(entry) },
        playersOf(entry.about),
        h("span", { class: "muted small" }, [number, detailsOf(entry.about)].filter(Boolean).join(" · ")),
      ),
    );
  return h(
    "section",
    { class: "card stack", "aria-label": t("study.games.title") },
    h(
      "div",
      { class: "part-head" },
      h("h2", null, t("study.games.title")),
      h("p", { class: "muted small", role: "status" }, t("study.games.count", { count: found.length })),
    ),
    h(
      "label",
      { class: "field" },
      t("study.games.search"),
      h("input", { type: "search", value: search, onInput: (event) => setSearch(event.currentTarget.value) }),
    ),
    h(
      "div",
      { class: "stack study-games" },
      h("ul", { class: "plain-list" }, found.slice(0, shown).map(item)),
      found.length > shown &&
        h(Button, { class: "quiet", onPress: () => setShown(shown + gamesPerPage) }, t("study.games.more")),
    ),
  );
}
