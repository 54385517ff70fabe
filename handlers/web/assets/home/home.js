// The start page: new games, my games and the lobby.
import { api, everyPage, pause } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { token } from "../lib/session.js";
import { createLobby } from "./lobby.js";
import { createMyGames } from "./my-games.js";
import { gameCard } from "./new-game.js";

const refreshInterval = 10_000;
// A hidden tab only has its title to keep up.
const hiddenRefreshInterval = 60_000;

/** @param {HTMLElement} root */
export async function show(root) {
  const variants = await everyPage((query) => api("get", "/v1/variants", { query }));
  const mine = createMyGames(variants);
  const lobby = createLobby(variants);
  const title = document.title;
  let refreshedAt = 0;

  async function refresh() {
    refreshedAt = Date.now();
    const [count] = await Promise.allSettled([mine.refresh(), document.hidden || lobby.refresh()]);
    if (count.status === "fulfilled") document.title = count.value ? `(${count.value}) ${title}` : title;
  }

  // What needs me goes above the cards, so wait a moment for it rather than move them under a finger.
  await Promise.race([refresh(), pause(token() ? 1500 : 0)]);
  root.replaceChildren(
    h(
      "div",
      { class: "home" },
      hero(),
      mine.needingMe,
      h("section", { class: "game-cards", "aria-label": "New game" }, variants.map(gameCard)),
      mine.others,
      lobby.element,
      h(
        "footer",
        { class: "muted small" },
        "Everything here is done through an open API. ",
        h("a", { href: "/docs" }, "Write your own client or bot"),
      ),
    ),
  );

  setInterval(
    () => (!document.hidden || Date.now() - refreshedAt >= hiddenRefreshInterval) && refresh(),
    refreshInterval,
  );
  document.addEventListener("visibilitychange", () => document.hidden || refresh());
}

const hero = () =>
  h(
    "header",
    { class: "hero" },
    h("h1", {}, "Hunt as the tigers, or ", h("em", {}, "outwit them"), " as the goats"),
    h(
      "p",
      { class: "muted" },
      "Send a friend a link, or play the computer right now. No account needed. ",
      h("a", { href: "/rules" }, "Learn the rules"),
    ),
  );
