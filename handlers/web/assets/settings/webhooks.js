// Notices posted to a chat service or to the player's own program.
import { api, everyPage } from "../lib/api.js";
import { h, sentence } from "../lib/dom.js";
import { ask, toast } from "../lib/feedback.js";
import { dateInWords } from "../lib/time.js";
import { button, choice, entries, entry, field, form, note, secret, section } from "./parts.js";

/** @type {Record<Schemas["WebhookFormat"], string>} */
const formats = { ntfy: "ntfy", slack: "Slack", discord: "Discord", standard: "Signed JSON" };

export const webhooksSection = () =>
  section("Webhooks", async (redraw) => {
    const hooks = await everyPage((query) => api("get", "/v1/me/webhooks", { query }));
    const url = h("input", { type: "url", required: true, placeholder: "https://", autocomplete: "off" });
    const format = choice(formats);
    async function add() {
      const body = { url: url.value, format: /** @type {Schemas["WebhookFormat"]} */ (format.value) };
      const hook = await api("post", "/v1/me/webhooks", { body });
      // The chat services check no signature.
      await redraw(hook.format === "standard" && secret("The signing secret", hook.secret));
      toast("The webhook is added.");
    }
    return [
      note("Get a message in ntfy, Slack or Discord when a game needs you, or every event in a program of your own."),
      entries(hooks.map((hook) => row(hook, redraw))),
      form([field("Webhook URL", url), field("Format", format)], "Add webhook", add),
    ];
  });

/**
 * @param {Schemas["Webhook"]} hook
 * @param {import("./parts.js").Redraw} redraw
 */
function row({ id, url, format, status, pending, last_success_at: success, last_failure: failure }, redraw) {
  async function test() {
    const outcome = await api("post", "/v1/me/webhooks/{id}/test", { id, timeout: 20_000 }); // a receiver gets 15 s
    toast(outcome.failure ? `The test failed. ${sentence(outcome.failure.detail)}` : "The test was delivered.");
    await redraw();
  }
  async function remove() {
    if (!(await ask(`Delete the webhook to ${url}?`, "Delete"))) return;
    await api("delete", "/v1/me/webhooks/{id}", { id });
    await redraw(null);
  }
  return entry(
    [
      h("strong", {}, url),
      " ",
      h("span", { class: "badge" }, formats[format]),
      note(
        success ? `Last delivered ${dateInWords(success)}.` : "Nothing delivered yet.",
        pending > 0 && ` ${pending} waiting.`,
      ),
      failure &&
        h("p", { class: "failure small" }, `Last failure ${dateInWords(failure.at)}: ${sentence(failure.detail)}`),
      status === "disabled" && h("p", { class: "failure small" }, "Turned off. A successful test turns it on again."),
    ],
    [
      button("Test", test, { "data-key": id, "aria-label": `Test ${url}` }),
      button("Delete", remove, { class: "quiet", "aria-label": `Delete ${url}` }),
    ],
  );
}
