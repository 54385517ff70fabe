// The operator's page. Its address names the view, and never holds the token.
import { Button } from "../lib/controls.js";
import { t } from "../lib/text.js";
import { h } from "../lib/view.js";
import { field, form, note } from "../settings/parts.js";
import { signIn, signOut, useOperator } from "./api.js";
import { FindGame, GameView } from "./games.js";
import { Log } from "./log.js";
import { Link } from "./parts.js";
import { PlayerSearch, PlayerView } from "./players.js";
import { Reports } from "./reports.js";
import { Stats } from "./stats.js";

/** @type {Record<string, {title: string, draw: (address: URLSearchParams) => import("../lib/view.js").Children}>} */
const views = {
  open: {
    title: "admin.views.open",
    draw: () => [h(Stats, null), h(Reports, { status: "open", title: t("admin.views.open") })],
  },
  closed: { title: "admin.views.closed", draw: () => h(Reports, { status: "closed", title: t("admin.views.closed") }) },
  players: {
    title: "admin.views.players",
    draw(address) {
      const id = address.get("id");
      return id ? h(PlayerView, { id }) : h(PlayerSearch, { q: address.get("q") ?? "" });
    },
  },
  games: {
    title: "admin.views.games",
    draw(address) {
      const id = address.get("id");
      return [h(FindGame, null), id && h(GameView, { id })];
    },
  },
  log: { title: "admin.views.log", draw: () => h(Log, null) },
};

export function Screen() {
  const { signedIn, refused } = useOperator();
  const address = new URLSearchParams(location.search);
  const shown = Object.keys(views).find((name) => name === address.get("view")) ?? "open";
  document.title = t("shell.pageTitle", { title: t("admin.title") });
  if (!signedIn) return h(SignIn, { refused });
  return h(
    "div",
    { class: "admin stack" },
    h(
      "div",
      { class: "part-head" },
      h("h1", null, t("admin.title")),
      h(Button, { class: "quiet", onPress: signOut }, t("admin.signOut")),
    ),
    h(
      "nav",
      { class: "row", "aria-label": t("admin.title") },
      Object.entries(views).map(([view, { title }]) =>
        h(Link, { to: { view }, "aria-current": view === shown ? "page" : undefined }, t(title)),
      ),
    ),
    views[shown].draw(address),
  );
}

/** @param {{refused: boolean}} props */
const SignIn = ({ refused }) =>
  h(
    "section",
    { class: "card narrow stack" },
    h("h1", null, t("admin.title")),
    refused && h("p", { class: "notice", role: "alert" }, t("admin.signIn.refused")),
    form(
      [field(t("admin.signIn.label"), { name: "token", type: "password", required: true, autocomplete: "off" })],
      t("admin.signIn.button"),
      ({ token }) => signIn(token.trim()),
    ),
    note(t("admin.signIn.about")),
  );
