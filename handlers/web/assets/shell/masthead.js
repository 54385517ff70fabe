// The top of every screen: the site's links, and word of the player's other games.
import { useInboxReader } from "../lib/inbox.js";
import { useVisit } from "../lib/navigation.js";
import { followNews } from "../lib/news.js";
import { useSession } from "../lib/session.js";
import { t } from "../lib/text.js";
import { h, useLayoutEffect } from "../lib/view.js";
import { Calls } from "./calls.js";
import { LanguageMenu } from "./language.js";

export function Masthead() {
  const { token, player } = useSession();
  const visit = useVisit();
  useLayoutEffect(() => (player ? followNews(player.id) : undefined), [token, player?.id, visit]);
  useInboxReader(player?.id);
  return [
    h(
      "a",
      { class: "brand", href: "/" },
      h("img", { src: "/art/tiger.svg", alt: "", width: 32, height: 32 }),
      h("span", null, "tigergoat"),
    ),
    player && h(Calls, { key: `${visit} ${token}`, me: player.id }),
    h(
      "nav",
      { "aria-label": t("shell.site") },
      h("a", { href: "/rules" }, t("shell.rules")),
      h("a", { href: "/study" }, t("shell.study")),
      h("a", { href: "/puzzles" }, t("puzzles.title")),
      h("a", { class: "roomy", href: "/tournaments" }, t("tournaments.title")),
      h("a", { class: "roomy", href: "/leaderboards" }, t("ratings.board.title")),
      h("a", { href: "/players" }, t("players.search.title")),
      h("a", { href: "/settings" }, t("shell.settings")),
    ),
    h(LanguageMenu, null),
  ];
}
