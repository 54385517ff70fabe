// A player's bar: who they are, their pieces off the board, and their clock.
import { GoatTray, TigerTray } from "../board/tray.js";
import { Button } from "../lib/controls.js";
import { announce } from "../lib/feedback.js";
import { unreadIn } from "../lib/missed.js";
import { t } from "../lib/text.js";
import { clockLength, dateInWords, durationInWords, parseDuration, serverNow } from "../lib/time.js";
import { h, useEffect, useState } from "../lib/view.js";
import { gainInWords, ratingInWords } from "../lib/words.js";
import { PlayerName } from "../players/names.js";
import { goToMessages } from "./messages.js";
import { playerOf } from "./state.js";

const tickInterval = 200;

/** Shows "2d 23h", "3h 05m" or "4:59". @param {number} seconds */
function clockFace(seconds) {
  const [minutes, hours, days] = [60, 3600, 86_400].map((size) => Math.floor(seconds / size));
  const two = (/** @type {number} */ count) => String(count % 60).padStart(2, "0");
  if (days) return t(hours % 24 ? "game.clock.daysHours" : "game.clock.days", { days, hours: hours % 24 });
  return hours ? t("game.clock.hoursMinutes", { hours, minutes: two(minutes) }) : `${minutes}:${two(seconds)}`;
}

/** @param {Schemas["GamePlayer"]} player @param {string | undefined} deadline */
function secondsLeft(player, deadline) {
  const stored = parseDuration(player.time_left);
  const runsFrom = Math.max(serverNow(), player.away_until ? Date.parse(player.away_until) : 0);
  const untilDeadline = deadline ? Date.parse(deadline) - runsFrom : stored;
  // The server's time is known only to a second, which must not show as more than a full clock.
  const left = untilDeadline < stored + 1000 ? Math.min(untilDeadline, stored) : untilDeadline;
  return Math.max(Math.ceil(left / 1000), 0);
}

/** @param {{game: Game, player: Schemas["GamePlayer"]}} props */
function Clock({ game, player }) {
  const deadline = game.turn === player.side ? game.deadline : undefined;
  const seconds = secondsLeft(player, deadline);
  const time = durationInWords(seconds * 1000);
  const low = Boolean(deadline) && seconds * 1000 < clockLength(game) / 5;
  const [, tick] = useState(seconds);

  useEffect(() => {
    if (!deadline) return;
    const timer = setInterval(() => tick(secondsLeft(player, deadline)), tickInterval);
    return () => clearInterval(timer);
  }, [player, deadline]);
  useEffect(() => {
    if (low && game.your_turn) announce(t("game.clock.low", { time }));
  }, [low]);

  return h(
    "span",
    {
      class: player.away_until ? "clock paused" : low ? "clock low" : "clock",
      role: "timer",
      "aria-label": t(player.away_until ? "game.clock.paused" : "game.clock.left", { time }),
      title: deadline && !player.away_until ? t("game.clock.runsOut", { date: dateInWords(deadline) }) : undefined,
    },
    clockFace(seconds),
  );
}

/** @param {Schemas["GamePlayer"]} player */
function Rating({ rating, provisional, rating_change: change }) {
  if (rating === undefined) return null;
  const gain = change !== undefined && h("strong", { class: change < 0 ? "failure" : "gain" }, gainInWords(change));
  return h("span", { class: "muted small" }, ratingInWords(rating, provisional), " ", gain);
}

/** @param {{game: Game, side: Side, position: import("../board/position.js").Position, place: "far" | "near"}} props */
export function PlayerBar({ game, side, position, place }) {
  const player = playerOf(game, side);
  const tigers = side === "tigers";
  const unread = place === "far" ? unreadIn(game) : 0;
  return h(
    "div",
    {
      class: `player-bar ${place}${game.turn === side && !player?.away_until ? " to-move" : ""}`,
      role: "group",
      "aria-label": t(tigers ? "game.player.tigers" : "game.player.goats"),
    },
    h("img", { src: tigers ? "/art/tiger.svg" : "/art/goat.svg", alt: "", width: 40, height: 40 }),
    h(
      "p",
      { class: "player-name" },
      player && h(PlayerName, { player, newTab: game.status === "active" }),
      player && h(Rating, player),
      side === game.your_side && h("span", { class: "muted small you" }, t("game.player.you")),
      game.result?.winner === side && h("span", { class: "badge urgent" }, t("game.player.winner")),
      unread > 0 &&
        h(
          Button,
          { class: "badge primary", "aria-label": t("game.messages.unread", { count: unread }), onPress: goToMessages },
          t("game.messages.unreadBadge", { count: unread }),
        ),
    ),
    tigers ? h(TigerTray, { position, capturesToWin: game.rules.captures_to_win }) : h(GoatTray, { position }),
    player && (player.time_left || (game.deadline && game.turn === side)) && h(Clock, { game, player }),
  );
}
