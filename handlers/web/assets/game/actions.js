// What a player can do besides moving: offer a draw, ask for a takeback, give time, resign.
import { api } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { action, ask, toast } from "../lib/feedback.js";
import { durationInWords, parseDuration } from "../lib/time.js";
import { negotiate } from "./offers.js";
import { may, opponentName, pace } from "./state.js";

/** @import { Part, Table } from "./state.js" */

/** The largest round amount of time that the game's own clock covers. @param {Game} game */
const gift = (game) => ["1d", "1h", "5m", "1m"].find((time) => parseDuration(time) <= pace(game)) ?? "30s";

/** @param {Table} table @returns {Part} */
export function createActions(table) {
  const { id } = table.state().game;
  const time = gift(table.state().game);
  const timeInWords = durationInWords(parseDuration(time));

  async function extend() {
    table.accept(await api("post", "/v1/games/{id}/extend", { id, body: { time } }));
    toast(`You gave ${opponentName(table.state().game)} ${timeInWords}.`);
  }

  async function resign() {
    if (!(await ask(`Resign this game? ${opponentName(table.state().game)} will win.`, "Resign"))) return;
    table.accept(await api("post", "/v1/games/{id}/resign", { id }));
  }

  /** @param {string} label @param {() => Promise<void>} work */
  const button = (label, work) => h("button", { class: "quiet", onclick: action(work) }, label);
  const buttons = {
    "offer-takeback": button("Ask to take back", () => negotiate(table, "takeback", "offer")),
    "offer-draw": button("Offer a draw", () => negotiate(table, "draw", "offer")),
    extend: button(`Give ${timeInWords}`, extend),
    resign: button("Resign", resign),
  };
  const element = h("div", { class: "game-actions", role: "group", "aria-label": "Actions" }, Object.values(buttons));

  return {
    element,
    show({ game }) {
      element.hidden = !may(game, "resign");
      buttons.extend.hidden = !pace(game) || Boolean(game.computer);
      for (const [name, each] of Object.entries(buttons)) each.disabled = !may(game, name);
      // An offer in return would be an acceptance, which has its own button.
      buttons["offer-draw"].disabled ||= Boolean(game.draw_offer);
      buttons["offer-takeback"].disabled ||= Boolean(game.takeback_offer);
    },
  };
}
