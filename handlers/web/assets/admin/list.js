// A list of the operator's, a page at a time.
import { usePages } from "../lib/api.js";
import { Paged } from "../lib/controls.js";
import { t } from "../lib/text.js";
import { h } from "../lib/view.js";
import { useChanges } from "./api.js";

/**
 * @template Item
 * @typedef {object} Props
 * @property {(cursor?: string) => Promise<{items: Item[], next?: string}>} page
 * @property {(item: Item) => import("../lib/view.js").Children} row
 * @property {string} empty
 */

/** @template Item @param {Props<Item>} props */
export const list = (props) => h(Items, props);

/** @param {Props<any>} props */
function Items({ page, row, empty }) {
  const load = usePages(page);
  useChanges(load);
  return h(Paged, { load, empty, more: t("admin.more") }, (/** @type {unknown[]} */ items) =>
    h("ul", { class: "plain-list admin-list" }, items.map(row)),
  );
}
