// The clock's part of the form for a new game.
import { h } from "../lib/dom.js";
import { parseDuration } from "../lib/time.js";
import { clockInWords } from "../lib/words.js";
import { checkbox } from "./fields.js";

/** @typedef {Pick<Game, "turn_time" | "time_bank">} Clock */

const hour = parseDuration("1h");
const day = parseDuration("1d");

/** @param {...string} times @returns {Clock[]} */
const perMove = (...times) => times.map((time) => ({ turn_time: time }));

/** @type {[string, Clock[]][]} */
const groups = [
  ["At your leisure", perMove("off")],
  ["In one sitting", perMove("30s", "1m", "2m", "5m", "15m")],
  ["Over days", perMove("1h", "12h", "1d", "2d", "3d", "7d", "14d")],
  [
    "Time bank for the whole game",
    [
      { time_bank: { initial: "5m", increment: "5s" } },
      { time_bank: { initial: "10m", increment: "10s" } },
      { time_bank: { initial: "30m", increment: "30s" } },
      { time_bank: { initial: "3d", increment: "1d", max: "7d" } },
      { time_bank: { initial: "7d", increment: "1d", max: "14d" } },
    ],
  ],
];
const clocks = groups.flatMap(([, members]) => members);

/** @param {Clock} clock */
const lengthOf = (clock) => parseDuration(clock.time_bank?.initial ?? clock.turn_time);

/** @param {number} length */
function hintFor(length) {
  if (!length) return "Take as long as you like over each move.";
  if (length < hour) return "Whoever runs out of time loses. You start the clock once you are both here.";
  return "Whoever runs out of time loses. The clock starts when your friend joins.";
}

export function clockChoice() {
  const options = groups.map(([label, members]) =>
    h(
      "optgroup",
      { label },
      members.map((clock) => h("option", {}, clockInWords(clock))),
    ),
  );
  const select = h("select", { name: "clock", onchange: explain }, options);
  const hint = h("span", { class: "muted small" });
  const vacation = checkbox("Allow vacations", "A player who is away can pause their clock.", true);
  const chosen = () => clocks[select.selectedIndex];

  function explain() {
    hint.textContent = hintFor(lengthOf(chosen()));
    vacation.element.hidden = lengthOf(chosen()) < day;
  }
  explain();

  return {
    elements: [h("label", { class: "field" }, "Clock", select, hint), vacation.element],
    inWords: () => clockInWords(chosen()),
    read() {
      const length = lengthOf(chosen());
      // A short clock must not run while the creator is still away sending the link.
      return {
        ...chosen(),
        auto_start: !length || length >= hour,
        ...(length >= day && { vacation: vacation.read() }),
      };
    },
  };
}
