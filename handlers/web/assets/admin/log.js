// What operators have done.
import { t } from "../lib/text.js";
import { dateInWords } from "../lib/time.js";
import { h } from "../lib/view.js";
import { note } from "../settings/parts.js";
import { adminApi } from "./api.js";
import { list } from "./list.js";
import { dotted, gameLink, panel, playerLink, quote } from "./parts.js";

/** @type {Record<string, string | undefined>} */
const actions = {
  ban: "admin.log.ban",
  unban: "admin.log.unban",
  rename: "admin.log.rename",
  recovery: "admin.log.recovery",
  ruling: "admin.log.ruling",
  "close-report": "admin.log.closeReport",
};

/** @param {Schemas["AdminLogEntry"]} entry */
function row({ action, player, game_id: gameId, detail, note: text, at }) {
  const key = actions[action];
  return h(
    "li",
    null,
    h(
      "p",
      null,
      dotted([h("strong", null, key ? t(key) : action), player && playerLink(player), gameId && gameLink(gameId)]),
    ),
    note(
      dotted([
        dateInWords(at),
        detail && h("bdi", null, action === "rename" ? t("admin.log.was", { detail }) : detail),
      ]),
    ),
    quote(text),
  );
}

/** @param {{player?: string}} props */
export const Log = ({ player }) =>
  panel(
    t("admin.views.log"),
    list({
      page: (cursor) => adminApi("get", "/v1/admin/log", { query: { player, cursor } }),
      empty: t("admin.log.none"),
      row,
    }),
  );
