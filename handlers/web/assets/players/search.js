// Finds players by a part of their handle or name.
import { api, usePages } from "../lib/api.js";
import { Paged } from "../lib/controls.js";
import { announce } from "../lib/feedback.js";
import { useSession } from "../lib/session.js";
import { rich, t } from "../lib/text.js";
import { h, useEffect, useState } from "../lib/view.js";

const perPage = 30;
const typingPause = 300;

/** @type {Record<string, string>} By the value of `bot`. */
const kinds = { "": "players.search.everyone", false: "players.search.people", true: "players.search.bots" };

/** The search is kept in the address, so that Back from a profile returns to it. */
function searchInAddress() {
  const query = new URLSearchParams(location.search);
  return { q: query.get("q") ?? "", bot: query.get("bot")?.match(/^(true|false)$/)?.[0] ?? "" };
}

export function Screen() {
  document.title = t("shell.pageTitle", { title: t("players.search.title") });
  const { token, player } = useSession();
  const [search, setSearch] = useState(searchInAddress);
  const [typed, setTyped] = useState(search.q);
  const settle = () => setSearch((before) => ({ ...before, q: typed.trim() }));
  useEffect(() => {
    const timer = setTimeout(settle, typingPause);
    return () => clearTimeout(timer);
  }, [typed]);
  useEffect(() => {
    const query = String(new URLSearchParams(Object.entries(search).filter(([, value]) => value)));
    history.replaceState(null, "", location.pathname + (query && `?${query}`));
  }, [search.q, search.bot]);

  /** @param {SubmitEvent} event */
  function onSubmit(event) {
    event.preventDefault();
    settle();
  }
  const input = h("input", {
    type: "search",
    name: "q",
    value: typed,
    maxLength: 40,
    autocomplete: "off",
    autocapitalize: "none",
    spellcheck: false,
    onInput: (event) => setTyped(event.currentTarget.value),
  });
  const select = h(
    "select",
    {
      name: "bot",
      value: search.bot,
      onChange: (/** @type {EventAt<HTMLSelectElement>} */ event) =>
        setSearch({ ...search, bot: event.currentTarget.value }),
    },
    Object.entries(kinds).map(([value, key]) => h("option", { value }, t(key))),
  );
  const settings = h("a", { href: "/settings" }, t("shell.settings"));
  return h(
    "div",
    { class: "players stack" },
    h("h1", null, t("players.search.title")),
    h(
      "form",
      { class: "filters", role: "search", onSubmit },
      h("label", { class: "field wide" }, t("players.search.label"), input),
      h("label", { class: "field" }, t("players.search.kind"), select),
    ),
    h(Results, search),
    (!token || (player && !player.handle)) &&
      h("p", { class: "muted small" }, rich("players.search.join", { settings })),
  );
}

/** @param {ReturnType<typeof searchInAddress>} search */
function Results({ q, bot }) {
  const query = { q: q.replace(/^@/, "") || undefined, bot: bot ? bot === "true" : undefined, limit: perPage };
  const load = usePages((cursor) => api("get", "/v1/players", { query: { ...query, cursor } }), [q, bot]);
  const empty = t(q || bot ? "players.search.none" : "players.search.nobody");
  const { items, next } = load.value ?? {};
  useEffect(() => {
    if (!items || !q) return;
    const count = items.length;
    announce(count ? t(next ? "players.search.foundMore" : "players.search.found", { count }) : empty);
  }, [items]);
  return h(Paged, { load, empty, more: t("players.search.more") }, (/** @type {Schemas["PlayerSummary"][]} */ found) =>
    h("ul", { class: "plain-list player-list" }, found.map(row)),
  );
}

/** @param {Schemas["PlayerSummary"]} player */
const row = ({ id, name, handle, bot }) =>
  h(
    "li",
    { key: id },
    h(
      "a",
      { class: "card", href: `/@${handle}` },
      h("strong", null, name),
      " ",
      h(
        "span",
        { class: "row muted small" },
        `@${handle}`,
        " ",
        bot && h("span", { class: "badge" }, t("players.bot")),
      ),
    ),
  );
