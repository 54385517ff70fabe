// The rules and the clock of this game, for whoever has forgotten them or came to watch.
import { fill, h } from "../lib/dom.js";
import { clockInWords, rulesInWords } from "../lib/words.js";
import { changes } from "./state.js";

/** @param {Variant} variant @returns {import("./state.js").Part} */
export function createTerms(variant) {
  const list = h("ul", { class: "muted small" });
  const element = h("details", { class: "terms-of-game" }, h("summary", {}, `${variant.name}: rules and clock`), list);
  const changed = changes();
  return {
    element,
    show({ game }) {
      const terms = [...rulesInWords(variant, game.rules, game.start_position), clockInWords(game)];
      if (changed(terms))
        fill(
          list,
          terms.map((term) => h("li", {}, term)),
        );
    },
  };
}
