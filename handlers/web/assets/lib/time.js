// The server's time, and durations in words.
import { amountInWords, formatDate } from "./text.js";

let offset = 0;

/** The server's time in milliseconds, however wrong the device's clock is. */
export const serverNow = () => Date.now() + offset;

/**
 * Learns from a Date header. It has whole seconds, so each one only bounds the offset; together they narrow it.
 * @param {string | null} date
 * @param {number} sentAt
 */
export function noteServerDate(date, sentAt) {
  const second = Date.parse(date ?? "");
  if (second) offset = Math.min(Math.max(offset, second - Date.now()), second + 1000 - sentAt);
}

/** @type {[string, import("./text.js").Unit, number][]} */
const units = [
  ["d", "day", 86_400_000],
  ["h", "hour", 3_600_000],
  ["m", "minute", 60_000],
  ["s", "second", 1000],
];

/**
 * Reads a duration as the API writes it, such as 1d12h, into milliseconds. "off" is 0.
 * @param {string | undefined} text
 */
export function parseDuration(text) {
  return units.reduce((sum, [letter, , size]) => sum + Number(text?.match(`(\\d+)${letter}`)?.[1] ?? 0) * size, 0);
}

/**
 * The two largest units, as in "1 day 12 hours".
 * @param {number} milliseconds
 */
export function durationInWords(milliseconds) {
  let rest = Math.max(milliseconds, 0);
  const parts = units.map(([, unit, size]) => {
    const count = Math.floor(rest / size);
    rest -= count * size;
    return count ? amountInWords(count, unit) : "";
  });
  const first = parts.findIndex(Boolean);
  return first < 0
    ? amountInWords(0, "second")
    : parts
        .slice(first, first + 2)
        .join(" ")
        .trim();
}

/** @param {string} timestamp */
export const dateInWords = (timestamp) => formatDate(timestamp, "minute");

/**
 * What a player has for their first move, in milliseconds. Without a clock it is 0.
 * @param {Pick<Game, "turn_time" | "time_bank">} game
 */
export const clockLength = (game) => parseDuration(game.time_bank?.initial ?? game.turn_time);

/**
 * Whether a game is played in one sitting.
 * @param {Pick<Game, "turn_time" | "time_bank">} game
 */
export const isLive = (game) => clockLength(game) > 0 && clockLength(game) < parseDuration("1h");
