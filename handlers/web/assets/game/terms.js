// The rules and the clock of this game, for whoever has forgotten them or came to watch.
import { t } from "../lib/text.js";
import { h } from "../lib/view.js";
import { clockInWords, rulesInWords } from "../lib/words.js";
import { conditionsInWords } from "../room/terms.js";

/** @param {{variant: Variant, game: Game}} props */
export function Terms({ variant, game }) {
  const terms = [
    ...rulesInWords(variant, game.rules, game.start_position),
    clockInWords(game),
    ...conditionsInWords(game),
  ];
  return h(
    "details",
    { class: "terms-of-game" },
    h("summary", null, t("game.terms", { variant: variant.name })),
    h(
      "ul",
      { class: "muted small" },
      terms.map((term) => h("li", null, term)),
    ),
  );
}
