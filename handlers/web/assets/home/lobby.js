// The games that anyone may join.
import { api } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { clockInWords, otherSide } from "../lib/words.js";
import { createGameList } from "./game-list.js";

/** @param {Variant[]} variants */
export function createLobby(variants) {
  const list = createGameList(variants);
  const empty = h(
    "p",
    { class: "muted nobody", hidden: true },
    "Nobody is waiting just now. To meet someone new, tick “List in the lobby” under a game’s options.",
  );

  async function refresh() {
    const { items } = await api("get", "/v1/games");
    // My own are among my games.
    const open = items.filter((game) => !game.your_actions?.length);
    list.show(open.map(entry));
    empty.hidden = open.length > 0;
  }

  return { element: h("section", { class: "stack" }, h("h2", {}, "Open games"), list.element, empty), refresh };
}

/** @param {Game} game */
function entry(game) {
  const [{ name, side }] = game.players;
  return {
    game,
    title: name,
    detail: clockInWords(game) + (game.start_position ? " · From a set position" : ""),
    badge: side ? `Join as ${otherSide(side)}` : "Join, random side",
  };
}
