// The settings page: the sections that this browser's token may use.
import { api } from "../lib/api.js";
import { fill, h } from "../lib/dom.js";
import { deleteSection } from "./delete.js";
import { deviceSection } from "./device.js";
import { currentPlayer, nullIf } from "./identity.js";
import { mailSection, serverSendsMail } from "./mail.js";
import { nameSection } from "./name.js";
import { note, section } from "./parts.js";
import { recordsSection } from "./records.js";
import { signInSection } from "./signin.js";
import { tokensSection } from "./tokens.js";
import { vacationSection } from "./vacation.js";
import { webhooksSection } from "./webhooks.js";

/** @param {HTMLElement} root */
export async function show(root) {
  document.title = "Settings · tigergoat";
  fill(root, h("div", { class: "settings stack" }, h("h1", {}, "Settings"), await Promise.all(await sections())));
}

async function sections() {
  const me = await currentPlayer();
  const sendsMail = await serverSendsMail();
  if (!me) return [nameSection(me), signInSection(sendsMail)];

  const hasFullAccess = await api("get", "/v1/me/tokens", { query: { limit: 1 } }).catch(nullIf("insufficient-scope"));
  if (!hasFullAccess) {
    const limited = section("Play only", async () => [
      note(
        "This browser’s token is only for playing. To change mail, webhooks or tokens, sign in with one that has full access.",
      ),
    ]);
    return [nameSection(me), vacationSection(), recordsSection(), limited, signInSection(sendsMail)];
  }
  const changes = new EventTarget();
  return [
    nameSection(me),
    deviceSection(changes),
    mailSection(sendsMail),
    vacationSection(),
    recordsSection(),
    webhooksSection(),
    tokensSection(changes),
    signInSection(sendsMail),
    deleteSection(),
  ];
}
