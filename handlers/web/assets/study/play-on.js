// Starts a game from the position on show.
import { ClockChoice, usualClock } from "../home/clock-choice.js";
import { LevelChoice, possibleLevels } from "../home/level-choice.js";
import { api } from "../lib/api.js";
import { Button } from "../lib/controls.js";
import { go } from "../lib/navigation.js";
import { t } from "../lib/text.js";
import { isLive } from "../lib/time.js";
import { h, useState } from "../lib/view.js";
import { SideChoice } from "../room/controls.js";

/**
 * @param {object} props
 * @param {import("./lines.js").Study} props.study
 * @param {Side} props.turn
 * @param {Schemas["Replay"]} [props.ruling] what the server says of the position, once it has
 */
export function PlayOn({ study: { variant, rules, start, ply }, turn, ruling }) {
  const [side, setSide] = useState(/** @type {Schemas["SideChoice"] | undefined} */ (undefined));
  const [clock, setClock] = useState(usualClock);
  const [chosenLevel, setLevel] = useState("medium");
  const [busy, setBusy] = useState(false);
  const levels = possibleLevels(variant, rules);
  const level = levels.includes(chosenLevel) ? chosenLevel : levels.at(-1);

  /** @param {{computer?: string, auto_start?: boolean}} opponent */
  async function create(opponent) {
    const body = {
      variant: variant.id,
      rules,
      setup: variant.setup,
      position: ply ? ruling?.position : start,
      side: side ?? turn,
      ...clock,
      ...opponent,
    };
    setBusy(true);
    const game = await api("post", "/v1/games", { body }).finally(() => setBusy(false));
    go(`/g/${game.id}`);
  }

  const disabled = busy || !ruling?.legal_moves.length;
  return h(
    "details",
    { class: "card study-fold" },
    h("summary", null, t("study.play.title")),
    h(
      "div",
      { class: "stack" },
      ruling?.result && h("p", { class: "muted small" }, t("home.position.over")),
      h(SideChoice, { side: side ?? turn, choose: setSide }),
      h(ClockChoice, { clock, change: setClock }),
      h(
        "div",
        { class: "play-computer" },
        h(Button, { disabled, onPress: () => create({ computer: level }) }, t("home.card.playComputer")),
        h(LevelChoice, { variant, possible: levels, level, change: setLevel }),
      ),
      h(Button, { disabled, onPress: () => create({ auto_start: !isLive(clock) }) }, t("home.card.playFriend")),
    ),
  );
}
