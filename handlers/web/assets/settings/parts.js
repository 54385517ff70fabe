// The pieces from which the settings are built.
import { ApiError, resumption } from "../lib/api.js";
import { Button, Form } from "../lib/controls.js";
import { token } from "../lib/session.js";
import { CopyField } from "../lib/share.js";
import { t } from "../lib/text.js";
import { h, useEffect, useState } from "../lib/view.js";

/** @import { Children } from "../lib/view.js" */
/** @import { Load } from "../lib/api.js" */

/**
 * Makes a `catch` handler that turns one kind of refusal into null.
 * @param {string} code
 */
export const nullIf = (code) => (/** @type {unknown} */ error) => {
  if (error instanceof ApiError && error.problem.code === code) return null;
  throw error;
};

/** @param {string} title @param {...Children} content */
export const section = (title, ...content) =>
  h(
    "section",
    { class: "card setting", "aria-label": title },
    h("h2", null, title),
    h("div", { class: "stack" }, ...content),
  );

/** @param {Children} text */
export const note = (text) => h("p", { class: "muted small" }, text);

/** @param {string} label @param {Record<string, unknown>} attributes of its input */
export const field = (label, attributes) => h("label", { class: "field" }, label, h("input", attributes));

/** @param {string} label */
export const addressField = (label) =>
  field(label, { name: "email", type: "email", required: true, autocomplete: "email" });

/** @param {string} label @param {string} name @param {boolean} [on] at first */
export const tick = (label, name, on) =>
  h("label", { class: "setting-switch" }, h("input", { name, type: "checkbox", defaultChecked: Boolean(on) }), label);

/**
 * @param {string} label
 * @param {string} name
 * @param {Record<string, string>} options labels by value
 * @param {string} [chosen] at first
 */
export const choice = (label, name, options, chosen) =>
  h(
    "label",
    { class: "field" },
    label,
    h(
      "select",
      { name },
      Object.entries(options).map(([value, text]) => h("option", { value, defaultSelected: value === chosen }, text)),
    ),
  );

/**
 * A row of fields and their button.
 * @param {Children[]} fields
 * @param {string} label
 * @param {(values: Record<string, string>, form: HTMLFormElement) => Promise<unknown>} work gets the values by name
 */
export function form(fields, label, work) {
  /** @param {SubmitEvent} event */
  function onSubmit(event) {
    const element = /** @type {HTMLFormElement} */ (event.currentTarget);
    return work(Object.fromEntries([...new FormData(element)].map(([name, value]) => [name, String(value)])), element);
  }
  return h(Form, { class: "setting-form", onSubmit }, ...fields, h(Button, null, label));
}

/** @param {string} key @param {Children[]} description @param {Children[]} buttons */
export const entry = (key, description, buttons) =>
  h("li", { key }, h("div", null, ...description), h("div", { class: "row" }, ...buttons));

/** @param {Children[]} items */
export const entries = (items) => h("ul", { class: "plain-list setting-list" }, items);

/** @param {string} label @param {string} value */
export const secret = (label, value) =>
  h(
    "div",
    { key: value, class: "setting-secret" },
    h(CopyField, { label, value, copyLabel: t("settings.secret.copy") }, note(t("settings.secret.once"))),
  );

/**
 * Keeps what was made on this page, as the server won't show its secret again, until it is gone from the list.
 * @template {{id: string}} Made
 * @param {Load<{id: string}[] | null>} list
 * @param {ApiPath} path where they are made, perhaps by a request from before a reload
 * @returns {[Made[], (made: Made) => Promise<void>]}
 */
export function useMade(list, path) {
  const [made, setMade] = useState(/** @type {Made[]} */ ([]));
  /** @param {Made} item */
  async function add(item) {
    await list.reload();
    setMade((others) => [...others.filter(({ id }) => id !== item.id), item]);
  }
  useEffect(() => {
    resumption.then((changes) => {
      for (const change of changes)
        if (change.path === path && change.token === token() && change.answer) add(change.answer);
    });
  }, []);
  return [made.filter(({ id }) => list.status !== "ready" || list.value?.some((item) => item.id === id)), add];
}

/** Loads again when the player comes back from another tab or program. @param {Load<unknown>} load */
export function useReloadOnReturn({ reload }) {
  useEffect(() => {
    const look = () => document.hidden || reload();
    document.addEventListener("visibilitychange", look);
    return () => document.removeEventListener("visibilitychange", look);
  }, [reload]);
}
