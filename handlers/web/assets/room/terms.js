// What there is to know before joining: who plays which side, the board, the rules and the clock.
import { diagram } from "../board/diagram.js";
import { readPosition } from "../board/position.js";
import { capital, h } from "../lib/dom.js";
import { dateInWords } from "../lib/time.js";
import { clockInWords, otherSide, rulesInWords } from "../lib/words.js";
import { animal } from "./controls.js";

/**
 * @param {Game} game
 * @param {import("./standing.js").Standing} standing
 */
export function seats(game, standing) {
  const [creator, joiner] = game.players;
  const offered = standing === "invited" || standing === "challenged";
  const secondSide = creator.side && otherSide(creator.side);
  const free = offered ? "Your seat" : (game.opponent?.name ?? "Free seat");
  return [
    seat(creator.name, creator.side, true, standing === "creator"),
    seat(joiner?.name ?? free, secondSide, Boolean(joiner), standing === "joined"),
  ];
}

/**
 * @param {string} name
 * @param {Side | undefined} side
 * @param {boolean} taken
 * @param {boolean} mine
 */
function seat(name, side, taken, mine) {
  return h(
    "li",
    { class: taken ? "room-seat" : "room-seat vacant" },
    side ? animal(side) : h("span", { class: "unknown-side", "aria-hidden": "true" }, "?"),
    h(
      "div",
      {},
      h("strong", {}, h("bdi", {}, name)),
      h("p", { class: "muted small" }, side ? capital(side) : "Random side"),
    ),
    h("span", { class: "badge" }, mine ? "You" : taken ? "Joined" : "Waiting"),
  );
}

/**
 * @param {Variant} variant
 * @param {Game} game
 */
export function terms(variant, game) {
  const clock = clockInWords(game) + (game.vacation ? ". A vacation pauses the clock." : ".");
  return [
    h(
      "div",
      { class: "room-board" },
      diagram(variant, readPosition(variant, game.position), {
        label: game.start_position ? "The start position" : `The ${variant.name} board at the start`,
      }),
    ),
    h("h2", {}, variant.name),
    h(
      "ul",
      { class: "room-rules" },
      h("li", {}, h("strong", {}, clock)),
      rulesInWords(variant, game.rules, game.start_position).map((rule) => h("li", {}, rule)),
    ),
    // A new tab, so that the start of the game isn't missed.
    h("p", {}, h("a", { href: "/rules", target: "_blank" }, "New to the game? Learn to play")),
    game.expires_at &&
      h(
        "p",
        { class: "muted small" },
        `This room closes on ${dateInWords(game.expires_at)} if the game hasn’t started.`,
      ),
  ];
}
