// The devices that get the player's notices by Web Push.
import { api, useLoad } from "../lib/api.js";
import { Button, Loaded } from "../lib/controls.js";
import { toast } from "../lib/feedback.js";
import { endInBrowser, listSubscriptions, readiness, registered, turnOn } from "../lib/push-subscription.js";
import { remember } from "../lib/storage.js";
import { t } from "../lib/text.js";
import { dateInWords } from "../lib/time.js";
import { Fragment, h } from "../lib/view.js";
import { entries, entry, note, nullIf, section, useReloadOnReturn } from "./parts.js";

/** @param {{tokens?: Schemas["Token"][] | null}} props their labels name the devices */
export function Push({ tokens }) {
  const subscriptions = useLoad(listSubscriptions);
  useReloadOnReturn(subscriptions);
  const isHere = (/** @type {{id: string}} */ { id }) => id === registered()?.id;

  /** @param {Schemas["PushSubscription"]} subscription */
  function row(subscription) {
    const { id, token_id: tokenId, created_at: since } = subscription;
    const label = tokens?.find((token) => token.id === tokenId)?.label;
    async function turnOff() {
      await api("delete", "/v1/me/push/{id}", { id }).catch(nullIf("not-found"));
      if (isHere(subscription)) {
        remember("push-declined", "yes");
        await endInBrowser();
      }
      toast(t("push.off"));
      await subscriptions.reload();
    }
    return entry(
      id,
      [
        h(
          "strong",
          { id: `push-${id}` },
          isHere(subscription) ? t("push.thisDevice") : (label ?? t("push.otherDevice")),
        ),
        note(t("push.since", { date: dateInWords(since) })),
      ],
      [h(Button, { class: "quiet", onPress: turnOff, "aria-describedby": `push-${id}` }, t("push.turnOff"))],
    );
  }
  async function addThisDevice() {
    if (await turnOn()) toast(t("push.on"));
    await subscriptions.reload();
  }
  function thisDevice() {
    const state = readiness();
    if (state === "ready") return h("div", { class: "row" }, h(Button, { onPress: addThisDevice }, t("push.turnOn")));
    return note({ install: t("push.install"), blocked: t("push.blocked"), unsupported: t("push.unsupported") }[state]);
  }
  const all = subscriptions.value;
  return section(
    t("push.title"),
    note(t("push.about")),
    all
      ? h(Fragment, null, all.length > 0 && entries(all.map(row)), !all.some(isHere) && thisDevice())
      : h(Loaded, { load: subscriptions }),
  );
}
