// The two players' conversation, which carries on from the waiting room to the table.
import { api, everyPage } from "../lib/api.js";
import { Button, Form, Loaded } from "../lib/controls.js";
import { announce, toast } from "../lib/feedback.js";
import { unreadIn } from "../lib/missed.js";
import { t } from "../lib/text.js";
import { dateInWords } from "../lib/time.js";
import { h, useEffect, useLayoutEffect, useMemo, useRef, useState } from "../lib/view.js";
import { oneAtATime } from "./live.js";

/** A toast only says that a message has come: the whole of it would cover too much. */
const previewLength = 40;

export function goToMessages() {
  const list = document.getElementById("conversation");
  list?.scrollIntoView({ block: "center" });
  list?.focus({ preventScroll: true });
}

/** @param {Schemas["Message"]} message */
const messageText = ({ text, erased }) => (erased ? h("em", null, t("game.messages.erased")) : h("bdi", null, text));

/** Whether the player can see an element now. @param {{current: Element | null}} ref */
function useInSight(ref) {
  const [onScreen, setOnScreen] = useState(false);
  const [hidden, setHidden] = useState(document.hidden);
  useEffect(() => {
    const observer = new IntersectionObserver((all) => setOnScreen(Boolean(all.at(-1)?.isIntersecting)));
    if (ref.current) observer.observe(ref.current);
    const look = () => setHidden(document.hidden);
    document.addEventListener("visibilitychange", look);
    return () => {
      observer.disconnect();
      document.removeEventListener("visibilitychange", look);
    };
  }, []);
  return onScreen && !hidden;
}

/**
 * @param {object} props
 * @param {Game} props.game
 * @param {string | undefined} props.me
 * @param {number} props.looks grows whenever the game may have changed
 * @param {(game: Game) => void} props.accept
 * @param {{text: string, focused: boolean}} props.typing outlives this component, which moves when the game starts
 */
export function Messages({ game, me, looks, accept, typing }) {
  const { id } = game;
  const [messages, setMessages] = useState(/** @type {Schemas["Message"][] | undefined} */ (undefined));
  const [failure, setFailure] = useState(/** @type {unknown} */ (undefined));
  const list = useRef(/** @type {HTMLDivElement | null} */ (null));
  const form = useRef(/** @type {HTMLDivElement | null} */ (null));
  const input = useRef(/** @type {HTMLInputElement | null} */ (null));
  const inSight = useInSight(form);

  const load = useMemo(
    () =>
      oneAtATime(async () => {
        try {
          setMessages(await everyPage((query) => api("get", "/v1/games/{id}/messages", { id, query })));
        } catch (error) {
          setFailure(error);
          throw error;
        }
      }),
    [],
  );
  useEffect(() => void load(), [looks]);

  useLayoutEffect(() => {
    const field = input.current;
    if (!field) return;
    field.value = typing.text;
    if (typing.focused) field.focus({ preventScroll: true });
    return () => Object.assign(typing, { text: field.value, focused: document.activeElement === field });
  }, []);

  const authorOf = (/** @type {Schemas["Message"]} */ message) =>
    game.players.find((player) => player.id === message.player_id)?.name ?? t("game.messages.earlierGuest");

  const last = messages?.at(-1);
  const loaded = useRef(false);
  useLayoutEffect(() => {
    list.current?.scrollTo(0, list.current.scrollHeight);
    if (loaded.current && last && last.player_id !== me && !last.erased) {
      const letters = [...last.text];
      const text =
        inSight || letters.length <= previewLength ? last.text : `${letters.slice(0, previewLength).join("")}…`;
      (inSight ? announce : toast)(t("game.messages.said", { name: authorOf(last), text }));
    }
    loaded.current = Boolean(messages);
  }, [last?.id, Boolean(messages)]);

  const unread = unreadIn(game);
  useEffect(() => {
    if (!inSight || !unread || !last) return;
    // After a failure they stay unread, which is all the harm done.
    api("post", "/v1/games/{id}/messages/read", { id, body: { through: last.id } }).then(accept, () => {});
  }, [inSight, unread, last?.id]);

  async function send() {
    const field = input.current;
    if (!field?.value.trim()) return;
    const text = field.value;
    // In a room the reader may have changed. Later, a move that crosses with a message is no reason to refuse it.
    const version = game.status === "waiting" ? game.version : undefined;
    await api("post", "/v1/games/{id}/messages", { id, body: { text, version } });
    // Whatever was typed in the meantime stays.
    if (field.value.startsWith(text)) field.value = field.value.slice(text.length);
    load();
  }

  /** @param {Schemas["Message"]} message */
  const item = (message) =>
    h(
      "p",
      { key: message.id, class: message.player_id === me ? "message mine" : "message", title: dateInWords(message.at) },
      h("bdi", { class: "muted" }, authorOf(message)),
      " ",
      messageText(message),
    );

  return h(
    "section",
    { class: "card part", "aria-label": t("game.messages.heading") },
    h("h2", null, t("game.messages.heading")),
    h(
      "div",
      {
        ref: list,
        id: "conversation",
        class: "messages",
        role: "group",
        "aria-label": t("game.messages.list"),
        tabIndex: 0,
      },
      messages
        ? messages.map(item)
        : h(Loaded, { load: { status: failure ? "failed" : "loading", error: failure, reload: load } }),
    ),
    h(
      "div",
      { ref: form },
      h(
        Form,
        { class: "message-form", onSubmit: send },
        h("input", {
          ref: input,
          "aria-label": t("game.messages.field"),
          placeholder: t("game.messages.placeholder"),
          maxLength: 500,
          autocomplete: "off",
        }),
        h(Button, null, t("game.messages.send")),
      ),
    ),
  );
}
