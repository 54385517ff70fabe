// The keys that devices and programs hold.
import { api } from "../lib/api.js";
import { Button, confirm, Loaded } from "../lib/controls.js";
import { announce, toast } from "../lib/feedback.js";
import { t } from "../lib/text.js";
import { dateInWords } from "../lib/time.js";
import { h } from "../lib/view.js";
import { choice, entries, entry, field, form, note, nullIf, secret, section } from "./parts.js";
import { linkLabel, tokenName, waysBack } from "./ways-back.js";

/**
 * @typedef {object} TokenProps
 * @property {import("../lib/api.js").Load<Schemas["Token"][] | null>} tokens
 * @property {Schemas["NewToken"][]} made on this page
 * @property {(made: Schemas["NewToken"]) => Promise<void>} add
 */

const access = {
  play: t("settings.tokens.play"),
  read: t("settings.tokens.readOnly"),
  full: t("settings.tokens.full"),
};

/** @param {TokenProps} props */
export function Tokens({ tokens, made, add }) {
  /** @param {Record<string, string>} values @param {HTMLFormElement} element */
  async function make({ label, scope }, element) {
    const rights = scope === "read" ? { read_only: true } : { scope: /** @type {Schemas["Scope"]} */ (scope) };
    const body = { label: label.trim() || undefined, ...rights };
    await add(await api("post", "/v1/me/tokens", { body }));
    element.reset();
    announce(t("settings.tokens.made"));
  }
  /** @param {Schemas["Token"][]} all */
  function list(all) {
    const full = all.filter(({ scope }) => scope === "full");
    return entries(all.map((token) => row(token, token.scope !== "full" || full.length > 1, tokens.reload)));
  }
  return section(
    t("settings.tokens.title"),
    note(t("settings.tokens.about")),
    h(Loaded, { load: tokens }, list),
    form(
      [
        field(t("settings.tokens.label"), {
          name: "label",
          placeholder: t("settings.tokens.example"),
          autocomplete: "off",
        }),
        choice(t("settings.tokens.access"), "scope", access),
      ],
      t("settings.tokens.make"),
      make,
    ),
    made
      .filter(({ label }) => label !== linkLabel)
      .map(({ label, token }) =>
        secret(label ? t("settings.tokens.newFor", { label }) : t("settings.tokens.new"), token),
      ),
  );
}

/**
 * @param {Schemas["Token"]} token
 * @param {boolean} revocable the last full token is not
 * @param {() => Promise<void>} reload
 */
function row(token, revocable, reload) {
  const { id, current } = token;
  const name = tokenName(token);
  const date = dateInWords(token.created_at);
  async function revoke() {
    const agreed = await confirm({
      title: current ? t("settings.tokens.revokeOwn") : t("settings.tokens.revokeOther", { name }),
      body: current
        ? [h("p", null, t("settings.tokens.signsOut")), await waysBack((await api("get", "/v1/me")).name)]
        : t("settings.tokens.stops", { date }),
      confirmLabel: t("settings.tokens.revoke"),
      cancelLabel: t("settings.tokens.keep"),
    });
    if (!agreed) return;
    await api("delete", "/v1/me/tokens/{id}", { id, endsToken: current }).catch(nullIf("not-found"));
    toast(current ? t("settings.tokens.signedOut") : t("settings.tokens.revoked"));
    if (!current) await reload();
  }
  const unused = !current && token.label === linkLabel;
  return entry(
    id,
    [
      h("strong", null, name),
      " ",
      h("span", { class: "badge" }, access[token.read_only ? "read" : token.scope]),
      note(unused ? t("settings.tokens.unusedSince", { date }) : t("settings.tokens.madeAt", { date })),
    ],
    [
      revocable &&
        h(
          Button,
          { class: "quiet", onPress: revoke, "aria-label": t("settings.tokens.revokeNamed", { name }) },
          t("settings.tokens.revoke"),
        ),
    ],
  );
}
