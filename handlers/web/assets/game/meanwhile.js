// What happened in this game while the player was away, and that the board alone would not tell them.
import { Button } from "../lib/controls.js";
import { eventInWords, markSeen, useMissed } from "../lib/news.js";
import { t } from "../lib/text.js";
import { dateInWords } from "../lib/time.js";
import { h } from "../lib/view.js";

/** The table itself says these, and a card would only push the board away. */
const obvious = ["game.started", "game.finished", "game.cancelled", "game.claimed", "game.ruled"];

/** @param {{game: Game}} props */
export function Meanwhile({ game }) {
  const items = useMissed(game.id)
    .filter(({ type }) => !obvious.includes(type))
    .map((event) => h("li", { title: dateInWords(event.at) }, eventInWords(event, game)));
  if (!items.length) return null;
  return h(
    "section",
    { class: "card part meanwhile", "aria-label": t("game.meanwhile.heading") },
    h(
      "div",
      { class: "part-head" },
      h("h2", null, t("game.meanwhile.heading")),
      h(Button, { class: "quiet", guarded: true, onPress: () => markSeen(game.id) }, t("game.meanwhile.dismiss")),
    ),
    h("ul", { class: "small" }, items),
  );
}
