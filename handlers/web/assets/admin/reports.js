// What players have reported, with the messages concerned.
import { toast } from "../lib/feedback.js";
import { rich, t } from "../lib/text.js";
import { dateInWords } from "../lib/time.js";
import { h } from "../lib/view.js";
import { form, note } from "../settings/parts.js";
import { Accuracy } from "./accuracy.js";
import { adminApi } from "./api.js";
import { list } from "./list.js";
import { dotted, gameLink, noteField, panel, playerLink, quote } from "./parts.js";

/** @param {{title: string, status?: "open" | "closed", player?: string}} props */
export const Reports = ({ title, status, player }) =>
  panel(
    title,
    list({
      page: (cursor) => adminApi("get", "/v1/admin/reports", { query: { status, player, cursor } }),
      empty: t("admin.report.none"),
      row: (report) => h(Report, { key: report.id, report }),
    }),
  );

/** @param {{report: Schemas["AdminReport"]}} props */
function Report({ report }) {
  const { id, reporter, player, game_id: gameId, closed_at: closedAt } = report;

  /** @param {Record<string, string>} values */
  async function close({ note }) {
    const closed = await adminApi("post", "/v1/admin/reports/{id}/close", { id, body: { note } });
    toast(t(closed.note === note.trim() ? "admin.report.closed" : "admin.report.alreadyClosed"));
  }

  return h(
    "li",
    null,
    h("p", null, rich("admin.report.heading", { reporter: playerLink(reporter), player: playerLink(player) })),
    note(dotted([dateInWords(report.created_at), gameId && gameLink(gameId)])),
    quote(report.text),
    report.messages.length > 0 && h(Conversation, { report }),
    closedAt
      ? [note(t("admin.report.closedAt", { date: dateInWords(closedAt) })), report.note && quote(report.note)]
      : [
          h(Accuracy, { player: player.id, inGame: report.accuracy }),
          form([noteField(t("admin.note.forReporter"))], t("admin.report.close"), close),
          report.messages.length > 0 && note(t("admin.report.dropsMessages")),
        ],
  );
}

/** Two players can share a name, so each message says whose it is by their part in the report. @param {{report: Schemas["AdminReport"]}} props */
function Conversation({ report: { reporter, player, messages } }) {
  const authors = { [reporter.id]: t("admin.report.byReporter"), [player.id]: t("admin.report.byReported") };
  return h(
    "div",
    { class: "messages", role: "group", "aria-label": t("game.messages.heading"), tabIndex: 0 },
    messages.map(({ id, player_id: author, at, text, erased }) =>
      h(
        "p",
        { key: id, class: author === reporter.id ? "message mine" : "message" },
        h("span", { class: "muted" }, dotted([authors[author] ?? t("admin.report.byOther"), dateInWords(at)])),
        erased ? h("em", null, t("game.messages.erased")) : h("bdi", null, text),
      ),
    ),
  );
}
