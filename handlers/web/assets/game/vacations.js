// Whose clock a vacation has paused in this game, and whose it hasn't.
import { api, useLoad } from "../lib/api.js";
import { t } from "../lib/text.js";
import { clockLength, dateInWords } from "../lib/time.js";
import { h } from "../lib/view.js";

/** @param {{game: Game}} props */
export function Vacations({ game }) {
  const onTheClock = game.your_side && (clockLength(game) || (game.your_turn && game.deadline));
  const neverPauses = Boolean(onTheClock) && !game.vacation && game.status === "active";
  const mine = useLoad(async () => (neverPauses ? api("get", "/v1/me/vacation") : undefined), [neverPauses]);
  if (game.status !== "active") return null;
  const lines = game.players.flatMap(({ side, name, away_until: until }) => {
    const isMe = side === game.your_side;
    if (until) return t(isMe ? "game.vacation.yours" : "game.vacation.theirs", { name, date: dateInWords(until) });
    return isMe && mine.value?.away ? t("game.vacation.notHere") : [];
  });
  return lines.length
    ? h(
        "div",
        { class: "card part small" },
        lines.map((line) => h("p", null, line)),
      )
    : null;
}
