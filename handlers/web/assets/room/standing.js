// Where the viewer stands in a game that hasn't started, and how to tell them.
import { t } from "../lib/text.js";
import { declineReasonInWords } from "./decline.js";

/** @typedef {"cancelled" | "creator" | "joined" | "challenged" | "invited" | "full" | "uninvited"} Standing */

/**
 * @param {Game} game
 * @param {string} invite from the address, or empty
 * @returns {Standing}
 */
export function standingIn(game, invite) {
  const actions = game.your_actions ?? [];
  const full = game.players.length > 1;
  if (game.status === "cancelled") return "cancelled";
  if (actions.includes("join")) return "challenged";
  if (actions.includes("leave")) return !full || actions.includes("start") ? "creator" : "joined";
  if (full) return "full";
  return !game.opponent && (invite || game.listed) ? "invited" : "uninvited";
}

/** The key of why a room was cancelled, if that is known. @param {Game} game @param {string | undefined} me */
function cancellationKey({ cancel_reason: reason, players: [creator, joiner], opponent }, me) {
  if (reason === "declined")
    return me && me === (joiner ?? opponent)?.id ? "room.cancelled.youDeclined" : "room.cancelled.declined";
  if (reason === "withdrawn") return me === creator.id ? "room.cancelled.youWithdrew" : "room.cancelled.withdrawn";
  return reason === "expired" ? "room.cancelled.expired" : undefined;
}

/**
 * The keys of a heading and a line under it.
 * @param {Game} game
 * @param {Standing} standing
 */
function keysFor(game, standing) {
  const atOnce = game.auto_start;
  switch (standing) {
    case "creator":
      if (game.players[1]) return ["room.ready.title", "room.ready.line"];
      if (game.pair) return ["room.pairing.title", "room.pairing.line"];
      if (game.opponent) return ["room.challenging.title", "room.challenging.line"];
      if (game.listed) return ["room.listed.title", atOnce ? "room.listed.atOnce" : "room.listed.byYou"];
      return ["room.inviting.title", atOnce ? "room.inviting.atOnce" : "room.inviting.byYou"];
    case "joined":
      return ["room.joined.title", "room.joined.line"];
    case "challenged":
      return ["room.challenged.title", "room.challenged.line"];
    case "invited":
      return [
        game.listed ? "room.invited.fromLobby" : "room.invited.title",
        atOnce ? "room.invited.atOnce" : "room.invited.byCreator",
      ];
    case "full":
      return ["room.full.title", "room.full.line"];
    default:
      return game.opponent ? ["room.kept.title", "room.kept.line"] : ["room.watching.title", "room.watching.line"];
  }
}

/**
 * A heading and a line under it.
 * @param {Game} game
 * @param {Standing} standing
 * @param {{invite: string, me?: string}} known
 */
export function standingInWords(game, standing, { invite, me }) {
  const names = { creator: game.players[0].name, guest: (game.players[1] ?? game.opponent)?.name };
  if (standing === "full" && invite) return [t("room.used.title"), t("room.used.line", names)];
  if (standing !== "cancelled") return keysFor(game, standing).map((key) => t(key, names));
  const why = cancellationKey(game, me);
  return [t("room.cancelled.title"), [why && t(why, names), declineReasonInWords(game)].filter(Boolean).join(" ")];
}

/**
 * What the other player has just changed, if anything.
 * @param {Game} before
 * @param {Game} game
 */
export function changeInWords(before, game) {
  const [creator, guest] = game.players;
  const standing = standingIn(game, "");
  if (standing === "cancelled") return "";
  if (standing === "creator")
    return before.players[1] && !guest ? t("room.change.left", { guest: before.players[1].name }) : "";
  if (creator.side !== before.players[0].side) {
    const keys = { goats: "room.change.goats", tigers: "room.change.tigers", random: "room.change.random" };
    return t(keys[creator.side ?? "random"], { creator: creator.name });
  }
  const terms = (/** @type {Game} */ of) =>
    JSON.stringify([of.rules, of.setup, of.turn_time, of.time_bank, of.vacation]);
  return terms(before) === terms(game) ? "" : t("room.change.terms", { creator: creator.name });
}
