// The page of tournaments: a form for a new one, mine, and those that anyone may join.

import { selectField } from "../home/fields.js";
import { api, useLoad, usePages } from "../lib/api.js";
import { Loaded, Paged } from "../lib/controls.js";
import { token } from "../lib/session.js";
import { t } from "../lib/text.js";
import { loadVariants } from "../lib/variants.js";
import { h, useState } from "../lib/view.js";
import { NewTournament } from "./create.js";
import { TournamentList } from "./list.js";

const perPage = 12;

export function Screen() {
  document.title = t("shell.pageTitle", { title: t("tournaments.title") });
  const load = useLoad(loadVariants);
  return h(
    "div",
    { class: "home" },
    h(
      "header",
      { class: "hero" },
      h("h1", null, t("tournaments.title")),
      h("p", { class: "muted" }, t("tournaments.about")),
    ),
    h(Loaded, { load }, (/** @type {Variant[]} */ variants) => [
      h(NewTournament, { variants }),
      token() && h(Mine, { variants }),
      h(Listed, { variants }),
    ]),
  );
}

/** @param {Parameters<typeof Paged>[0]["load"]} load @param {Variant[]} variants @param {string} empty */
const pagedList = (load, variants, empty) =>
  h(Paged, { load, empty, more: t("tournaments.more") }, (/** @type {Tournament[]} */ tournaments) =>
    h(TournamentList, { tournaments, variants }),
  );

/** @param {{variants: Variant[]}} props */
function Mine({ variants }) {
  const load = usePages((cursor) => api("get", "/v1/me/tournaments", { query: { limit: perPage, cursor } }));
  return h(
    "section",
    { class: "stack", "aria-labelledby": "mine" },
    h("h2", { id: "mine" }, t("tournaments.mine")),
    pagedList(load, variants, t("tournaments.noneOfMine")),
  );
}

/** @param {{variants: Variant[]}} props */
function Listed({ variants }) {
  const [status, setStatus] = useState(/** @type {Schemas["TournamentStatus"] | ""} */ (""));
  const load = usePages(
    (cursor) => api("get", "/v1/tournaments", { query: { status: status || undefined, limit: perPage, cursor } }),
    [status],
  );
  const statuses = {
    "": t("tournaments.status.any"),
    open: t("tournaments.status.open"),
    running: t("tournaments.status.running"),
    finished: t("tournaments.status.finished"),
  };
  return h(
    "section",
    { class: "stack", "aria-labelledby": "listed" },
    h("h2", { id: "listed" }, t("tournaments.listed")),
    h("div", { class: "filters" }, selectField(t("tournaments.show"), statuses, status, setStatus)),
    pagedList(load, variants, t("tournaments.noneListed")),
  );
}
