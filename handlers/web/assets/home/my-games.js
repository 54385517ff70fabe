// My games: those that need me, those that don't, and the finished ones on request.
import { api, everyPage } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { action } from "../lib/feedback.js";
import { token } from "../lib/session.js";
import { durationInWords, serverNow } from "../lib/time.js";
import { clockInWords, resultInWords } from "../lib/words.js";
import { standingIn } from "../room/standing.js";
import { createGameList } from "./game-list.js";

/** @typedef {import("./game-list.js").Entry} Entry */

const finishedPerPage = 12;
const minute = 60_000;

/** @param {RequestQuery<Operation<"/v1/me/games", "get">>} filter */
const myGames = async (filter) =>
  token() ? everyPage((page) => api("get", "/v1/me/games", { query: { ...filter, ...page } })) : [];

/** @param {Variant[]} variants */
export function createMyGames(variants) {
  const urgentList = createGameList(variants);
  const otherList = createGameList(variants);
  const finished = createFinished(variants);
  const needingMe = h(
    "section",
    { class: "stack needing-me", hidden: true },
    h("h2", {}, "Waiting for you"),
    urgentList.element,
  );
  const others = h(
    "section",
    { class: "stack", hidden: true },
    h("h2", {}, "Your games"),
    otherList.element,
    finished.element,
  );
  let unfinished = "?";

  /** Answers with the number of games that need me. */
  async function refresh() {
    const [urgent, active, waiting] = await Promise.all([
      myGames({ needs: "me" }),
      myGames({ status: "active" }),
      myGames({ status: "waiting" }),
    ]);
    const rest = [...active, ...waiting].filter((game) => !urgent.some(({ id }) => id === game.id));
    urgentList.show(urgent.map((game) => entry(game, true)));
    otherList.show(rest.map((game) => entry(game, false)));
    needingMe.hidden = !urgent.length;

    // The finished games change only when these do.
    const ids = [...active, ...waiting].map(({ id }) => id).join();
    if (ids !== unfinished && token()) await finished.reload();
    unfinished = ids;
    others.hidden = !rest.length && Boolean(finished.element.hidden);
    return urgent.length;
  }

  return { needingMe, others, refresh };
}

/** @param {Variant[]} variants */
function createFinished(variants) {
  const list = createGameList(variants);
  const more = h("button", { class: "quiet", onclick: action(() => load(cursor)) }, "Show older games");
  const element = h(
    "details",
    { hidden: true },
    h("summary", {}, "Finished games"),
    h("div", { class: "stack" }, list.element, more),
  );
  /** @type {Game[]} */
  let games = [];
  /** @type {string | undefined} */
  let cursor;

  /** @param {string} [from] */
  async function load(from) {
    const page = await api("get", "/v1/me/games", {
      query: { status: "finished", limit: finishedPerPage, cursor: from },
    });
    games = from ? games.concat(page.items) : page.items;
    cursor = page.next;
    list.show(
      games.map((game) => ({
        game,
        title: opponentName(game),
        detail: `as ${game.your_side}`,
        note: resultInWords(game),
      })),
    );
    more.hidden = !cursor;
    element.hidden = !games.length;
  }

  return { element, reload: () => load() };
}

/** @param {Game} game */
function opponentName(game) {
  if (game.status !== "waiting") return game.players.find(({ side }) => side !== game.your_side)?.name ?? "";
  if (standingIn(game, "") !== "creator") return game.players[0].name;
  return (game.players[1] ?? game.opponent)?.name ?? (game.listed ? "Listed in the lobby" : "Your invite");
}

/** Without seconds, which would be stale between refreshes. @param {string} deadline */
function timeLeft(deadline) {
  const minutes = Math.floor((Date.parse(deadline) - serverNow()) / minute);
  return `${minutes > 0 ? durationInWords(minutes * minute) : "Under a minute"} left`;
}

/** @param {Game} game */
function state(game) {
  const can = (/** @type {string} */ what) => game.your_actions?.includes(what);
  if (can("join")) return "Challenges you";
  if (can("start")) return "Ready to start";
  if (can("accept-draw")) return "Offers a draw";
  if (can("accept-takeback")) return "Asks to take back";
  if (game.status === "waiting") return game.players.length > 1 ? "Not started yet" : "Not joined yet";
  return game.your_turn ? "Your turn" : "Their turn";
}

/**
 * @param {Game} game
 * @param {boolean} urgent
 * @returns {Entry}
 */
function entry(game, urgent) {
  const paused = game.players.some(({ side, away_until }) => away_until && side === game.turn);
  const left = game.deadline && timeLeft(game.deadline);
  const detail = game.status === "active" ? `as ${game.your_side}` : clockInWords(game);
  return {
    game,
    title: opponentName(game),
    detail,
    badge: state(game),
    urgent,
    note: paused ? "Paused for a vacation" : left,
  };
}
