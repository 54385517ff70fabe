// The menu of languages. The choice stays in this browser, and goes to the server for the player's notices.
import { api, pause } from "../lib/api.js";
import { toast } from "../lib/feedback.js";
import { canSpeak } from "../lib/release.js";
import { useSession } from "../lib/session.js";
import { recall, remember } from "../lib/storage.js";
import { language, languageNames, t } from "../lib/text.js";
import { h, useEffect } from "../lib/view.js";

const timeout = 1500; // then the next page finishes the request

const globe = "M12 3a9 9 0 1 0 0 18a9 9 0 1 0 0-18c-5 5-5 13 0 18c5-5 5-13 0-18M3.5 9h17M3.5 15h17";

export function LanguageMenu() {
  const { token, player } = useSession();

  // Only a choice overrules the player's language, so that two devices don't take turns at it.
  useEffect(() => {
    const worthSaying = language !== "en" || recall("language");
    if (player && !player.language && worthSaying)
      api("patch", "/v1/me", { body: { language }, question: true }).catch(() => {}); // the next page tries again
  }, [player?.id]);

  /** @param {string} chosen */
  async function choose(chosen) {
    if (!(await canSpeak(chosen))) return toast(t("common.unreachable"));
    remember("language", chosen);
    if (token)
      await Promise.race([api("patch", "/v1/me", { body: { language: chosen } }).catch(() => {}), pause(timeout)]);
    location.reload();
  }

  const choices = Object.entries(languageNames).map(([code, name]) =>
    h("button", { type: "button", lang: code, "aria-current": code === language, onClick: () => choose(code) }, name),
  );
  return [
    h(
      "button",
      { type: "button", class: "language-button", popovertarget: "languages", "aria-label": t("language.menu") },
      h("svg", { viewBox: "0 0 24 24", "aria-hidden": "true" }, h("path", { d: globe })),
    ),
    h(
      "div",
      {
        id: "languages",
        class: "language-menu card",
        popover: "auto",
        role: "group",
        "aria-label": t("language.name"),
      },
      choices,
      h("p", { class: "muted small" }, t("language.unchecked")),
    ),
  ];
}
