// The bots that are online, and the games to which the chosen one can be challenged.
import { api, usePages } from "../lib/api.js";
import { Button } from "../lib/controls.js";
import { useRefresh } from "../lib/refresh.js";
import { useSession } from "../lib/session.js";
import { t } from "../lib/text.js";
import { h, useState } from "../lib/view.js";
import { handleOf } from "../players/names.js";
import { GameCards } from "./new-game.js";

/** @import { Somebody } from "../players/names.js" */

const perPage = 12;
const refreshInterval = 30_000;

/** The page is whole without it, so it shows nothing while there are no bots or they can't be loaded. @param {{variants: Variant[]}} props */
export function Bots({ variants }) {
  const load = usePages((cursor) => api("get", "/v1/bots", { query: { limit: perPage, cursor } }));
  useRefresh(load.reload, refreshInterval);
  const { player: me } = useSession();
  const [rival, setRival] = useState(/** @type {Somebody | undefined} */ (undefined));
  const online = (load.value?.items ?? []).filter(({ id }) => id !== me?.id);
  // The chosen one stays while it reconnects, as a challenge may be half filled in.
  const bots = rival && !online.some(({ id }) => id === rival.id) ? [...online, rival] : online;
  if (!bots.length) return null;

  /** @param {Somebody} bot */
  function offer(bot) {
    const chosen = bot.id === rival?.id;
    return h(
      Button,
      { key: bot.id, "aria-pressed": chosen, onPress: () => setRival(chosen ? undefined : bot) },
      h("bdi", null, bot.name),
      bot.handle && [" ", h("span", { class: "muted small" }, handleOf(bot))],
    );
  }

  return h(
    "section",
    { class: "stack", "aria-labelledby": "bots" },
    h("h2", { id: "bots" }, t("home.bots.title")),
    h("p", { class: "muted" }, t("home.bots.text")),
    h(
      "div",
      { class: "row bot-list" },
      bots.map(offer),
      load.value?.next && h(Button, { class: "quiet", onPress: load.showMore }, t("home.bots.more")),
    ),
    rival && h(GameCards, { variants, rival }),
  );
}
