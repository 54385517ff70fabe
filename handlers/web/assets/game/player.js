// A player's bar: who they are, their pieces off the board, and their clock.
import { goatTray, tigerTray } from "../board/tray.js";
import { fill, h } from "../lib/dom.js";
import { announce } from "../lib/feedback.js";
import { dateInWords, durationInWords, parseDuration, serverNow } from "../lib/time.js";
import { changes, pace, playerOf } from "./state.js";

const tickInterval = 200;

/** Shows "2d 23h", "3h 05m" or "4:59". @param {number} milliseconds */
function clockFace(milliseconds) {
  const seconds = Math.max(Math.ceil(milliseconds / 1000), 0);
  const [minutes, hours, days] = [60, 3600, 86_400].map((size) => Math.floor(seconds / size));
  const two = (/** @type {number} */ count) => String(count % 60).padStart(2, "0");
  if (days) return hours % 24 ? `${days}d ${hours % 24}h` : `${days}d`;
  return hours ? `${hours}h ${two(minutes)}m` : `${minutes}:${two(seconds)}`;
}

function createClock() {
  const element = h("span", { class: "clock", role: "timer" });
  let tick = () => {};
  let wasLow = false;
  setInterval(() => tick(), tickInterval);

  /** @param {Game} game @param {Schemas["GamePlayer"] | undefined} player */
  function show(game, player) {
    const deadline = game.turn === player?.side ? game.deadline : undefined;
    const stored = parseDuration(player?.time_left);
    element.hidden = !player?.time_left;
    element.title = deadline ? `Runs out ${dateInWords(deadline)}` : "";
    tick = () => {
      // The server's time is known only to a second, which must not show as more than a full clock.
      const runsFrom = Math.max(serverNow(), player?.away_until ? Date.parse(player.away_until) : 0);
      const untilDeadline = deadline ? Date.parse(deadline) - runsFrom : stored;
      const left = untilDeadline < stored + 1000 ? Math.min(untilDeadline, stored) : untilDeadline;
      const low = Boolean(deadline) && left < pace(game) / 5;
      if (low && !wasLow && game.your_turn) announce(`You have ${durationInWords(left)} left.`);
      wasLow = low;
      element.classList.toggle("low", low);
      if (element.textContent === clockFace(left)) return;
      element.textContent = clockFace(left);
      element.ariaLabel = `${durationInWords(left)} left`;
    };
    tick();
  }
  return { element, show };
}

/** @param {Variant} variant */
export function createPlayerBar(variant) {
  const who = h("div", { class: "player-who" });
  const clock = createClock();
  const element = h("div", { class: "player-bar", role: "group" }, who, clock.element);
  const changed = changes();

  /**
   * @param {Game} game
   * @param {Side} side
   * @param {import("../board/position.js").Position} position
   */
  function show(game, side, position) {
    const player = playerOf(game, side);
    const won = game.result?.winner === side;
    element.classList.toggle("to-move", game.turn === side && !player?.away_until);
    element.ariaLabel = `The ${side}`;
    clock.show(game, player);
    if (!changed(player?.name, player?.away_until, game.your_side, side, position, won)) return;
    const tray = side === "tigers" ? tigerTray : goatTray;
    fill(
      who,
      h("img", { src: side === "tigers" ? "/art/tiger.svg" : "/art/goat.svg", alt: "", width: 40, height: 40 }),
      h(
        "p",
        { class: "player-name" },
        h("bdi", {}, player?.name),
        side === game.your_side && h("span", { class: "muted small" }, "you"),
        won && h("span", { class: "badge urgent" }, "Winner"),
      ),
      h("div", { class: "player-tray" }, tray(variant, position, game.rules.captures_to_win)),
      player?.away_until &&
        h("p", { class: "player-away muted small" }, `Clock paused: away until ${dateInWords(player.away_until)}`),
    );
  }
  return { element, show };
}
