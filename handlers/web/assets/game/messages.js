// The two players' conversation, which carries on from the waiting room to the table.
import { api, everyPage } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { action, announce, toast } from "../lib/feedback.js";
import { dateInWords } from "../lib/time.js";
import { oneAtATime } from "./live.js";
import { changes, may, playerOf } from "./state.js";

/** @param {string} id */
export function createMessages(id) {
  /** @type {Game | undefined} */
  let game;
  /** The messages on show, once the first have loaded. @type {Set<string> | undefined} */
  let shown;
  const seatsChanged = changes();

  const list = h("div", { class: "messages", role: "group", "aria-label": "Conversation", tabindex: 0 });
  const input = h("input", {
    "aria-label": "Message",
    placeholder: "Write a message",
    maxlength: 500,
    autocomplete: "off",
  });
  const form = h("form", { class: "message-form", onsubmit: action(send) }, input, h("button", {}, "Send"));
  const element = h(
    "section",
    { class: "card part", "aria-label": "Messages", hidden: true },
    h("h2", {}, "Messages"),
    list,
    form,
  );

  async function send() {
    const text = input.value;
    if (!text.trim()) return;
    await api("post", "/v1/games/{id}/messages", { id, body: { text } });
    // Whatever was typed in the meantime stays.
    if (input.value.startsWith(text)) input.value = input.value.slice(text.length);
    refresh();
  }

  /** @param {Game} now @param {Schemas["Message"]} message @param {boolean} isNew */
  function append(now, { player_id, text, at }, isNew) {
    const name = now.players.find((player) => player.id === player_id)?.name ?? "An earlier guest";
    const mine = now.your_side !== undefined && playerOf(now, now.your_side)?.id === player_id;
    const author = h("bdi", { class: "muted" }, name);
    list.append(
      h("p", { class: mine ? "message mine" : "message", title: dateInWords(at) }, author, " ", h("bdi", {}, text)),
    );
    list.scrollTop = list.scrollHeight;
    if (!isNew || mine) return;
    const inView = list.getBoundingClientRect().bottom < innerHeight;
    (inView ? announce : toast)(`${name}: ${text}`);
  }

  const refresh = oneAtATime(async () => {
    if (!game || element.hidden) return;
    const all = await everyPage((query) => api("get", "/v1/games/{id}/messages", { id, query }));
    for (const message of all) if (!shown?.has(message.id)) append(game, message, shown !== undefined);
    shown = new Set(all.map((message) => message.id));
  });

  /** @param {Game} next */
  function show(next) {
    game = next;
    element.hidden = !may(game, "message");
    if (
      !seatsChanged(
        game.players.map((player) => [player.id, player.side]),
        game.status === "waiting",
        element.hidden,
      )
    )
      return;
    shown = undefined;
    list.replaceChildren();
    refresh();
  }

  return { element, show, refresh, focus: () => input.focus({ preventScroll: true }) };
}
