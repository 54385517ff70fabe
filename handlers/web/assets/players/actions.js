// Blocking and reporting a player, from a game, a challenge or their profile.
import { api, everyPage, useLoad } from "../lib/api.js";
import { Button, confirm, Form, Loaded } from "../lib/controls.js";
import { toast } from "../lib/feedback.js";
import { useSession } from "../lib/session.js";
import { t } from "../lib/text.js";
import { h, useState } from "../lib/view.js";

/**
 * @typedef {object} Props
 * @property {Schemas["PlayerSummary"]} player
 * @property {string} [gameId] a game between the two, whose messages go with a report
 * @property {() => unknown} [onChange] called after a block or an unblock
 */

/** Folded away until it is wanted, and absent for a visitor or for oneself. @param {Props} props */
export function PlayerActions(props) {
  const { id, name } = props.player;
  const me = useSession().player;
  const [opened, setOpened] = useState(false);
  if (!me || me.id === id) return null;
  return h(
    "details",
    { key: id, class: "player-actions", onToggle: () => setOpened(true) },
    h("summary", null, t("report.summary", { name })),
    opened && h("div", { class: "stack" }, h(Block, props), h(Report, props)),
  );
}

/** @param {Props} props */
function Block({ player: { id, name }, onChange }) {
  const load = useLoad(async () => {
    const blocks = await everyPage((query) => api("get", "/v1/me/blocks", { query }));
    return blocks.some((blocked) => blocked.id === id);
  });

  /** @param {"put" | "delete"} method */
  async function change(method) {
    await api(method, "/v1/me/blocks/{player}", { id });
    await load.reload();
    toast(t(method === "put" ? "report.block.done" : "report.block.undone", { name }));
    onChange?.();
  }

  async function block() {
    const agreed = await confirm({
      title: t("report.block.question", { name }),
      body: t("report.block.consequence"),
      confirmLabel: t("report.block.button"),
      cancelLabel: t("report.block.no"),
    });
    if (agreed) await change("put");
  }

  return h(Loaded, { load }, (/** @type {boolean} */ blocked) =>
    h(
      "div",
      { class: "row" },
      h("p", { class: "small" }, t(blocked ? "report.block.standing" : "report.block.about", { name })),
      h(
        Button,
        { guarded: true, onPress: blocked ? () => change("delete") : block },
        t(blocked ? "report.block.undo" : "report.block.button"),
      ),
    ),
  );
}

/** @param {Props} props */
function Report({ player: { id, name }, gameId }) {
  const [text, setText] = useState("");
  const [sent, setSent] = useState(false);

  async function send() {
    await api("post", "/v1/reports", { body: { player: id, game_id: gameId, text } });
    setSent(true);
  }

  const form = h(
    Form,
    { class: "stack", onSubmit: send },
    h(
      "label",
      { class: "field" },
      t("report.label"),
      h("textarea", {
        rows: 3,
        required: true,
        maxLength: 2000,
        value: text,
        onInput: (/** @type {EventAt<HTMLTextAreaElement>} */ event) => setText(event.currentTarget.value),
      }),
    ),
    h(
      "div",
      { class: "row" },
      h("p", { class: "muted small" }, t(gameId ? "report.aboutGame" : "report.about", { name })),
      h(Button, null, t("report.send")),
    ),
  );
  return [!sent && form, h("p", { class: "notice small", role: "status" }, sent && t("report.sent"))];
}
