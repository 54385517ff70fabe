// Tells the player what happened: on screen, to a screen reader, or in a question.
import { t } from "./text.js";

const lifetime = 7000;

/** Adds a passing paragraph to one of the live regions. @param {string} id @param {string} text */
function say(id, text) {
  const paragraph = document.createElement("p");
  paragraph.textContent = text;
  document.getElementById(id)?.append(paragraph);
  setTimeout(() => paragraph.remove(), lifetime);
  return paragraph;
}

/**
 * Shows a passing note, at whichever edge leaves the element marked `data-keep-clear` in sight, and returns it.
 * @param {string} text
 */
export function toast(text) {
  document.getElementById("toasts")?.replaceChildren();
  const note = say("toasts", text);
  note.className = "toast";

  const edge = note.parentElement?.classList;
  edge?.remove("other-edge");
  const { top, bottom, left } = note.getBoundingClientRect();
  const clear = document.querySelector("[data-keep-clear]")?.getBoundingClientRect();
  if (clear && clear.top < bottom && clear.bottom > top && clear.right > left) edge?.add("other-edge");
  return note;
}

/**
 * Says something to screen readers only, after whatever they have yet to read.
 * @param {string} text
 */
export function announce(text) {
  if (text) say("announcer", text);
}

/** @param {boolean} connected */
export function showConnection(connected) {
  const banner = document.getElementById("connection");
  const text = connected ? "" : t("common.reconnecting");
  if (banner && banner.textContent !== text) banner.textContent = text;
}
