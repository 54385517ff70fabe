// The pieces of form that making a game and joining one have in common.
import { api } from "../lib/api.js";
import { Button } from "../lib/controls.js";
import { setPlayer, token, useSession } from "../lib/session.js";
import { t } from "../lib/text.js";
import { h, useState } from "../lib/view.js";
import { sideName } from "../lib/words.js";

/** @param {Schemas["SideChoice"]} side */
export const emblem = (side) =>
  side === "random"
    ? h("span", { class: "unknown-side", "aria-hidden": "true" }, "?")
    : h("img", { src: side === "tigers" ? "/art/tiger.svg" : "/art/goat.svg", alt: "", width: 28, height: 28 });

/** @param {{side: Schemas["SideChoice"], choose: (side: Schemas["SideChoice"]) => unknown}} props */
export function SideChoice({ side: chosen, choose }) {
  /** @param {Schemas["SideChoice"]} side */
  const choice = (side) =>
    h(
      "label",
      null,
      h("input", { type: "radio", name: "side", value: side, checked: side === chosen, onChange: () => choose(side) }),
      emblem(side),
      side === "random" ? t("room.random") : sideName(side),
    );
  return h(
    "fieldset",
    { class: "side-choice" },
    h("legend", null, t("room.yourSide")),
    h("div", null, choice("goats"), choice("tigers"), choice("random")),
  );
}

/**
 * The API takes a name only from someone who has no token yet.
 * @param {{name: string, change: (name: string) => void}} props
 */
export function NameField({ name, change }) {
  if (token()) return null;
  return h(
    "label",
    { class: "field" },
    h("span", null, t("room.name.label"), " ", h("span", { class: "muted optional" }, t("room.name.optional"))),
    h("input", {
      name: "name",
      maxLength: 40,
      autocomplete: "nickname",
      placeholder: t("room.name.placeholder"),
      value: name,
      onInput: (event) => change(event.currentTarget.value),
    }),
  );
}

/** Lets someone without a handle take one without leaving the form. For a newcomer it is their name too. */
export function HandleNeeded() {
  const { player } = useSession();
  const [typed, setTyped] = useState("");
  if (token() && (!player || player.handle)) return null;

  async function take() {
    const handle = typed.trim().replace(/^@/, "");
    if (!token()) await api("post", "/v1/players", { body: { name: handle } });
    setPlayer(await api("patch", "/v1/me", { body: { handle } }));
  }
  /** Enter takes the handle, and doesn't send the form around it. @param {KeyboardEvent} event */
  function onKeyDown(event) {
    if (event.key !== "Enter") return;
    event.preventDefault();
    /** @type {HTMLElement} */ (event.currentTarget).closest("div")?.querySelector("button")?.click();
  }
  const input = h("input", {
    name: "handle",
    autocomplete: "off",
    autocapitalize: "none",
    spellcheck: false,
    value: typed,
    onInput: (event) => setTyped(event.currentTarget.value),
    onKeyDown,
  });
  return h(
    "div",
    { class: "notice stack" },
    h("p", { class: "small" }, t("ratings.needsHandle")),
    h("label", { class: "field" }, h("span", null, t("settings.handle.label")), input),
    h(Button, { onPress: take, disabled: !typed.trim() }, t("ratings.takeHandle")),
  );
}
