// Gets a player's games back, by mail or with a token.
import { api } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { become, ownerOf } from "./identity.js";
import { addressInput } from "./mail.js";
import { field, form, note, section } from "./parts.js";

/** @param {boolean} sendsMail */
export const signInSection = (sendsMail) =>
  section("Sign in", async () => {
    const address = addressInput();
    const sent = h("p", { role: "status", hidden: true });
    async function mail() {
      await api("post", "/v1/sign-ins", { body: { email: address.value } });
      sent.hidden = false;
      sent.textContent = `If ${address.value} is confirmed here, a link is on its way. It works once, for 15 minutes.`;
    }
    const pasted = h("input", { required: true, autocomplete: "off", autocapitalize: "off", spellcheck: "false" });
    async function useToken() {
      const token = pasted.value.trim().replace(/^.*#/, "");
      if (await become(await ownerOf(token), token)) location.assign("/");
    }
    return [
      note(
        "Have you played somewhere else? Bring those games to this browser.",
        !sendsMail && " This server sends no mail, so you need a token.",
      ),
      sendsMail && form([field("Your confirmed address", address)], "Mail me a link", mail),
      sent,
      form([field("Token or device link", pasted)], "Sign in", useToken),
    ];
  });
