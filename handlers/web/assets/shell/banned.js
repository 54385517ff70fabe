// Tells a player that the operator has banned them, and notices when the ban is lifted.
import { api } from "../lib/api.js";
import { Button } from "../lib/controls.js";
import { useRefresh } from "../lib/refresh.js";
import { setPlayer } from "../lib/session.js";
import { t } from "../lib/text.js";
import { h } from "../lib/view.js";

const lookInterval = 60_000;

const look = async () => setPlayer(await api("get", "/v1/me"));
const lookQuietly = () => look().catch(() => {});

export function Banned() {
  document.title = t("shell.pageTitle", { title: t("shell.banned.title") });
  useRefresh(lookQuietly, lookInterval);
  return h(
    "section",
    { class: "card narrow stack", role: "alert" },
    h("h1", null, t("shell.banned.title")),
    h("p", null, t("shell.banned.text")),
    h("p", null, t("shell.banned.kept")),
    h("p", null, h(Button, { onPress: look }, t("shell.banned.look"))),
  );
}
