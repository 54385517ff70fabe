// Picks from a player's event log what a look at the game would not tell them, and words it.
import { t } from "./text.js";
import { durationInWords, parseDuration } from "./time.js";
import { resultInWords } from "./words.js";

/** @typedef {Schemas["Event"]} GameEvent Ours add the types `reply.played`, `draw.lapsed` and `takeback.lapsed`. */

/**
 * @typedef {object} Digest
 * @property {string} me the player's id
 * @property {GameEvent[]} missed oldest first
 * @property {GameEvent[]} offers those that stand
 * @property {GameEvent} [previous] the last event that was read
 */

const mostMissed = 100;
const worthTelling = [
  "game.started",
  "game.finished",
  "game.cancelled",
  "player.left",
  "draw.declined",
  "takeback.declined",
  "takeback.accepted",
  "time.extended",
  "game.claimed",
  "game.ruled",
];
const endings = ["game.finished", "game.cancelled"];
// A ruling can end a game a second time.
const outdatedByEnding = ["game.started", "game.claimed", ...endings];
// A player who does one of these has the game before them, on whichever device.
const signsOfPresence = ["move.played", "message.sent", "draw.offered", "takeback.offered", "rematch.offered"];

/** @param {GameEvent} event */
const subject = (event) => event.type.split(".")[0];

/**
 * Takes the log's next event into a digest.
 * @param {Digest} digest
 * @param {GameEvent} event
 * @returns {Digest}
 */
export function digestEvent({ me, missed, offers, previous }, event) {
  const { type } = event;
  const sameGame = (/** @type {GameEvent} */ other) => other.game_id === event.game_id;
  const mine = event.player_id === me;
  const answersAtOnce = previous?.type === "move.played" && sameGame(previous) && previous.at === event.at;
  const prepared = mine && type === "move.played" && answersAtOnce;
  const present = mine && !prepared && [...signsOfPresence, ...worthTelling].includes(type);

  const ended = offers.filter((offer) => sameGame(offer) && ends(event, offer));
  const lapsed = type === "move.played" && !present ? ended : [];
  // What the player did or agreed to in person is no news.
  const ownEnd = type === "game.finished" && endedBy(me, event, previous, ended, missed);
  const added = [
    ...(prepared ? [{ ...event, type: "reply.played" }] : []),
    ...lapsed.map((offer) => ({ ...offer, id: `${offer.id}.lapsed`, type: `${subject(offer)}.lapsed`, at: event.at })),
    ...(!mine && !ownEnd && worthTelling.includes(type) ? [event] : []),
  ];
  const outdated = (/** @type {GameEvent} */ earlier) =>
    sameGame(earlier) && (present || ownEnd || replaces(event, earlier));

  return {
    me,
    missed: [...missed.filter((earlier) => !outdated(earlier)), ...added].slice(-mostMissed),
    offers: [
      ...offers.filter((offer) => !ended.includes(offer)),
      ...(type === "draw.offered" || type === "takeback.offered" ? [event] : []),
    ],
    previous: { ...event, text: undefined },
  };
}

/** @param {GameEvent} event @param {GameEvent} earlier in the same game */
function replaces({ type }, earlier) {
  if (endings.includes(type)) return outdatedByEnding.includes(earlier.type);
  return type === "game.ruled" && earlier.type === type;
}

/** @param {GameEvent} event @param {GameEvent} offer */
function ends(event, offer) {
  if (event.type === "move.played") return subject(offer) === "takeback" || event.player_id !== offer.player_id;
  return [...endings, "takeback.accepted", `${subject(offer)}.declined`].includes(event.type);
}

/**
 * @param {string} me
 * @param {GameEvent} end
 * @param {GameEvent | undefined} previous
 * @param {GameEvent[]} offers that stood until the end
 * @param {GameEvent[]} missed
 */
function endedBy(me, end, previous, offers, missed) {
  if (end.reason === "agreement") return offers.some((offer) => subject(offer) === "draw" && offer.player_id !== me);
  const byMyMove = previous?.type === "move.played" && previous.player_id === me && previous.at === end.at;
  return byMyMove && !missed.some(({ id }) => id === previous.id);
}

/** @type {Record<string, string | undefined>} */
const sentences = {
  "game.started": "shell.missed.started",
  "player.left": "shell.missed.left",
  "draw.declined": "shell.missed.drawDeclined",
  "takeback.declined": "shell.missed.takebackDeclined",
  "takeback.accepted": "shell.missed.takebackAccepted",
  "time.extended": "shell.missed.extended",
  "game.claimed": "shell.missed.claimed",
  "game.ruled": "shell.missed.ruled",
  "reply.played": "shell.missed.replyPlayed",
};

/** @type {Record<string, string | undefined>} */
const cancellations = {
  declined: "shell.missed.declined",
  withdrawn: "shell.missed.withdrawn",
  expired: "shell.missed.expired",
  aborted: "shell.missed.aborted",
  ruling: "rules.voided",
};

/** @type {Record<string, string | undefined>} */
const declines = {
  later: "shell.missed.declinedFor.later",
  clock: "shell.missed.declinedFor.clock",
  rules: "shell.missed.declinedFor.rules",
  rated: "shell.missed.declinedFor.rated",
  "no-bots": "shell.missed.declinedFor.noBots",
};

/**
 * A missed event as a sentence for the player who missed it. Empty for any other event.
 * @param {GameEvent} event
 * @param {Game} game
 */
export function eventInWords(event, game) {
  const name = [...game.players, game.opponent].find((player) => player && player.id === event.player_id)?.name;
  const params = { name, note: event.text, move: event.move, time: durationInWords(parseDuration(event.time)) };
  const mine = event.side === game.your_side;
  switch (event.type) {
    case "game.finished":
      return resultInWords(game);
    case "game.cancelled":
      return t(declines[event.decline_reason ?? ""] ?? cancellations[event.reason ?? ""] ?? "rules.cancelled", params);
    case "draw.lapsed":
      return t(mine ? "shell.missed.yourDrawLapsed" : "shell.missed.theirDrawLapsed", params);
    case "takeback.lapsed":
      return t(mine ? "shell.missed.yourTakebackLapsed" : "shell.missed.theirTakebackLapsed", params);
  }
  const key = sentences[event.type];
  return key ? t(key, params) : "";
}

/** @param {Schemas["Game"]} game */
export const unreadIn = (game) => game.players.find(({ unread }) => unread)?.unread ?? 0;
