// Tells of games elsewhere that have begun or await the player. It lies over the page, so that nothing moves.
import { api, everyPage, useLoad } from "../lib/api.js";
import { countAwaiting } from "../lib/badge.js";
import { Button } from "../lib/controls.js";
import { shownGameId } from "../lib/navigation.js";
import { catchUp, missedEvents, useMissed, useNews } from "../lib/news.js";
import { byId, mostGames, noteSeen } from "../lib/seen.js";
import { t } from "../lib/text.js";
import { isLive } from "../lib/time.js";
import { h, useRef, useState } from "../lib/view.js";

/** @typedef {{game: Game, sentence: string, id: string}} Call Its `id` changes when there is something new to say. */

const mostBegun = 5;

const begunUnseen = () => missedEvents().flatMap(({ type, game_id }) => (type === "game.started" ? [game_id] : []));

/** The games that await the player, and those that began without them. */
async function loadGames() {
  const [games] = await Promise.all([
    everyPage((page) => api("get", "/v1/me/games", { query: { needs: "me", ...page }, patient: true })),
    catchUp(),
  ]);
  countAwaiting(games);
  noteSeen(byId(games.slice(0, mostGames)));
  const others = begunUnseen().filter((id) => !games.some((game) => game.id === id));
  const begun = await Promise.all(others.slice(-mostBegun).map((id) => api("get", "/v1/games/{id}", { id })));
  return { awaiting: games, begun: begun.filter(({ status }) => status === "active") };
}

/** @param {Game} game @param {boolean} begun @returns {Call} */
function callOf(game, begun) {
  const sentences = {
    join: "shell.call.challenge",
    start: "shell.call.ready",
    "accept-draw": "shell.call.draw",
    "accept-takeback": "shell.call.takeback",
  };
  const asked = Object.entries(sentences).find(([action]) => game.your_actions?.includes(action))?.[1];
  const sentence = begun ? "shell.call.begun" : (asked ?? "shell.call.turn");
  return { game, sentence, id: [game.id, game.status, game.ply, asked].join() };
}

/** @param {{me: string}} props */
export function Calls({ me }) {
  const { value, reload } = useLoad(loadGames);
  const here = shownGameId();
  useNews((gameIds) => gameIds?.every((id) => id === here) || reload());
  useMissed();
  const [, redraw] = useState({});
  const heard = useRef(/** @type {Set<string> | undefined} */ (undefined));

  const unseen = begunUnseen();
  const calls = [...(value?.awaiting ?? []), ...(value?.begun ?? []).filter(({ id }) => unseen.includes(id))]
    .filter(({ id }) => id !== here)
    .map((game) => callOf(game, unseen.includes(game.id)));
  // A slow game that was waiting before this page opened is only counted.
  if (value) heard.current ??= new Set(calls.filter(({ game }) => !isLive(game)).map(({ id }) => id));
  const fresh = calls.filter(({ id }) => !heard.current?.has(id));
  const call = fresh.find(({ game }) => isLive(game)) ?? fresh[0];
  const name = call?.game.players.find(({ id }) => id !== me)?.name;
  const count = calls.length;

  function dismiss() {
    for (const { id } of fresh.filter((each) => each === call || !isLive(each.game))) heard.current?.add(id);
    redraw({});
  }

  const press = { guarded: true, meaning: call?.game.id };
  const open = () => location.assign(`/g/${call?.game.id}`);
  return [
    count > 0 &&
      h(
        "a",
        { class: "call-count", href: "/", "aria-label": t("shell.call.count", { count }) },
        h("span", null, count),
      ),
    h(
      "div",
      { class: "calls", role: "alert" },
      call &&
        h(
          "div",
          { class: "call" },
          h("p", null, t(call.sentence, { name })),
          h(Button, { ...press, class: "primary", onPress: open }, t("shell.call.open")),
          h(Button, { ...press, onPress: dismiss, "aria-label": t("shell.call.dismiss") }, "×"),
        ),
    ),
  ];
}
