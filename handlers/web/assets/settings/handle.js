// The handle by which others can find the player, and the profile that comes with it.
import { api } from "../lib/api.js";
import { confirm } from "../lib/controls.js";
import { toast } from "../lib/feedback.js";
import { setPlayer } from "../lib/session.js";
import { rich, t } from "../lib/text.js";
import { h } from "../lib/view.js";
import { field, form, note, section, tick } from "./parts.js";

/** @param {string} handle the one that would be given up @param {string} next */
const agreesToGiveUp = (handle, next) =>
  confirm({
    title: next ? t("settings.handle.changeQuestion", { handle, next }) : t("settings.handle.dropQuestion", { handle }),
    body: t(next ? "settings.handle.changeConsequence" : "settings.handle.dropConsequence", { handle }),
    confirmLabel: t(next ? "settings.handle.change" : "settings.handle.drop"),
    cancelLabel: t("settings.handle.keep", { handle }),
  });

/** @param {{me: Schemas["Player"]}} props */
export function Handle({ me }) {
  /** @param {Record<string, string>} values @param {HTMLFormElement} element */
  async function save(values, element) {
    const [handle, bot] = [values.handle.trim().replace(/^@/, "").toLowerCase(), Boolean(values.bot)];
    // Only what was edited here is sent, so that an old tab undoes nothing.
    const body = { ...(handle !== (me.handle ?? "") && { handle }), ...(bot !== Boolean(me.bot) && { bot }) };
    const now = await api("get", "/v1/me");
    if ("handle" in body && now.handle && now.handle !== handle && !(await agreesToGiveUp(now.handle, handle)))
      return element.reset();
    const saved = Object.keys(body).length ? await api("patch", "/v1/me", { body }) : now;
    setPlayer(saved);
    element.reset(); // so that the fields follow the player again
    toast(saved.handle ? t("settings.handle.saved", { handle: saved.handle }) : t("settings.handle.unlisted"));
  }
  const input = {
    name: "handle",
    defaultValue: me.handle ?? "",
    autocomplete: "off",
    autocapitalize: "none",
    spellcheck: false,
  };
  const link = h("a", { href: `/@${me.handle}` }, `${location.host}/@${me.handle}`);
  return section(
    t("settings.handle.title"),
    note(t("settings.handle.about")),
    me.handle && h("p", null, rich("settings.handle.profile", { link })),
    form(
      [field(t("settings.handle.label"), input), tick(t("settings.handle.bot"), "bot", me.bot)],
      t("settings.handle.save"),
      save,
    ),
  );
}
