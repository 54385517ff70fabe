// Asks whether the player wants notifications, before the browser does: a refusal there can't be asked again.
import { useLoad } from "./api.js";
import { Button } from "./controls.js";
import { toast } from "./feedback.js";
import { listSubscriptions, readiness, turnOn } from "./push-subscription.js";
import { remember } from "./storage.js";
import { t } from "./text.js";
import { h, useState } from "./view.js";

/** On a phone the offer lies below the board, where nobody would look. @param {HTMLElement | null} element */
function reveal(element) {
  const behavior = matchMedia("(prefers-reduced-motion: reduce)").matches ? "auto" : "smooth";
  element?.scrollIntoView({ block: "nearest", behavior });
}

export function Offer() {
  const [answered, setAnswered] = useState(false);
  const allowed = useLoad(listSubscriptions); // a token that is only for playing is refused
  const state = readiness();
  if (answered || allowed.status !== "ready" || (state !== "ready" && state !== "install")) return null;

  function decline() {
    remember("push-declined", "yes");
    setAnswered(true);
  }
  async function accept() {
    if (await turnOn()) toast(t("push.on"));
    setAnswered(true);
  }
  return h(
    "section",
    { ref: reveal, class: "card part stack small", "aria-label": t("push.title") },
    h("p", null, state === "install" ? t("push.install") : t("push.offer")),
    h(
      "div",
      { class: "row" },
      state === "ready" && h(Button, { class: "primary", guarded: true, onPress: accept }, t("push.turnOn")),
      h(Button, { class: "quiet", guarded: true, onPress: decline }, t("push.notNow")),
    ),
  );
}
