// Standing offers of a draw or a takeback, with the buttons to answer them.
import { api } from "../lib/api.js";
import { fill, h } from "../lib/dom.js";
import { action, toast } from "../lib/feedback.js";
import { changes, may, opponentName } from "./state.js";
import { offerInWords } from "./status.js";

/** @import { Part, Table } from "./state.js" */

const kinds = /** @type {const} */ (["draw", "takeback"]);

/**
 * @param {Table} table
 * @param {"draw" | "takeback"} kind
 * @param {Schemas["OfferAction"]} choice
 */
export async function negotiate(table, kind, choice) {
  const { id, version, ply } = table.state().game;
  const game = await api("post", `/v1/games/{id}/${kind}`, { id, body: { action: choice, version } });
  table.accept(game);
  // The computer can refuse before the offer was ever on show.
  const refused = choice === "offer" && game.status === "active" && game.ply === ply && !game[`${kind}_offer`];
  if (game.computer && refused) toast(`${opponentName(game)} declined the ${kind}.`);
}

/** @param {Table} table @returns {Part} */
export function createOffers(table) {
  const element = h("div", { class: "offers" });
  const changed = changes();

  /** @param {Game} game @param {"draw" | "takeback"} kind */
  function offer(game, kind) {
    /** @param {"accept" | "decline"} choice @param {string} label */
    const button = (choice, label) => {
      const onclick = action(() => negotiate(table, kind, choice));
      const attributes = { class: choice === "accept" && "primary", "aria-label": `${label} the ${kind}` };
      return h("button", { ...attributes, "data-key": choice + kind, onclick }, label);
    };
    const answers =
      may(game, `accept-${kind}`) &&
      h("div", { class: "row" }, button("decline", "Decline"), button("accept", "Accept"));
    return h("div", { class: "offer" }, h("p", {}, offerInWords(game, kind)), answers);
  }

  return {
    element,
    show({ game }) {
      const standing = kinds.filter((kind) => offerInWords(game, kind));
      if (changed(standing.map((kind) => offerInWords(game, kind))))
        fill(
          element,
          standing.map((kind) => offer(game, kind)),
        );
    },
  };
}
