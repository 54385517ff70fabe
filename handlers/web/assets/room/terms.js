// What there is to know before joining: who plays which side, the board, the rules and the clock.
import { Picture } from "../lib/picture.js";
import { t } from "../lib/text.js";
import { dateInWords } from "../lib/time.js";
import { h } from "../lib/view.js";
import { clockInWords, otherSide, ownRulesInWords, rulesInWords, sideName } from "../lib/words.js";
import { handleOf, PlayerName } from "../players/names.js";
import { emblem } from "./controls.js";

/** @param {{game: Game, standing: import("./standing.js").Standing}} props */
export function Seats({ game, standing }) {
  const [creator, joiner] = game.players;
  const offered = standing === "invited" || standing === "challenged";
  const free = offered ? t("room.seat.yours") : (game.opponent ?? t("room.seat.free"));
  return h(
    "ul",
    { class: "plain-list room-seats", "aria-label": t("room.seat.list") },
    seat(creator, creator.side, true, standing === "creator"),
    seat(joiner ?? free, creator.side && otherSide(creator.side), Boolean(joiner), standing === "joined"),
  );
}

/**
 * @param {Schemas["PlayerSummary"] | string} holder or the words for a free seat
 * @param {Side | undefined} side
 * @param {boolean} taken
 * @param {boolean} mine
 */
function seat(holder, side, taken, mine) {
  const player = typeof holder === "string" ? undefined : holder;
  const details = [handleOf(player), side ? sideName(side) : t("room.seat.random")];
  const state = taken ? "room.seat.joined" : "room.seat.waiting";
  return h(
    "li",
    { class: taken ? "room-seat" : "room-seat vacant" },
    emblem(side ?? "random"),
    h(
      "div",
      null,
      h("strong", null, player ? h(PlayerName, { player, newTab: true }) : holder),
      h("p", { class: "muted small" }, details.filter(Boolean).join(" · ")),
    ),
    h("span", { class: "badge" }, t(mine ? "room.seat.you" : state)),
  );
}

/** One sentence for each term beyond the rules and the clock that is not the usual one. @param {Game} game */
export const conditionsInWords = (game) => [
  ...(game.rated ? [t("ratings.terms")] : []),
  ...(game.takebacks === false ? [t("room.terms.noTakebacks")] : []),
  ...(game.public ? [t("room.terms.public")] : []),
];

/**
 * Whatever differs from the usual rules, to stand above a Join button where a narrow screen has the terms below it.
 * @param {{variant: Variant, rules: Schemas["Rules"], position: string, start?: string}} props
 */
export function OwnRules({ variant, rules, position, start }) {
  const words = ownRulesInWords(variant, rules, start).join(" ");
  return (
    words &&
    h(
      "section",
      { class: "own-rules", "aria-label": t("home.house.title") },
      variant.setup && h(Picture, { variant, position, label: t("room.terms.startPosition") }),
      h("p", { class: "small" }, words),
    )
  );
}

/** @param {{variant: Variant, game: Game}} props */
export const Terms = ({ variant, game }) =>
  h(
    "section",
    { class: "card stack", "aria-label": t("room.terms.title") },
    h(Picture, {
      class: "room-board",
      variant,
      position: game.position,
      label:
        game.start_position || game.setup
          ? t("room.terms.startPosition")
          : t("rules.boards.picture", { variant: variant.name }),
    }),
    h("h2", null, variant.name),
    h(
      "ul",
      { class: "room-rules" },
      h("li", null, h("strong", null, clockInWords(game))),
      game.vacation && h("li", null, t("room.terms.vacation")),
      conditionsInWords(game).map((condition) => h("li", null, h("strong", null, condition))),
      rulesInWords(variant, game.rules, game.start_position).map((rule) => h("li", null, rule)),
    ),
    // A new tab, so that the start of the game isn't missed.
    h("p", null, h("a", { href: "/rules", target: "_blank" }, t("room.terms.learn"))),
    game.expires_at && h("p", { class: "muted small" }, t("room.terms.closes", { date: dateInWords(game.expires_at) })),
  );
