// The row that holds the coach, which only a game against the computer loads.
import { useLoad } from "../lib/api.js";
import { Loaded } from "../lib/controls.js";
import { h } from "../lib/view.js";

/** Against a person, or for a rating, help would be cheating. @param {Game} game */
export const isCoached = (game) => Boolean(game.computer && game.your_side) && !game.rated && game.status === "active";

/** @param {{table: import("./state.js").Table}} props */
export function Coaching({ table }) {
  const load = useLoad(() => import("../learn/coach.js"));
  return h("div", { class: "coach" }, load.value ? h(load.value.Coach, { table }) : h(Loaded, { load }));
}
