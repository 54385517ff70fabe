// Narrows my games to an opponent or a variant.
import { api, usePages } from "../lib/api.js";
import { Paged } from "../lib/controls.js";
import { useNews } from "../lib/news.js";
import { t } from "../lib/text.js";
import { h } from "../lib/view.js";
import { fullName } from "../players/names.js";

/** @import { Children } from "../lib/view.js" */
/** @typedef {{opponent?: string, variant?: string}} Filter */

const perPage = 12;

/**
 * @param {{
 *   variants: Variant[],
 *   opponents: Schemas["PlayerSummary"][],
 *   filter: Filter,
 *   change: (filter: Filter) => void,
 * }} props
 */
export function FilterFields({ variants, opponents, filter, change }) {
  /** @param {keyof Filter} name @param {string} label @param {string} all @param {{id: string, name: string}[]} options */
  const select = (name, label, all, options) =>
    h(
      "label",
      { class: "field" },
      label,
      h(
        "select",
        {
          name,
          value: filter[name] ?? "",
          onChange: (/** @type {EventAt<HTMLSelectElement>} */ event) =>
            change({ ...filter, [name]: event.currentTarget.value || undefined }),
        },
        h("option", { value: "" }, all),
        options.map((option) => h("option", { key: option.id, value: option.id }, option.name)),
      ),
    );
  const named = opponents.map((player) => ({ id: player.id, name: fullName(player) }));
  return h(
    "div",
    { class: "filters" },
    named.length > 0 && select("opponent", t("home.filter.opponent"), t("home.filter.anyone"), named),
    select("variant", t("home.filter.variant"), t("home.filter.anyVariant"), variants),
  );
}

/** @param {{filter: Filter, empty: string, list: (games: Game[]) => Children}} props */
export function FilteredGames({ filter, empty, list }) {
  const load = usePages(
    (cursor) => api("get", "/v1/me/games", { query: { ...filter, limit: perPage, cursor } }),
    [filter.opponent, filter.variant],
  );
  useNews(load.reload);
  return h(Paged, { load, empty, more: t("home.mine.older") }, list);
}
