// The start page: new games, my games, tournaments and the lobby.
import { api, useLoad } from "../lib/api.js";
import { Loaded } from "../lib/controls.js";
import { variantsSeen } from "../lib/seen.js";
import { token } from "../lib/session.js";
import { rich, t } from "../lib/text.js";
import { loadVariants } from "../lib/variants.js";
import { h, useMemo } from "../lib/view.js";
import { openedByWorker } from "../lib/worker.js";
import { Bots } from "./bots.js";
import { Compete } from "./compete.js";
import { Lobby } from "./lobby.js";
import { MyGames } from "./my-games.js";
import { GameCards } from "./new-game.js";

export function Screen() {
  const fetched = useLoad(loadVariants);
  const copy = useMemo(() => openedByWorker && variantsSeen(), []);
  const load = copy && !fetched.value ? { ...fetched, status: /** @type {const} */ ("ready"), value: copy } : fetched;
  // Both of its uses can do without it, so a failure goes unsaid.
  const opponents = useLoad(async () => (token() ? api("get", "/v1/me/opponents", { query: { limit: 200 } }) : null));
  const recent = opponents.value?.items ?? [];
  return h(
    "div",
    { class: "home" },
    h(
      "header",
      { class: "hero" },
      h("h1", null, rich("home.hero.title", { outwit: h("em", null, t("home.hero.outwit")) })),
      h(
        "p",
        { class: "muted" },
        t("home.hero.text"),
        " ",
        h("a", { href: "/rules" }, t("home.hero.learn")),
        " · ",
        h("a", { href: "/puzzles" }, t("puzzles.today")),
      ),
    ),
    h(Loaded, { load }, (/** @type {Variant[]} */ variants) => {
      const cards = h(GameCards, { variants, recent });
      return [
        token() ? h(MyGames, { variants, recent }, cards) : cards,
        h(Bots, { variants }),
        h(Compete, { variants }),
        h(Lobby, { variants }),
      ];
    }),
    h("footer", { class: "muted small" }, t("home.api.text"), " ", h("a", { href: "/docs" }, t("home.api.link"))),
  );
}
