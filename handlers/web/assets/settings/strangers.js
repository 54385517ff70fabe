// Who may challenge the player, and whom they have blocked.
import { api, usePages } from "../lib/api.js";
import { Button, confirm, Paged } from "../lib/controls.js";
import { toast } from "../lib/feedback.js";
import { setPlayer } from "../lib/session.js";
import { t } from "../lib/text.js";
import { h } from "../lib/view.js";
import { fullName, readReference } from "../players/names.js";
import { choice, entries, entry, field, form, note, section, useReloadOnReturn } from "./parts.js";

const blocksPerPage = 20;

const challengers = {
  anyone: t("settings.challenges.anyone"),
  known: t("settings.challenges.known"),
  nobody: t("settings.challenges.nobody"),
};

/** @param {{me: Schemas["Player"]}} props */
export function Challenges({ me }) {
  /** @param {Record<string, string>} values */
  async function save({ challenges }) {
    setPlayer(await api("patch", "/v1/me", { body: { challenges } }));
    toast(t("settings.challenges.saved"));
  }
  return section(
    t("settings.challenges.title"),
    note(t("settings.challenges.about")),
    form(
      [choice(t("settings.challenges.label"), "challenges", challengers, me.challenges)],
      t("settings.challenges.save"),
      save,
    ),
  );
}

export function Blocks() {
  const load = usePages((cursor) => api("get", "/v1/me/blocks", { query: { limit: blocksPerPage, cursor } }));
  useReloadOnReturn(load);

  /** @param {Record<string, string>} values @param {HTMLFormElement} element */
  async function block({ player }, element) {
    const name = readReference(player);
    const agreed = await confirm({
      title: t("settings.blocks.question", { name }),
      body: t("settings.blocks.consequence"),
      confirmLabel: t("settings.blocks.block"),
      cancelLabel: t("settings.blocks.cancel"),
    });
    if (!agreed) return;
    await api("put", "/v1/me/blocks/{player}", { id: name });
    element.reset();
    toast(t("settings.blocks.blocked", { name }));
    await load.reload();
  }

  /** @param {Schemas["PlayerSummary"]} player */
  function row(player) {
    const name = fullName(player);
    async function unblock() {
      await api("delete", "/v1/me/blocks/{player}", { id: player.id });
      toast(t("settings.blocks.unblocked", { name }));
      await load.reload();
    }
    // Guarded, as the next row moves up under the finger.
    const press = { guarded: true, onPress: unblock, "aria-label": t("settings.blocks.unblockNamed", { name }) };
    return entry(
      player.id,
      [player.handle ? h("a", { href: `/@${player.handle}` }, name) : name],
      [h(Button, { ...press, class: "quiet" }, t("settings.blocks.unblock"))],
    );
  }

  const input = {
    name: "player",
    required: true,
    pattern: ".*\\S.*",
    placeholder: t("players.handleExample"),
    autocomplete: "off",
    autocapitalize: "none",
  };
  return section(
    t("settings.blocks.title"),
    note(t("settings.blocks.about")),
    h(
      Paged,
      { load, empty: t("settings.blocks.none"), more: t("settings.blocks.more") },
      (/** @type {Schemas["PlayerSummary"][]} */ players) => entries(players.map(row)),
    ),
    form([field(t("settings.blocks.label"), input)], t("settings.blocks.block"), block),
  );
}
