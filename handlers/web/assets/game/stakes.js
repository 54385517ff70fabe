// What a game counts for: its tournament, and the player's rating.
import { readInbox } from "../lib/inbox.js";
import { useRefresh } from "../lib/refresh.js";
import { t } from "../lib/text.js";
import { isLive } from "../lib/time.js";
import { h, useCallback } from "../lib/view.js";
import { ratingChangeInWords, tournamentInWords } from "../lib/words.js";
import { playerOf } from "./state.js";

const nextRoundInterval = 5000;

/** @param {{game: Game}} props */
export function Stakes({ game }) {
  const { tournament, rated, status } = game;
  // On a fast clock the next round is announced only shortly before it begins.
  const between = tournament?.round && game.your_side && status !== "active" && isLive(game);
  const waiting = between ? playerOf(game, game.your_side)?.id : undefined;
  const look = useCallback(async () => waiting && readInbox(waiting), [waiting]);
  useRefresh(look, nextRoundInterval);

  if (!rated && !tournament) return null;
  return h(
    "p",
    { class: "card stakes row small" },
    rated && h("span", { class: "badge" }, t("ratings.rated")),
    tournament && h("a", { href: `/t/${tournament.id}` }, tournamentInWords(game)),
    h("span", null, status === "active" ? t("ratings.honour") : ratingChangeInWords(game)),
  );
}
