// A game's page: keeps the game current, and shows the waiting room or the table.
import { api } from "../lib/api.js";
import { fill, h } from "../lib/dom.js";
import { announce } from "../lib/feedback.js";
import { createRoom } from "../room/room.js";
import { follow, oneAtATime } from "./live.js";
import { createMessages } from "./messages.js";
import { news, tabTitle } from "./status.js";
import { createTable } from "./table.js";

/** @param {HTMLElement} root */
export async function show(root) {
  const id = location.pathname.split("/")[2] ?? "";
  let [game, variants] = await Promise.all([api("get", "/v1/games/{id}", { id }), api("get", "/v1/variants")]);
  const found = variants.items.find((each) => each.id === game.variant);
  if (!found) throw new Error("This server no longer has that kind of game.");
  const variant = found;

  const messages = createMessages(id);
  /** @type {{started: boolean, show: (game: Game) => void, refresh?: () => Promise<void>} | undefined} */
  let screen;

  /** @param {boolean} started */
  function open(started) {
    const typing = messages.element.contains(document.activeElement);
    const view = started ? createTable(variant, game, accept, messages.element) : createRoom(variant, accept);
    fill(root, view.element, !started && h("div", { class: "room-messages narrow" }, messages.element));
    if (typing) messages.focus();
    else if (screen) scrollTo(0, 0);
    return { ...view, started };
  }

  /** @param {Game} next */
  function display(next) {
    const said = news(variant, game, next);
    game = next;
    const started = game.status === "active" || game.status === "finished";
    if (screen?.started !== started) screen = open(started);
    screen.show(game);
    messages.show(game);
    document.title = tabTitle(variant, game);
    if (said) announce(said);
  }

  /** Takes an answer, unless a newer one has overtaken it. @param {Game} next */
  function accept(next) {
    if (next.version >= game.version) display(next);
  }

  const refresh = oneAtATime(async () => {
    const before = game;
    const next = await api("get", "/v1/games/{id}", { id, patient: true });
    // An answer that nothing overtook is the truth even if it is older, as after a restore from a backup.
    if (game === before) display(next);
    else accept(next);
    await Promise.all([screen?.refresh?.(), messages.refresh()]);
  });

  display(game);
  follow(id, refresh);
}
