// The screen of the daily puzzle, or of the one that the address names.
import { ApiError, api, useLoad } from "../lib/api.js";
import { Loaded } from "../lib/controls.js";
import { t } from "../lib/text.js";
import { variantsAtHand } from "../lib/variants.js";
import { h } from "../lib/view.js";
import { DeadEnd } from "../shell/dead-end.js";
import { PuzzleDesk } from "./desk.js";

function loadPuzzle() {
  const id = location.pathname.split("/")[2];
  if (id) return api("get", "/v1/puzzles/{id}", { id });
  const variant = new URLSearchParams(location.search).get("variant") || undefined;
  return api("get", "/v1/puzzles/daily", { query: { variant } });
}

export function Screen() {
  const load = useLoad(async () => {
    const [puzzle, variants] = await Promise.all([loadPuzzle(), variantsAtHand()]);
    return { puzzle, variants };
  });
  const title = t("puzzles.title");
  document.title = t("shell.pageTitle", { title });
  if (load.value) return h(PuzzleDesk, { key: load.value.puzzle.id, ...load.value });
  if (load.error instanceof ApiError && [400, 404, 422].includes(load.error.problem.status)) {
    const today = h("a", { class: "button", href: "/puzzles" }, t("puzzles.today"));
    return h(DeadEnd, { title, text: t("problem.no-such-puzzle") }, today);
  }
  return h("div", { class: "card stack narrow" }, h("h1", null, title), h(Loaded, { load }));
}
