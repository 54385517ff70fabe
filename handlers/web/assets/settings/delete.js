// Erases the player.
import { api } from "../lib/api.js";
import { Button, confirm } from "../lib/controls.js";
import { toast } from "../lib/feedback.js";
import { t } from "../lib/text.js";
import { h } from "../lib/view.js";
import { note, section } from "./parts.js";

async function deleteMe() {
  const { name } = await api("get", "/v1/me");
  let erase = false;
  const eraseBox = h("input", { type: "checkbox", onChange: (event) => (erase = event.currentTarget.checked) });
  const agreed = await confirm({
    title: t("settings.delete.question", { name }),
    body: [
      h("p", null, t("settings.delete.consequence")),
      h("label", { class: "setting-switch" }, eraseBox, t("settings.delete.eraseMessages")),
      note(t("settings.delete.messagesKept")),
    ],
    confirmLabel: t("settings.delete.confirm"),
    cancelLabel: t("settings.delete.cancel"),
  });
  if (!agreed) return;
  await api("delete", "/v1/me", { query: { erase_messages: erase || undefined }, endsToken: true });
  toast(t("settings.delete.done", { name }));
}

export const DeleteMe = () =>
  section(
    t("settings.delete.title"),
    note(t("settings.delete.about")),
    h("p", null, h(Button, { class: "danger", onPress: deleteMe }, t("settings.delete.button"))),
  );
