// Help in a game against the computer: a hint on request, and a switch that marks the goats in danger.

import { readPosition } from "../board/position.js";
import { dangerInWords } from "../game/narration.js";
import { may, movesAreCurrent, sameTurn } from "../game/state.js";
import { api } from "../lib/api.js";
import { Button } from "../lib/controls.js";
import { announce } from "../lib/feedback.js";
import { recall, remember } from "../lib/storage.js";
import { t } from "../lib/text.js";
import { h, useLayoutEffect, useState } from "../lib/view.js";
import { hintInWords } from "./hint.js";
import { goatsInDanger } from "./reach.js";

/** @import { Table } from "../game/state.js" */

/** @param {Table} table */
async function askForHint(table) {
  const state = table.state();
  const { game, moves } = state;
  // With the moves, the hint can allow for a draw by repetition.
  const line = movesAreCurrent(state)
    ? { position: game.start_position, moves: moves.map(({ move }) => move) }
    : { position: game.position };
  const body = { variant: game.variant, rules: game.rules, setup: game.setup, ...line };
  const move = state.hint?.move ?? (await api("post", "/v1/analysis", { body })).best_move;
  const now = table.state();
  if (!move || now.pending || !sameTurn(game, now.game)) return;
  const words = hintInWords(move);
  table.update({ hint: { move, words }, viewed: undefined });
  announce(words);
}

/** @param {{table: Table}} props */
export function Coach({ table }) {
  const { variant } = table;
  const { game, pending, chain } = table.state();
  const [marking, setMarking] = useState(recall("danger") === "on");
  /** @param {import("../board/position.js").Position} position */
  const danger = (position) => goatsInDanger(variant, game.rules, position);
  useLayoutEffect(() => table.update({ danger: marking ? danger : undefined }), [marking]);

  /** @param {EventAt<HTMLInputElement>} event */
  function onChange({ currentTarget: { checked } }) {
    remember("danger", checked ? "on" : "off");
    setMarking(checked);
    if (checked) announce(dangerInWords(danger(readPosition(variant, game.position))));
  }

  return [
    h(
      "label",
      { class: "switch" },
      h("input", { type: "checkbox", role: "switch", checked: marking, onChange }),
      t("learn.markDanger"),
    ),
    h(
      Button,
      { disabled: !may(game, "move") || Boolean(pending || chain), onPress: () => askForHint(table) },
      t("learn.hint.button"),
    ),
  ];
}
