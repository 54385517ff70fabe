// How a player is named to others, and by them.
import { t } from "../lib/text.js";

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
