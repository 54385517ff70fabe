// A list of tournaments, each a link.
import { t } from "../lib/text.js";
import { h } from "../lib/view.js";
import { fieldInWords, gistOf, isOver, outlookInWords, stageInWords } from "./words.js";

/** @param {{tournaments: Tournament[], variants: Variant[]}} props */
export function TournamentList({ tournaments, variants }) {
  /** @param {Tournament} tournament */
  function row(tournament) {
    const badges = [
      stageInWords(tournament),
      fieldInWords(tournament),
      tournament.your_actions?.includes("edit") && t("tournaments.youOrganise"),
      tournament.your_status === "playing" && !isOver(tournament) && t("tournaments.youPlay"),
    ];
    const link = h(
      "a",
      { class: "card game-row tournament-row", href: `/t/${tournament.id}` },
      h("strong", null, h("bdi", null, tournament.name)),
      h("p", { class: "muted small" }, gistOf(tournament, variants)),
      h(
        "p",
        { class: "row small" },
        badges.filter(Boolean).map((text) => h("span", { class: "badge" }, text)),
      ),
      tournament.status === "open" && tournament.starts_at && h("p", { class: "small" }, outlookInWords(tournament)),
    );
    return h("li", { key: tournament.id }, link);
  }
  return h("ul", { class: "plain-list game-list" }, tournaments.map(row));
}
