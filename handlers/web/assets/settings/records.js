// Saves the player's games, or all that is kept about them, as one file.
import { ApiError, authorization } from "../lib/api.js";
import { Button } from "../lib/controls.js";
import { toast } from "../lib/feedback.js";
import { token } from "../lib/session.js";
import { t } from "../lib/text.js";
import { h } from "../lib/view.js";
import { note, section } from "./parts.js";

const linkLifetime = 60_000;

/** @returns {never} */
function unreachable() {
  throw new Error(t("common.unreachable"));
}

/**
 * A plain link could not carry the token, and `api` reads only JSON, in a limited time.
 * @param {ApiPath} path
 * @param {string} fileName
 */
async function download(path, fileName) {
  const shown = token();
  const response = await fetch(path, { headers: authorization(), cache: "no-store" }).catch(unreachable);
  if (!response.ok) throw new ApiError(await response.json().catch(unreachable));
  const content = await response.blob().catch(unreachable);
  if (token() !== shown) return;
  if (!content.size) return toast(t("settings.records.none"));
  const href = URL.createObjectURL(content);
  Object.assign(document.createElement("a"), { href, download: fileName }).click();
  setTimeout(() => URL.revokeObjectURL(href), linkLifetime);
}

const downloadRecords = () => download("/v1/me/records", "tigergoat-games.pgn");
const downloadEverything = () => download("/v1/me/export", "tigergoat-export.json");

export const Everything = () =>
  section(
    t("settings.everything.title"),
    note(t("settings.everything.about")),
    h("p", null, h(Button, { onPress: downloadEverything }, t("settings.everything.download"))),
  );

export const Records = () =>
  section(
    t("settings.records.title"),
    note(t("settings.records.about")),
    h("p", null, h(Button, { onPress: downloadRecords }, t("settings.records.download"))),
  );
