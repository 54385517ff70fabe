// Gets a player's games back, by mail or with a token.
import { ApiError, api } from "../lib/api.js";
import { go } from "../lib/navigation.js";
import { recall, remember } from "../lib/storage.js";
import { t } from "../lib/text.js";
import { h, useState } from "../lib/view.js";
import { become, ownerOf } from "./identity.js";
import { addressField, field, form, note, section } from "./parts.js";

const returnLifetime = 20 * 60_000; // a mailed link's, and some time for the mail

/** An empty address is always refused and nothing is sent, but only a server without mail answers `not-found`. */
export const serverSendsMail = () =>
  api("post", "/v1/sign-ins", { body: { email: "" }, question: true, as: null }).then(
    () => true,
    (error) => {
      if (error instanceof ApiError) return error.problem.code !== "not-found";
      throw error;
    },
  );

/** The game that sent the player here, as in /sign-in?next=/g/ID. */
export const nextGame = () => new URLSearchParams(location.search).get("next")?.match(/^\/g\/[\w-]+$/)?.[0];

/** The same for a mailed link, which opens without the query. @returns {string | undefined} */
export function rememberedGame() {
  const { game, at } = JSON.parse(recall("return") ?? "{}");
  return Date.now() - at < returnLifetime ? game : undefined;
}

/** @param {{sendsMail: boolean}} props */
export function SignIn({ sendsMail }) {
  const [askedFor, setAskedFor] = useState("");

  /** @param {Record<string, string>} values */
  async function mail({ email }) {
    setAskedFor("");
    remember("return", JSON.stringify({ game: nextGame(), at: Date.now() }));
    await api("post", "/v1/sign-ins", { body: { email }, as: null, question: true, patient: true });
    setAskedFor(email);
  }
  /** @param {Record<string, string>} values */
  async function paste({ pasted }) {
    const code = pasted.trim().match(/\/sign-in#([\w-]+)$/)?.[1];
    if (code) return go(`/sign-in#${code}`); // from a mail or the operator, and not a token
    const candidate = pasted.trim().replace(/^.*#/, "");
    const player = await ownerOf(candidate);
    if (!player) throw new Error(t("settings.signIn.badToken"));
    let agreed = false;
    await become(player, candidate, () => (agreed = true));
    if (agreed) location.assign(nextGame() ?? "/");
  }
  const tokenInput = { name: "pasted", required: true, autocomplete: "off", autocapitalize: "off", spellcheck: false };
  return section(
    t("settings.signIn.title"),
    note(sendsMail ? t("settings.signIn.about") : t("settings.signIn.aboutWithoutMail")),
    sendsMail &&
      h(
        "div",
        null,
        form([addressField(t("settings.signIn.address"))], t("settings.signIn.mailMe"), mail),
        h(
          "p",
          { class: "setting-status", role: "status" },
          askedFor && t("settings.signIn.asked", { address: askedFor }),
        ),
      ),
    form([field(t("settings.signIn.token"), tokenInput)], t("settings.signIn.button"), paste),
    note(t("settings.signIn.recovery")),
  );
}
