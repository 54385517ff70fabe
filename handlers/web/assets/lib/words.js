// A game's rules, clock and result, as a person would say them.
import { describeStock, readPosition } from "../board/position.js";
import { listInWords, locale, t } from "./text.js";
import { durationInWords, parseDuration } from "./time.js";

/** @param {string | undefined} duration */
const span = (duration) => durationInWords(parseDuration(duration));

/** @param {Side} side @returns {Side} */
export const otherSide = (side) => (side === "tigers" ? "goats" : "tigers");

/** As a label, never as part of a sentence. @param {Side} side */
export const sideName = (side) => t(side === "tigers" ? "common.tigers" : "common.goats");

/**
 * One sentence for each rule that can be chosen.
 * @param {Variant} variant
 * @param {Schemas["Rules"]} rules
 */
function choicesInWords(variant, rules) {
  const count = rules.captures_to_win;
  const chain = rules.compulsory_capture ? "rules.terms.mustChain" : "rules.terms.mayChain";
  return [
    t(count === variant.goats ? "rules.terms.captureAll" : "rules.terms.capture", { count }),
    rules.tigers_start === "one-at-a-time" ? t("rules.terms.oneAtATime", { count: variant.tigers }) : "",
    t(rules.compulsory_capture ? "rules.terms.mustCapture" : "rules.terms.mayCapture"),
    t(rules.multi_jump ? chain : "rules.terms.oneJump"),
  ].filter(Boolean);
}

/**
 * How many pieces there are, and where house rules put the tigers.
 * @param {Variant} variant
 * @param {Schemas["Rules"]} rules
 * @param {string} [start]
 */
function piecesInWords({ tigers: count, goats, setup }, rules, start) {
  const points = !start && rules.tigers_start === "on-board" && setup && listInWords(setup.tigers);
  return [
    t(start ? "rules.terms.setStart" : "rules.terms.usualStart", { count, goats }),
    ...(points ? [t("rules.terms.tigersOn", { count, points })] : []),
  ];
}

/**
 * One sentence for each rule that can differ between games.
 * @param {Variant} variant
 * @param {Schemas["Rules"]} rules
 * @param {string} [start] the position, if it is not the usual one
 */
export const rulesInWords = (variant, rules, start) =>
  [
    ...piecesInWords(variant, rules, start),
    start ? describeStock(readPosition(variant, start)) : "",
    ...choicesInWords(variant, rules),
    variant.no_capture_limit ? t("rules.terms.noCapture", { count: variant.no_capture_limit }) : "",
  ].filter(Boolean);

/**
 * The rules that differ from the usual ones. A setup is told whole, with its target.
 * @param {Variant} variant
 * @param {Schemas["Rules"]} rules
 * @param {string} [start] the position, if it is not the usual one
 */
export function ownRulesInWords(variant, rules, start) {
  const usual = choicesInWords(variant, variant.default_rules).slice(variant.setup ? 1 : 0);
  const chosen = choicesInWords(variant, rules).filter((rule) => !usual.includes(rule));
  return variant.setup ? [...piecesInWords(variant, rules, start), ...chosen] : chosen;
}

/**
 * A label such as "3 days a move".
 * @param {Pick<Game, "turn_time" | "time_bank">} game
 */
export function clockInWords({ turn_time: turnTime, time_bank: bank }) {
  if (!bank) return parseDuration(turnTime) ? t("rules.clock.perMove", { time: span(turnTime) }) : t("rules.clock.off");
  const times = { initial: span(bank.initial), increment: span(bank.increment), max: span(bank.max) };
  if (!parseDuration(bank.increment)) return t("rules.clock.bank", times);
  return t(bank.max ? "rules.clock.bankWithMax" : "rules.clock.bankWithIncrement", times);
}

/** @type {Record<string, string | undefined>} */
const draws = {
  repetition: "rules.draw.repetition",
  "no-capture": "rules.draw.noCapture",
  agreement: "rules.draw.agreement",
  "move-limit": "rules.draw.moveLimit",
  ruling: "rules.draw.ruling",
};

