// A tournament's terms, state and scores, as a person would say them.
import { withSetup } from "../lib/setup.js";
import { locale, t } from "../lib/text.js";
import { dateInWords } from "../lib/time.js";
import { clockInWords } from "../lib/words.js";

/** @type {Record<string, [name: string, about: string]>} */
export const formats = {
  "round-robin": ["tournaments.format.roundRobin", "tournaments.format.roundRobinAbout"],
  swiss: ["tournaments.format.swiss", "tournaments.format.swissAbout"],
  ladder: ["tournaments.format.ladder", "tournaments.format.ladderAbout"],
};

/** @type {Record<string, string | undefined>} */
const cancellations = {
  organiser: "tournaments.cancelled.organiser",
  "too-few-players": "tournaments.cancelled.tooFew",
  "organiser-gone": "tournaments.cancelled.organiserGone",
  expired: "tournaments.cancelled.expired",
};

/** @param {Tournament} tournament @param {string} action */
export const may = (tournament, action) => tournament.your_actions?.includes(action) ?? false;

/** @param {Tournament} tournament */
export const isLadder = ({ format }) => format === "ladder";

/** @param {Tournament} tournament */
export const isOver = ({ status }) => status === "finished" || status === "cancelled";

/** With the tournament's setup. @param {Tournament} tournament @param {Variant[]} variants */
export function variantOf(tournament, variants) {
  const offered = variants.find(({ id }) => id === tournament.variant);
  return offered && withSetup(offered, tournament.setup);
}

/** One line, such as "Swiss · Bagh-Chal · 1 day a move". @param {Tournament} tournament @param {Variant[]} variants */
export const gistOf = (tournament, variants) =>
  [
    formats[tournament.format] && t(formats[tournament.format][0]),
    variants.find(({ id }) => id === tournament.variant)?.name,
    tournament.setup && t("home.house.title"),
    clockInWords(tournament),
    tournament.rated && t("ratings.rated"),
  ]
    .filter(Boolean)
    .join(" · ");

/** A label, such as "Round 2 of 4". @param {Tournament} tournament */
export function stageInWords({ status, round, rounds }) {
  if (status === "open") return t("tournaments.status.open");
  if (status !== "running")
    return t(status === "finished" ? "tournaments.status.finished" : "tournaments.status.cancelled");
  if (!round) return t("tournaments.status.running");
  return t(rounds ? "tournaments.status.roundOf" : "tournaments.round", { round, rounds });
}

/** How many are in it. Those who went out in a group stage no longer count. @param {Tournament} tournament */
export const fieldInWords = ({ player_count: count, group_size: groupSize, round }) =>
  t(groupSize && round > 1 ? "tournaments.stillIn" : "tournaments.players", { count });

/** When it starts, or why it never finished. Empty otherwise. @param {Tournament} tournament */
export function outlookInWords({ status, starts_at: startsAt, cancel_reason: reason }) {
  if (status === "open")
    return startsAt ? t("tournaments.startsAt", { date: dateInWords(startsAt) }) : t("tournaments.startsOnWord");
  const why = status === "cancelled" && cancellations[reason ?? ""];
  return why ? t(why) : "";
}

/** @param {{stage?: number, group?: number}} place */
export const groupInWords = ({ stage, group }) => (stage && group ? t("tournaments.group", { stage, group }) : "");

/** Writes 1.5 as 1½. @param {number} points a multiple of a half */
export const score = (points) =>
  points === 0.5 ? "½" : Math.floor(points).toLocaleString(locale) + (points % 1 ? "½" : "");

/** @type {Record<string, string | undefined>} */
const departures = {
  removed: "tournaments.news.removed",
  "no-show": "tournaments.news.noShow",
  idle: "tournaments.news.idle",
  eliminated: "tournaments.news.eliminated",
  "too-many-games": "tournaments.news.tooManyGames",
};

/** The key of what to say about each kind of inbox event. @type {Record<string, (event: Schemas["InboxEvent"]) => string>} */
export const tournamentNews = {
  "tournament.round"({ games, starts_at: startsAt }) {
    if (!games) return "tournaments.news.bye";
    return startsAt ? "tournaments.news.announced" : "tournaments.news.begun";
  },
  "tournament.finished": ({ rank }) => (rank ? "tournaments.news.finishedWithRank" : "tournaments.news.finished"),
  "tournament.cancelled": ({ reason }) =>
    reason === "too-few-players" ? "tournaments.news.tooFew" : "tournaments.news.cancelled",
  "tournament.left": ({ reason }) => departures[reason ?? ""] ?? "tournaments.news.left",
  "ladder.challenged": () => "tournaments.news.challenged",
  "ladder.moved": () => "tournaments.news.moved",
};
