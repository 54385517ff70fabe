// The clock's part of the form for a new game.
import { t } from "../lib/text.js";
import { clockLength, isLive, parseDuration } from "../lib/time.js";
import { h } from "../lib/view.js";
import { clockInWords } from "../lib/words.js";
import { field } from "./fields.js";

/** @typedef {Pick<Game, "turn_time" | "time_bank">} Clock */

/** @param {...string} times @returns {Clock[]} */
const perMove = (...times) => times.map((time) => ({ turn_time: time }));

/** @type {[string, Clock[]][]} */
const groups = [
  ["home.clock.leisure", perMove("off")],
  ["home.clock.sitting", perMove("30s", "1m", "2m", "5m", "15m")],
  ["home.clock.days", perMove("1h", "12h", "1d", "2d", "3d", "7d", "14d")],
  [
    "home.clock.bank",
    [
      { time_bank: { initial: "5m", increment: "5s" } },
      { time_bank: { initial: "10m", increment: "10s" } },
      { time_bank: { initial: "30m", increment: "30s" } },
      { time_bank: { initial: "3d", increment: "1d", max: "7d" } },
      { time_bank: { initial: "7d", increment: "1d", max: "14d" } },
    ],
  ],
];
const allClocks = groups.flatMap(([, members]) => members);

export const [usualClock] = allClocks;
/** The usual one where a clock is required. */
export const [dailyClock] = allClocks.filter((clock) => clock.turn_time === "1d");

/** @param {Clock} clock */
export const allowsVacation = (clock) => clockLength(clock) >= parseDuration("1d");

/** @param {{clock: Clock, change: (clock: Clock) => void, required?: boolean, hint?: string}} props */
export function ClockChoice({ clock, change, required, hint }) {
  const offered = groups.filter(([, [first]]) => !required || clockLength(first));
  const clocks = offered.flatMap(([, members]) => members);
  const option = (/** @type {Clock} */ each) => h("option", { selected: each === clock }, clockInWords(each));
  const select = h(
    "select",
    {
      name: "clock",
      onChange: (/** @type {EventAt<HTMLSelectElement>} */ event) => change(clocks[event.currentTarget.selectedIndex]),
    },
    offered.map(([label, members]) => h("optgroup", { key: label, label: t(label) }, members.map(option))),
  );
  const timed = isLive(clock) ? "home.clock.liveHint" : "home.clock.slowHint";
  return field(t("home.clock.label"), select, hint ?? t(clockLength(clock) ? timed : "home.clock.offHint"));
}
