// What the list says about one of my games.
import { unsentMove } from "../game/move.js";
import { unreadIn } from "../lib/missed.js";
import { eventInWords } from "../lib/news.js";
import { t } from "../lib/text.js";
import { clockLength, durationInWords, serverNow } from "../lib/time.js";
import { clockInWords, ratingChangeInWords, resultInWords } from "../lib/words.js";
import { handleOf } from "../players/names.js";

const minute = 60_000;
const mostNotes = 3;

/** @param {Game} game */
export const runsOnVacation = (game) => game.status === "active" && clockLength(game) > 0 && !game.vacation;

/** Without seconds, which would be stale between refreshes. @param {Game} game */
function clockNote({ deadline, your_turn: mine, players, turn }) {
  if (players.some(({ side, away_until }) => away_until && side === turn))
    return t(mine ? "home.mine.yourClockPaused" : "home.mine.theirClockPaused");
  if (!deadline) return "";
  const minutes = Math.floor((Date.parse(deadline) - serverNow()) / minute);
  if (minutes < 1) return t(mine ? "home.mine.yourLastMinute" : "home.mine.theirLastMinute");
  return t(mine ? "home.mine.yourTime" : "home.mine.theirTime", { time: durationInWords(minutes * minute) });
}

/** @param {Game} game */
function badges(game) {
  const can = (/** @type {string} */ what) => Boolean(game.your_actions?.includes(what));
  const active = game.status === "active";
  const waiting = game.status === "waiting" && !can("join") && !can("start");
  const count = unreadIn(game);
  /** @type {[shown: unknown, key: string, urgent?: boolean][]} */
  const all = [
    [can("join"), "home.mine.challenges", true],
    [can("start"), "home.mine.ready", true],
    [waiting, game.players[1] ? "home.mine.notStarted" : "home.mine.notJoined"],
    [active, game.your_turn ? "home.mine.yourTurn" : "home.mine.theirTurn", game.your_turn],
    [unsentMove(game), "home.mine.unsent", true],
    [can("accept-draw"), "home.mine.draw", true],
    [can("accept-takeback"), "home.mine.takeback", true],
    [can("claim"), "home.mine.silent"],
    [count, "home.mine.unread"],
  ];
  return all.filter(([shown]) => shown).map(([, key, urgent]) => ({ text: t(key, { count }), urgent }));
}

/**
 * @param {Game} game
 * @param {{me: string, away: boolean, missed: Schemas["Event"][]}} viewer
 * @returns {import("./game-list.js").Entry}
 */
export function myEntry(game, { me, away, missed }) {
  const news = missed.filter((event) => event.game_id === game.id).map((event) => eventInWords(event, game));
  const opponent = [...game.players, game.opponent].find((player) => player && player.id !== me);
  const side = game.your_side === "tigers" ? "home.summary.tigers" : "home.summary.goats";
  const unanswered = game.listed ? "home.mine.listed" : "home.mine.invite";
  const notes = [
    clockNote(game),
    away && runsOnVacation(game) ? t("home.vacation.runsHere") : "",
    ...news.slice(-mostNotes),
    game.result || !news.length ? resultInWords(game) : "", // news of a cancellation says more
    ratingChangeInWords(game),
  ];
  return {
    game,
    title: opponent?.name ?? t(game.pair ? "room.pairing.title" : unanswered),
    details: [handleOf(opponent), game.status === "active" || game.result ? t(side) : clockInWords(game)],
    badges: badges(game),
    notes: [...new Set(notes)],
  };
}
