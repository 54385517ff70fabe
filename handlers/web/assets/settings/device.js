// A link that signs another device in. It holds a token of its own, so that it can be revoked alone.
import { api } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { announce } from "../lib/feedback.js";
import { shareLink } from "../lib/share.js";
import { button, note, section } from "./parts.js";

/** @param {EventTarget} changes */
export function deviceSection(changes) {
  let link = "";
  return section("Another device", async (redraw) => {
    async function make() {
      const { token } = await api("post", "/v1/me/tokens", { body: { label: "Another device", scope: "full" } });
      link = `${location.origin}/device#${token}`;
      changes.dispatchEvent(new Event("token"));
      announce("The link is ready. It is a key, so keep it to yourself.");
      await redraw();
    }
    if (!link) {
      return [
        note("Take your games to your phone or computer with a link or a QR code."),
        h("p", {}, button("Continue on another device", make)),
      ];
    }
    return [
      h(
        "p",
        { class: "setting-secret" },
        h("strong", {}, "This link is a key, not an invitation. "),
        "Whoever has it can play as you and change your settings, until you revoke it under Tokens.",
      ),
      shareLink(link, "Link for your other device"),
    ];
  });
}
