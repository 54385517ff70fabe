// Draws and takebacks. Each has a row of its own that is always there, so one never lands where the other was.
import { api } from "../lib/api.js";
import { Button } from "../lib/controls.js";
import { toast } from "../lib/feedback.js";
import { listInWords, t } from "../lib/text.js";
import { h } from "../lib/view.js";
import { may, movesAreCurrent, settle } from "./state.js";
import { offerInWords, refusalInWords } from "./status.js";

/** @import { State, Table } from "./state.js" */

const labels = {
  draw: { offer: "game.draw.offer", accept: "game.draw.accept", decline: "game.draw.decline" },
  takeback: { offer: "game.takeback.ask", accept: "game.takeback.accept", decline: "game.takeback.decline" },
};

/** What the takeback on request would undo: the asker's last move, and any answer to it. @param {State} state */
function takebackInWords({ game, moves }) {
  const undone = moves.slice(game.turn === game.takeback_offer ? -2 : -1).map(({ move }) => move);
  return t("game.takeback.undoes", { moves: listInWords(undone) });
}

/** @param {{table: Table, kind: "draw" | "takeback"}} props */
function Offer({ table, kind }) {
  const state = table.state();
  const { game } = state;
  const { id, version, ply } = game;

  /** @param {Schemas["OfferAction"]} action */
  async function send(action) {
    const next = await settle(table, api("post", `/v1/games/{id}/${kind}`, { id, body: { action, version } }));
    // The computer can refuse before the offer was ever on show.
    const refused = action === "offer" && next.status === "active" && next.ply === ply && !next[`${kind}_offer`];
    if (next.computer && refused) toast(refusalInWords(next, kind));
  }

  const standing = offerInWords(game, kind);
  const explained = kind === "draw" || movesAreCurrent(state);
  /** @param {"accept" | "decline"} action */
  const answer = (action) =>
    h(
      Button,
      {
        class: action === "accept" ? "primary" : undefined,
        "aria-label": t(labels[kind][action]),
        "aria-describedby": `${kind}-offer`,
        guarded: true,
        meaning: ply,
        disabled: !explained,
        onPress: () => send(action),
      },
      t(action === "accept" ? "game.accept" : "game.decline"),
    );

  if (!standing && !game.your_side) return null;
  return h(
    "div",
    { class: standing ? "offer standing" : "offer" },
    standing
      ? h(
          "p",
          { id: `${kind}-offer` },
          h("strong", null, standing),
          kind === "takeback" && explained && [" ", takebackInWords(state)],
        )
      : h(
          Button,
          { class: "quiet", guarded: true, disabled: !may(game, `offer-${kind}`), onPress: () => send("offer") },
          t(labels[kind].offer),
        ),
    may(game, `accept-${kind}`) && h("div", { class: "row" }, answer("decline"), answer("accept")),
  );
}

/** The takeback comes last, as its words are the likeliest to need more room. @param {{table: Table}} props */
export const Offers = ({ table }) => [
  h(Offer, { table, kind: "draw" }),
  table.state().game.takebacks !== false && h(Offer, { table, kind: "takeback" }),
];
