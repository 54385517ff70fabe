// Buttons, forms and questions that do what the player meant, once.
import { toast } from "./feedback.js";
import { useGuard } from "./guard.js";
import { onSessionChange } from "./session.js";
import { problemText, t } from "./text.js";
import { h, render, useLayoutEffect, useRef, useState } from "./view.js";

/** @import { Children } from "./view.js" */

/** A held key must not press whatever receives the focus next. @param {KeyboardEvent} event */
export function ignoreHeldKey(event) {
  const presses = event.key === "Enter" || (event.key === " " && event.target instanceof HTMLButtonElement);
  if (event.repeat && presses && !(event.target instanceof HTMLTextAreaElement)) event.preventDefault();
}

/**
 * When an element goes with the focus inside it, the focus passes to the nearest thing that held it.
 * @param {{current: HTMLElement | null}} ref
 */
function useFocusKeeper(ref) {
  useLayoutEffect(() => {
    const element = ref.current;
    return () => {
      if (!element?.contains(document.activeElement)) return;
      /** @type {HTMLElement[]} */
      const holders = [];
      for (let each = element.parentElement; each; each = each.parentElement) holders.push(each);
      queueMicrotask(() => {
        const holder = holders.find((each) => each.isConnected && each.offsetHeight > 0);
        if (!holder || holder === document.body || document.activeElement !== document.body) return;
        if (!holder.hasAttribute("tabindex")) holder.tabIndex = -1;
        holder.focus({ preventScroll: true });
      });
    };
  }, []);
}

/**
 * Runs one piece of work at a time.
 * @param {(error: unknown) => void} onFailure
 * @returns {[boolean, (work: () => unknown) => Promise<void>]}
 */
function useWork(onFailure) {
  const running = useRef(false); // state would come a render too late for a second tap
  const [busy, setBusy] = useState(false);
  async function run(/** @type {() => unknown} */ work) {
    if (running.current) return;
    running.current = true;
    try {
      const outcome = work();
      if (!(outcome instanceof Promise)) return;
      setBusy(true);
      await outcome;
    } catch (error) {
      onFailure(error);
    } finally {
      running.current = false;
      setBusy(false);
    }
  }
  return [busy, run];
}

/**
 * Other props go to the element. Without `onPress` it submits its form.
 * @param {{
 *   onPress?: (event: MouseEvent) => unknown,
 *   guarded?: boolean,
 *   meaning?: unknown,
 *   disabled?: boolean,
 *   children?: Children,
 *   [attribute: string]: unknown,
 * }} props `guarded` ignores presses for a moment after it appears, moves, or changes its words or its `meaning`
 */
export function Button({ onPress, guarded = false, meaning, disabled = false, ...attributes }) {
  const ref = useRef(/** @type {HTMLButtonElement | null} */ (null));
  const failure = useRef(/** @type {HTMLElement | null} */ (null));
  const [busy, run] = useWork((error) => {
    failure.current = toast(problemText(error));
  });
  const waiting = useGuard(ref, guarded && !disabled, meaning);
  useFocusKeeper(ref);

  /** @param {MouseEvent} event */
  function onClick(event) {
    if (disabled || waiting) return event.preventDefault();
    failure.current?.remove();
    if (onPress) run(() => onPress(event));
  }

  return h("button", {
    type: onPress ? "button" : "submit",
    ...attributes,
    ref,
    onClick,
    onKeyDown: ignoreHeldKey,
    // Not `disabled`, which would drop the focus.
    "aria-disabled": disabled || waiting || busy || undefined,
    "aria-busy": busy || undefined,
    "data-guarded": waiting || undefined,
  });
}

/**
 * Submits once at a time, and shows a failure at its end. Other props go to the element.
 * @param {{onSubmit: (event: SubmitEvent) => unknown, children?: Children, [attribute: string]: unknown}} props
 */
export function Form({ onSubmit, children, ...attributes }) {
  const ref = useRef(/** @type {HTMLFormElement | null} */ (null));
  const [failure, setFailure] = useState("");
  const [busy, run] = useWork((error) => setFailure(problemText(error)));
  useFocusKeeper(ref);

  /** @param {SubmitEvent} event */
  function submit(event) {
    event.preventDefault();
    setFailure("");
    run(() => onSubmit(event));
  }

  return h(
    "form",
    { ...attributes, ref, onSubmit: submit, onKeyDown: ignoreHeldKey, "aria-busy": busy || undefined },
    children,
    failure && h("p", { class: "failure", role: "alert" }, failure),
  );
}

/**
 * Shows what `useLoad` loads. `empty` stands in for an empty list, or a page without items.
 * @param {{
 *   load: {status: string, value?: any, error?: unknown, reload: () => unknown},
 *   empty?: Children,
 *   children?: any,
 * }} props `children` is a function of the value
 * @returns {any}
 */
export function Loaded({ load, empty, children }) {
  if (load.status === "loading") return h("p", { class: "loading muted", role: "status" }, t("common.loading"));
  if (load.status === "failed")
    return h(
      "div",
      { class: "row" },
      h("p", { class: "failure", role: "alert" }, problemText(load.error)),
      h(Button, { onPress: () => load.reload() }, t("common.retry")),
    );
  if (empty === undefined || (load.value?.items ?? load.value)?.length !== 0) return children(load.value);
  return typeof empty === "string" ? h("p", { class: "muted" }, empty) : empty;
}

/**
 * Shows what `usePages` loads, and a button labelled `more` while there is another page.
 * @param {{
 *   load: Parameters<typeof Loaded>[0]["load"] & {showMore: () => unknown},
 *   more: string,
 *   empty?: Children,
 *   children?: any,
 * }} props `children` is a function of the items
 */
export const Paged = ({ load, more, empty, children }) =>
  h(Loaded, { load, empty }, (/** @type {{items: unknown[], next?: string}} */ { items, next }) => [
    children(items),
    next && h(Button, { class: "quiet more", onPress: load.showMore }, more),
  ]);

/**
 * Asks before something that can't be undone. Each label names what its button does.
 * @param {{title: string, body?: Children, confirmLabel: string, cancelLabel: string}} question
 * @returns {Promise<boolean>}
 */
export function confirm({ title, body, confirmLabel, cancelLabel }) {
  const dialog = document.createElement("dialog");
  dialog.className = "card stack";
  dialog.setAttribute("aria-labelledby", "question");
  dialog.setAttribute("aria-describedby", "consequence");
  document.body.append(dialog);
  render(
    [
      h("h2", { id: "question" }, title),
      h("div", { id: "consequence", class: "stack" }, body),
      h(
        "div",
        { class: "row" },
        h(Button, { onPress: () => dialog.close() }, cancelLabel),
        h(Button, { class: "danger", guarded: true, onPress: () => dialog.close("yes") }, confirmLabel),
      ),
    ],
    dialog,
  );
  dialog.showModal();
  const stop = onSessionChange(() => dialog.close()); // the question was put to another player
  return new Promise((resolve) =>
    dialog.addEventListener("close", () => {
      stop();
      render(null, dialog);
      dialog.remove();
      resolve(dialog.returnValue === "yes");
    }),
  );
}
