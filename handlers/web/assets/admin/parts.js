// The pieces from which the operator's views are built.
import { go } from "../lib/navigation.js";
import { t } from "../lib/text.js";
import { h } from "../lib/view.js";
import { field } from "../settings/parts.js";

/** @import { Children } from "../lib/view.js" */

/** @param {Record<string, string>} to */
export const addressOf = (to) => `/admin?${new URLSearchParams(to)}`;

/**
 * Leads to another view without a page load, which would lose a token that the browser refused to store.
 * @param {{to: Record<string, string>, children?: Children, [attribute: string]: unknown}} props
 */
export function Link({ to, ...attributes }) {
  const href = addressOf(to);
  /** @param {MouseEvent} event */
  function onClick(event) {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    go(href);
  }
  return h("a", { ...attributes, href, onClick });
}

/** @param {Schemas["PlayerSummary"]} player */
export const playerLink = ({ id, name, handle }) =>
  h(Link, { to: { view: "players", id } }, h("bdi", null, name), handle && ` @${handle}`);

/** @param {string} id */
export const gameLink = (id) => h(Link, { to: { view: "games", id } }, t("admin.game.named", { id }));

/** Puts a dot between the parts that there are. @param {Children[]} parts */
export const dotted = (parts) => parts.filter(Boolean).flatMap((part, index) => (index ? [" · ", part] : [part]));

/** What somebody wrote. @param {string} text */
export const quote = (text) => h("p", { class: "admin-quote", dir: "auto" }, text);

/** @param {string} label says who will read it */
export const noteField = (label = t("admin.note.logged")) =>
  field(label, { name: "note", required: true, maxLength: 500, autocomplete: "off" });

/** @param {string} title @param {...Children} content */
export const panel = (title, ...content) =>
  h("section", { class: "card stack", "aria-label": title }, h("h2", null, title), ...content);
