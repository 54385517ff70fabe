// How a player is named to others, and by them.
import { t } from "../lib/text.js";
import { h } from "../lib/view.js";

/** @typedef {Schemas["PlayerSummary"]} Somebody */

/** A name can imitate a handle, so wherever there is room this stands apart from the name. @param {Somebody} [player] */
export const handleOf = (player) => (player?.handle ? `@${player.handle}` : "");

/** For where there is only one line of plain text. @param {Somebody} player */
export const fullName = ({ name, handle }) => (handle ? t("players.nameAndHandle", { name, handle }) : name);

/** What the API takes for a player. @param {Somebody} player */
export const referenceTo = (player) => handleOf(player) || player.id;

const idForm = /^[0-9a-hjkmnp-tv-z]{14}$/;

/**
 * Reads what somebody typed or pasted for a player: an id, a handle with or without its sign, or a link to a profile.
 * @param {string} typed
 */
export function readReference(typed) {
  const text = typed.trim().replace(/^https?:.*\/(?=@)/, "");
  return !text || text.startsWith("@") || idForm.test(text) ? text : `@${text}`;
}

/**
 * A name that leads to its player's profile, if they have one.
 * @param {{player: Somebody, newTab?: boolean}} props `newTab` keeps a game in sight
 */
export function PlayerName({ player: { name, handle, bot }, newTab }) {
  const text = h("bdi", null, name);
  const link = {
    class: "profile-link",
    href: `/@${handle}`,
    title: `@${handle}`,
    target: newTab ? "_blank" : undefined,
  };
  return [handle ? h("a", link, text) : text, bot && [" ", h("span", { class: "badge" }, t("players.bot"))]];
}
