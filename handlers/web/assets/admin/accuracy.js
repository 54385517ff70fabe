// How often a player's moves kept the position's value, for judging a report of cheating.
import { Button } from "../lib/controls.js";
import { locale, t } from "../lib/text.js";
import { h, useState } from "../lib/view.js";
import { adminApi } from "./api.js";

/** @param {Schemas["Accuracy"]} accuracy */
function figures({ kept, positions }) {
  if (!positions) return t("admin.accuracy.noChoices");
  const share = (kept / positions).toLocaleString(locale, { style: "percent" });
  return t("admin.accuracy.figures", { kept, positions, share });
}

/**
 * The latest games are judged only on request, as that takes the server a while.
 * @param {{player: string, inGame?: Schemas["Accuracy"]}} props `inGame` is for the game that a report names
 */
export function Accuracy({ player, inGame }) {
  const [latest, setLatest] = useState(/** @type {Schemas["Accuracy"] | undefined} */ (undefined));
  const measure = async () => setLatest(await adminApi("get", "/v1/admin/players/{player}/accuracy", { id: player }));
  /** @param {Schemas["Accuracy"]} accuracy */
  const inWords = (accuracy) =>
    accuracy.games
      ? t("admin.accuracy.latest", { count: accuracy.games, figures: figures(accuracy) })
      : t("admin.accuracy.noGames");
  return [
    inGame && h("p", null, t("admin.accuracy.inGame", { figures: figures(inGame) })),
    h(
      "p",
      { role: "status" },
      latest ? inWords(latest) : h(Button, { class: "quiet", onPress: measure }, t("admin.accuracy.measure")),
    ),
  ];
}
