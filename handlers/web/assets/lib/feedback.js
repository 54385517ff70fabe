// Tells the player what happened: on screen, to a screen reader, or in a question.
import { h, sentence } from "./dom.js";

const toastLifetime = 7000;

/** @param {string} text */
export function toast(text) {
  const note = h("p", { class: "toast" }, text);
  document.getElementById("toasts")?.replaceChildren(note);
  setTimeout(() => note.remove(), toastLifetime);
}

/**
 * Says something to screen readers only.
 * @param {string} text
 */
export function announce(text) {
  document.getElementById("announcer")?.replaceChildren(h("p", {}, text));
}

/** @param {boolean} connected */
export function showConnection(connected) {
  const banner = document.getElementById("connection");
  const text = connected ? "" : "The server can’t be reached. Trying again…";
  if (banner && banner.textContent !== text) banner.textContent = text;
}

/**
 * Makes a click or submit listener that ignores repeats while it works, and shows its failure as a sentence.
 * @param {(event: Event) => Promise<unknown>} work
 */
export function action(work) {
  return async (/** @type {Event} */ event) => {
    event.preventDefault();
    const source = /** @type {Element} */ (event.currentTarget);
    if (source.hasAttribute("aria-busy")) return;
    source.setAttribute("aria-busy", "true");
    try {
      await work(event);
    } catch (error) {
      toast(sentence(error));
    } finally {
      source.removeAttribute("aria-busy");
    }
  };
}

/**
 * Asks before something that can't be undone.
 * @param {string} question
 * @param {string} yes the label of the button that agrees
 * @returns {Promise<boolean>}
 */
export function ask(question, yes) {
  const buttons = [h("button", { value: "" }, "Cancel"), h("button", { class: "danger", value: "yes" }, yes)];
  const dialog = h(
    "dialog",
    { class: "card stack", "aria-labelledby": "question" },
    h("p", { id: "question" }, question),
    h("form", { method: "dialog", class: "row" }, buttons),
  );
  document.body.append(dialog);
  dialog.showModal();
  return new Promise((resolve) =>
    dialog.addEventListener("close", () => {
      dialog.remove();
      resolve(dialog.returnValue === "yes");
    }),
  );
}
