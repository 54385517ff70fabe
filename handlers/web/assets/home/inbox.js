// News of the player's tournaments, and what the operator has done for or to them.
import { Button } from "../lib/controls.js";
import { inboxEventInWords, useInbox } from "../lib/inbox.js";
import { t } from "../lib/text.js";
import { dateInWords } from "../lib/time.js";
import { h } from "../lib/view.js";

/** @param {Schemas["InboxEvent"]} event */
const item = (event) =>
  h(
    "li",
    { key: event.id, class: "notice" },
    h("p", null, inboxEventInWords(event)),
    event.tournament_id && h("a", { href: `/t/${event.tournament_id}` }, t("tournaments.news.open")),
    event.note && h("blockquote", null, event.note),
    h("p", { class: "muted small" }, dateInWords(event.at)),
  );

/** @param {{me: string}} props */
export function Inbox({ me }) {
  const { unseen, markSeen } = useInbox(me);
  if (!unseen.length) return null;
  return h(
    "section",
    { class: "stack inbox", "aria-labelledby": "inbox" },
    h("h2", { id: "inbox" }, t("home.inbox.title")),
    h("ul", { class: "plain-list stack" }, unseen.toReversed().map(item)),
    h(Button, { class: "quiet", guarded: true, meaning: unseen.length, onPress: markSeen }, t("home.inbox.dismiss")),
  );
}
