// After the end: offering another game, and joining the one that is offered.
import { api } from "../lib/api.js";
import { fill, h } from "../lib/dom.js";
import { action } from "../lib/feedback.js";
import { changes, may, opponentName } from "./state.js";

/** @import { Part, Table } from "./state.js" */

/** @param {Table} table @returns {Part} */
export function createRematch(table) {
  const element = h("div", { class: "rematch" });
  const changed = changes();
  /** @type {Game | undefined} */
  let rematch;

  const play = action(async () => {
    const next = await api("post", "/v1/games/{id}/rematch", { id: table.state().game.id });
    location.assign(`/g/${next.id}`);
  });
  /** @param {string} label */
  const button = (label) => h("button", { class: "primary", "data-key": "rematch", onclick: play }, label);

  /** @param {Game} game @param {boolean} invited */
  function content(game, invited) {
    if (invited) return [h("p", {}, `${opponentName(game)} wants to play again.`), button("Join the rematch")];
    if (!game.rematch_id) return [may(game, "rematch") && button("Play again, swap sides")];
    return [
      h(
        "a",
        { class: "button", href: `/g/${game.rematch_id}` },
        game.your_side ? "Go to the rematch" : "Watch the rematch",
      ),
    ];
  }

  return {
    element,
    async refresh() {
      const id = table.state().game.rematch_id;
      if (!id) return;
      rematch = await api("get", "/v1/games/{id}", { id });
      table.update({});
    },
    show({ game }) {
      const invited = rematch !== undefined && rematch.id === game.rematch_id && may(rematch, "join");
      if (changed(game.rematch_id, game.your_actions, invited)) fill(element, content(game, invited));
    },
  };
}
