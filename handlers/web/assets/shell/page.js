// Shows the screen that the address names, drawn anew for each player.
import * as gamePage from "../game/page.js";
import { useLoad } from "../lib/api.js";
import { Button } from "../lib/controls.js";
import { shownGameId, shownHandle, shownTournamentId, useVisit } from "../lib/navigation.js";
import { onSessionChange, useSession } from "../lib/session.js";
import { t } from "../lib/text.js";
import { h, useErrorBoundary } from "../lib/view.js";
import { reloadIfOutdated } from "../lib/worker.js";
import { Banned } from "./banned.js";
import { DeadEnd } from "./dead-end.js";

const secretLink = () => import("../settings/links.js");
const puzzle = () => import("../puzzles/page.js");

/** @type {Record<string, (() => Promise<{Screen: () => any}>) | undefined>} */
const screens = {
  "/": () => import("../home/home.js"),
  "/rules": () => import("../home/rules.js"),
  "/study": () => import("../study/study.js"),
  "/puzzles": puzzle,
  "/players": () => import("../players/search.js"),
  "/leaderboards": () => import("../players/leaderboards.js"),
  "/tournaments": () => import("../tournaments/directory.js"),
  "/admin": () => import("../admin/admin.js"),
  "/settings": () => import("../settings/settings.js"),
  "/device": secretLink,
  "/confirm": secretLink,
  "/sign-in": secretLink,
  "/unsubscribe": secretLink,
};
/** These don't act as the browser's player. */
const openToBanned = ["/rules", "/admin", "/device", "/confirm", "/sign-in", "/unsubscribe"];

function screenHere() {
  if (shownGameId()) return async () => gamePage; // an invite must need no second script
  if (shownTournamentId()) return () => import("../tournaments/page.js");
  if (/^\/puzzles\/[^/]+$/.test(location.pathname)) return puzzle;
  return shownHandle() ? () => import("../players/profile.js") : screens[location.pathname];
}

/** The key of what to say about a change of player that this tab didn't make. */
let playerChange = "";
onSessionChange(({ token, reason }) => {
  const elsewhere = token ? "shell.signedInElsewhere" : "shell.signedOutElsewhere";
  playerChange = { revoked: "shell.signedOut", elsewhere, here: "", guest: "" }[reason];
});
addEventListener("popstate", () => (playerChange = ""));

export function Page() {
  const { token, banned, storageBlocked } = useSession();
  const visit = useVisit();
  return [
    h("p", { class: "notice narrow", role: "status" }, playerChange && t(playerChange)),
    h("p", { class: "notice narrow small", role: "status" }, storageBlocked && token && t("shell.storageBlocked")),
    banned && !openToBanned.includes(location.pathname) ? h(Banned, null) : h(Screen, { key: `${visit} ${token}` }),
  ];
}

function Screen() {
  const open = screenHere();
  const load = useLoad(async () =>
    open?.().catch((error) => {
      reloadIfOutdated();
      throw error;
    }),
  );
  const [crash] = useErrorBoundary(reportError);
  if (!open) return h(DeadEnd, { title: t("shell.noPage.title"), text: t("shell.noPage.text") });
  if (crash || load.status === "failed") {
    // A browser never asks twice for a module that failed to load.
    const again = h(Button, { onPress: () => location.reload() }, t("common.retry"));
    return h(DeadEnd, { title: t("shell.broken"), text: t(crash ? "common.unexpected" : "common.unreachable") }, again);
  }
  if (!load.value) return h("p", { class: "loading muted", role: "status" }, t("common.loading"));
  return h(load.value.Screen, null);
}
