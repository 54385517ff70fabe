// The pieces of form that making a game and joining one have in common.
import { token, useSession } from "../lib/session.js";
import { rich, t } from "../lib/text.js";
import { h } from "../lib/view.js";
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

/** Tells someone without a handle where to get one. It opens a new tab, so that an invite or a form isn't lost. */
export function HandleNeeded() {
  const { player } = useSession();
  if (token() && (!player || player.handle)) return null;
  const link = h("a", { href: "/settings", target: "_blank" }, t("shell.settings"));
  return h("p", { class: "notice small" }, rich("ratings.needsHandle", { link }));
}
