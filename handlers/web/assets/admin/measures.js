// What the operator can do about a player.
import { confirm } from "../lib/controls.js";
import { toast } from "../lib/feedback.js";
import { CopyField } from "../lib/share.js";
import { t } from "../lib/text.js";
import { dateInWords } from "../lib/time.js";
import { h, useState } from "../lib/view.js";
import { field, form, note } from "../settings/parts.js";
import { adminApi } from "./api.js";
import { noteField } from "./parts.js";

/** @typedef {{player: Schemas["AdminPlayer"]}} Props */

/** @param {string} title @param {string} about @param {...import("../lib/view.js").Children} content */
const measure = (title, about, ...content) =>
  h(
    "details",
    { "aria-label": title },
    h("summary", null, title),
    h("div", { class: "stack" }, note(about), ...content),
  );

/** @param {Props} props */
export const Measures = ({ player }) =>
  h(
    "div",
    { class: "admin-measures" },
    h(player.banned ? Unban : Ban, { player }),
    h(Rename, { key: `${player.name} ${player.handle}`, player }),
    !player.banned && h(Recovery, { player }),
  );

/** @param {Props} props */
function Ban({ player: { id, name } }) {
  /** @param {Record<string, string>} values */
  async function ban({ note }) {
    const agreed = await confirm({
      title: t("admin.ban.question", { name }),
      body: t("admin.ban.about"),
      confirmLabel: t("admin.ban.button"),
      cancelLabel: t("admin.ban.no"),
    });
    if (!agreed) return;
    await adminApi("post", "/v1/admin/players/{player}/ban", { id, body: { note } });
    toast(t("admin.ban.done", { name }));
  }
  return measure(t("admin.ban.title"), t("admin.ban.about"), form([noteField()], t("admin.ban.button"), ban));
}

/** @param {Props} props */
function Unban({ player: { id, name } }) {
  /** @param {Record<string, string>} values */
  async function unban({ note }) {
    await adminApi("post", "/v1/admin/players/{player}/unban", { id, body: { note } });
    toast(t("admin.unban.done", { name }));
  }
  return measure(t("admin.unban.title"), t("admin.unban.about"), form([noteField()], t("admin.unban.button"), unban));
}

/** @param {Props} props */
function Rename({ player: { id, name, handle = "" } }) {
  /** @param {Record<string, string>} values */
  async function rename(values) {
    // A field that was left alone must not undo what the player has changed meanwhile.
    const body = {
      name: values.name === name ? undefined : values.name,
      handle: values.handle === handle ? undefined : values.handle.trim(),
      note: values.note,
    };
    if (body.name === undefined && body.handle === undefined) throw new Error(t("admin.rename.unchanged"));
    await adminApi("post", "/v1/admin/players/{player}/rename", { id, body });
    toast(t("admin.rename.done"));
  }
  const fields = [
    field(t("admin.rename.name"), { name: "name", defaultValue: name, required: true, autocomplete: "off" }),
    field(t("admin.rename.handle"), { name: "handle", defaultValue: handle, autocomplete: "off" }),
    noteField(),
  ];
  return measure(t("admin.rename.title"), t("admin.rename.about"), form(fields, t("admin.rename.button"), rename));
}

/** @param {Props} props */
function Recovery({ player: { id } }) {
  const [link, setLink] = useState(/** @type {Schemas["Recovery"] | undefined} */ (undefined));
  /** @param {Record<string, string>} values @param {HTMLFormElement} element */
  async function make({ note }, element) {
    setLink(await adminApi("post", "/v1/admin/players/{player}/recovery", { id, body: { note } }));
    element.reset();
  }
  return measure(
    t("admin.recovery.title"),
    t("admin.recovery.about"),
    form([noteField()], t("admin.recovery.button"), make),
    link &&
      h(
        "div",
        { class: "setting-secret" },
        h(
          CopyField,
          { label: t("admin.recovery.link"), value: link.url, copyLabel: t("common.share.copyLink") },
          note(t("admin.recovery.expires", { date: dateInWords(link.expires_at) })),
        ),
      ),
  );
}
