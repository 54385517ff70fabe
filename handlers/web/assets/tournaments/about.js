// What a tournament is, how far it has come, and how to pass it on.
import { usualStart } from "../board/position.js";
import { Picture } from "../lib/picture.js";
import { QrCode, ShareLink } from "../lib/share.js";
import { rich, t } from "../lib/text.js";
import { durationInWords, serverNow } from "../lib/time.js";
import { h, useEffect, useState } from "../lib/view.js";
import { rulesInWords } from "../lib/words.js";
import { PlayerName } from "../players/names.js";
import { fieldInWords, formats, gistOf, isLadder, outlookInWords, stageInWords, variantOf } from "./words.js";

/** @import { Shown } from "./follow.js" */

/** @param {{round: number, until: string}} props */
function Countdown({ round, until }) {
  const left = () => Math.max(Math.ceil((Date.parse(until) - serverNow()) / 1000), 0);
  const [, tick] = useState(left);
  useEffect(() => {
    const timer = setInterval(() => tick(left()), 250);
    return () => clearInterval(timer);
  }, [until]);
  const time = durationInWords(left() * 1000);
  return h("p", { class: "notice", role: "timer" }, t("tournaments.countdown", { round, time }));
}

/** @param {Shown} props */
export function Heading({ tournament, variants }) {
  const { status, round, round_starts_at: until } = tournament;
  return h(
    "div",
    { class: "tournament-heading" },
    h("p", { class: "eyebrow" }, gistOf(tournament, variants)),
    h("h1", null, h("bdi", null, tournament.name)),
    h(
      "p",
      { class: "row" },
      h("span", { class: status === "running" ? "badge urgent" : "badge", role: "status" }, stageInWords(tournament)),
      h("span", null, fieldInWords(tournament)),
      h(
        "span",
        { class: "muted" },
        rich("tournaments.organisedBy", { name: h(PlayerName, { player: tournament.organiser }) }),
      ),
    ),
    h("p", null, outlookInWords(tournament)),
    until && h(Countdown, { round, until }),
  );
}

/** Whether the link on show lets people in. @param {Tournament} tournament */
const admits = (tournament) =>
  Boolean(tournament.invite_url) ||
  (tournament.listed && (tournament.status === "open" || (tournament.status === "running" && isLadder(tournament))));

/** @param {Shown} props */
export const Share = ({ tournament }) =>
  h(ShareLink, {
    url: tournament.invite_url ?? tournament.url,
    label: t(admits(tournament) ? "room.inviteLink" : "tournaments.share.follow"),
  });

/** The link, for a room full of phones. @param {Shown} props */
export const Poster = ({ tournament }) =>
  h(
    "figure",
    { class: tournament.started_at ? "poster" : "poster large" },
    h(QrCode, { text: tournament.invite_url ?? tournament.url }),
    h("figcaption", null, t(admits(tournament) ? "tournaments.share.scanToJoin" : "tournaments.share.scanToFollow")),
  );

/** @param {Shown} props */
export function Conditions({ tournament, variants }) {
  const variant = variantOf(tournament, variants);
  const conditions = [
    formats[tournament.format] && t(formats[tournament.format][1]),
    tournament.group_size && t("tournaments.terms.groups", { count: tournament.group_size }),
    t("tournaments.terms.match"),
    t("tournaments.terms.strict"),
    !isLadder(tournament) && t("tournaments.terms.noShow"),
    tournament.rated && t("ratings.terms"),
    t("tournaments.terms.places", { count: tournament.max_players }),
    tournament.bots && t("tournaments.terms.bots"),
    ...(variant ? rulesInWords(variant, tournament.rules) : []),
  ];
  return h(
    "details",
    { open: tournament.status === "open" && !tournament.invite_url },
    h("summary", null, t("tournaments.terms.title")),
    variant?.setup &&
      h(Picture, {
        class: "room-board",
        variant,
        position: usualStart(variant, tournament.rules),
        label: t("room.terms.startPosition"),
      }),
    h(
      "ul",
      { class: "room-rules" },
      conditions.filter(Boolean).map((condition) => h("li", null, condition)),
    ),
  );
}

/** @param {Shown} props */
export function Downloads({ tournament: { id } }) {
  /** @param {string} file @param {string} label */
  const link = (file, label) => h("a", { href: `/v1/tournaments/${id}/${file}`, download: "" }, label);
  return [link("standings.csv", t("tournaments.download.standings")), link("records", t("tournaments.download.games"))];
}