/** By reason: for the winner, for the loser, and for a spectator by the side that won. */
const wins = /** @type {Record<string, Record<string, string> | undefined>} */ ({
  captures: { won: "rules.won.captures", lost: "rules.lost.captures", tigers: "rules.tigersWon.captures" },
  "tigers-trapped": { won: "rules.won.trapped", lost: "rules.lost.trapped", goats: "rules.goatsWon.trapped" },
  "goats-blocked": { won: "rules.won.blocked", lost: "rules.lost.blocked", tigers: "rules.tigersWon.blocked" },
  timeout: {
    won: "rules.won.timeout",
    lost: "rules.lost.timeout",
    tigers: "rules.tigersWon.timeout",
    goats: "rules.goatsWon.timeout",
  },
  resignation: {
    won: "rules.won.resignation",
    lost: "rules.lost.resignation",
    tigers: "rules.tigersWon.resignation",
    goats: "rules.goatsWon.resignation",
  },
  forfeit: {
    won: "rules.won.forfeit",
    lost: "rules.lost.forfeit",
    tigers: "rules.tigersWon.forfeit",
    goats: "rules.goatsWon.forfeit",
  },
  ruling: {
    won: "rules.won.ruling",
    lost: "rules.lost.ruling",
    tigers: "rules.tigersWon.ruling",
    goats: "rules.goatsWon.ruling",
  },
});
const unknownWin = {
  won: "rules.won.unknown",
  lost: "rules.lost.unknown",
  tigers: "rules.tigersWon.unknown",
  goats: "rules.goatsWon.unknown",
};

/** @type {Record<string, string | undefined>} The ends without a result that a game can meet after its start. */
const lateCancellations = { aborted: "rules.aborted", ruling: "rules.voided" };

/**
 * A sentence from the viewer's side, or with names for a spectator. Empty while there is no result.
 * @param {Game} game
 */
export function resultInWords(game) {
  if (!game.result)
    return game.status === "cancelled" ? t(lateCancellations[game.cancel_reason ?? ""] ?? "rules.cancelled") : "";
  const { winner, reason } = game.result;
  if (!winner) return t(draws[reason] ?? "rules.draw.unknown");
  const nameOf = (/** @type {Side} */ side) => game.players.find((player) => player.side === side)?.name;
  const own = game.your_side === winner ? "won" : "lost";
  const view = game.your_side ? own : winner;
  return t(wins[reason]?.[view] ?? unknownWin[view], {
    winner: nameOf(winner),
    loser: nameOf(otherSide(winner)),
    count: game.board.goats_captured,
  });
}

/** A whole number, with a question mark while it is provisional. @param {number} rating */
export function ratingInWords(rating, provisional = false) {
  const number = rating.toLocaleString(locale, { maximumFractionDigits: 0, useGrouping: false });
  return provisional ? t("ratings.provisional", { rating: number }) : number;
}

/** With its sign. @param {number} change */
export const gainInWords = (change) =>
  change.toLocaleString(locale, { maximumFractionDigits: 0, signDisplay: "exceptZero" });

/** What a finished rated game did to the viewer's rating. Empty for any other. @param {Game} game */
export function ratingChangeInWords({ rated, status, players, your_side: side }) {
  if (!rated || !side || status !== "finished") return "";
  const { rating, rating_change: change } = players.find((player) => player.side === side) ?? {};
  if (rating === undefined || change === undefined) return t("ratings.uncounted");
  const params = { rating: ratingInWords(rating + change), change: gainInWords(change) };
  return t(side === "tigers" ? "ratings.changedTigers" : "ratings.changedGoats", params);
}

/** A label such as "Winter cup, round 2". Empty outside a tournament. @param {Game} game */
export function tournamentInWords({ tournament }) {
  const { name = "", round } = tournament ?? {};
  return round ? t("tournaments.nameAndRound", { name, round }) : name;
}
