// Notices posted to a chat service or to the player's own program.
import { api, everyPage, useLoad } from "../lib/api.js";
import { Button, confirm, Loaded } from "../lib/controls.js";
import { toast } from "../lib/feedback.js";
import { t } from "../lib/text.js";
import { dateInWords } from "../lib/time.js";
import { h } from "../lib/view.js";
import { choice, entries, entry, field, form, note, nullIf, secret, section, tick, useMade } from "./parts.js";

/** @type {Record<Schemas["WebhookFormat"], string>} */
const formats = { ntfy: "ntfy", slack: "Slack", discord: "Discord", standard: t("settings.webhooks.signed") };

export function Webhooks() {
  const hooks = useLoad(() => everyPage((query) => api("get", "/v1/me/webhooks", { query })));
  /** @type {ReturnType<typeof useMade<Schemas["NewWebhook"]>>} */
  const [made, add] = useMade(hooks, "/v1/me/webhooks");

  /** @param {Record<string, string>} values @param {HTMLFormElement} element */
  async function create({ url, format, live, inbox }, element) {
    const body = {
      url,
      format: /** @type {Schemas["WebhookFormat"]} */ (format),
      live_games: Boolean(live),
      inbox: Boolean(inbox),
    };
    await add(await api("post", "/v1/me/webhooks", { body }));
    element.reset();
    toast(t("settings.webhooks.added"));
  }
  const url = { name: "url", type: "url", required: true, placeholder: "https://", autocomplete: "off" };
  return section(
    t("settings.webhooks.title"),
    note(t("settings.webhooks.about")),
    h(Loaded, { load: hooks, empty: null }, (/** @type {Schemas["Webhook"][]} */ all) =>
      entries(all.map((hook) => row(hook, hooks.reload))),
    ),
    form(
      [
        field(t("settings.webhooks.url"), url),
        choice(t("settings.webhooks.format"), "format", formats),
        tick(t("settings.webhooks.live"), "live"),
        tick(t("settings.webhooks.inbox"), "inbox"),
      ],
      t("settings.webhooks.add"),
      create,
    ),
    made
      .filter(({ format }) => format === "standard") // the chat services check no signature
      .map((hook) => secret(t("settings.webhooks.secret", { url: hook.url }), hook.secret)),
  );
}

/** @param {Schemas["DeliveryFailure"]} failure */
function failureInWords({ status }) {
  if (!status) return t("settings.webhooks.failure.noAnswer");
  const params = { status: String(status) };
  if (status < 400) return t("settings.webhooks.failure.redirect", params);
  if (status === 401 || status === 403) return t("settings.webhooks.failure.denied", params);
  if (status === 404 || status === 410) return t("settings.webhooks.failure.unknown", params);
  if (status === 429) return t("settings.webhooks.failure.busy", params);
  return status < 500 ? t("settings.webhooks.failure.refused", params) : t("settings.webhooks.failure.broken", params);
}

/**
 * @param {Schemas["Webhook"]} hook
 * @param {() => Promise<void>} reload
 */
function row(
  { id, url, format, status, pending, live_games: live, inbox, last_success_at: success, last_failure: failure },
  reload,
) {
  async function test() {
    const outcome = await api("post", "/v1/me/webhooks/{id}/test", { id, timeout: 20_000 }); // a receiver gets 15 s
    const reason = outcome.failure && failureInWords(outcome.failure);
    toast(reason ? t("settings.webhooks.testFailed", { reason }) : t("settings.webhooks.testDelivered"));
    await reload();
  }
  async function remove() {
    const agreed = await confirm({
      title: t("settings.webhooks.deleteQuestion"),
      body: t("settings.webhooks.deleteConsequence", { url }),
      confirmLabel: t("settings.webhooks.delete"),
      cancelLabel: t("settings.webhooks.keep"),
    });
    if (!agreed) return;
    await api("delete", "/v1/me/webhooks/{id}", { id }).catch(nullIf("not-found"));
    toast(t("settings.webhooks.deleted"));
    await reload();
  }
  const trouble = (/** @type {string} */ text) => h("p", { class: "failure small" }, text);
  return entry(
    id,
    [
      h("strong", null, url),
      " ",
      h("span", { class: "badge" }, formats[format]),
      note(live === false ? t("settings.webhooks.slowOnly") : t("settings.webhooks.allGames")),
      inbox && note(t("settings.webhooks.withInbox")),
      note(success ? t("settings.webhooks.delivered", { date: dateInWords(success) }) : t("settings.webhooks.unused")),
      pending > 0 && note(t("settings.webhooks.waiting", { count: pending })),
      failure &&
        trouble(t("settings.webhooks.failed", { date: dateInWords(failure.at), reason: failureInWords(failure) })),
      status === "disabled" && trouble(t("settings.webhooks.disabled")),
    ],
    [
      h(
        Button,
        { onPress: test, "aria-label": t("settings.webhooks.testNamed", { url }) },
        t("settings.webhooks.test"),
      ),
      h(
        Button,
        { class: "quiet", onPress: remove, "aria-label": t("settings.webhooks.deleteNamed", { url }) },
        t("settings.webhooks.delete"),
      ),
    ],
  );
}
