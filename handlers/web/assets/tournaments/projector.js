// A tournament on one screen, in large type and without anybody's controls.
import { Button } from "../lib/controls.js";
import { t } from "../lib/text.js";
import { h, useEffect, useRef } from "../lib/view.js";
import { Heading, Poster } from "./about.js";
import { Rounds } from "./rounds.js";
import { Standings } from "./standings.js";

const pageTime = 8000;

/**
 * A card that turns its own pages if it holds more than fits. A click or the keyboard's focus stops it.
 * @param {{label: string, children?: import("../lib/view.js").Children}} props
 */
function Turning({ label, children }) {
  const ref = useRef(/** @type {HTMLElement | null} */ (null));
  useEffect(() => {
    const timer = setInterval(() => {
      const card = ref.current;
      if (!card || card.contains(document.activeElement)) return;
      const { scrollTop, clientHeight, scrollHeight } = card;
      card.scrollTop = scrollTop + clientHeight >= scrollHeight - 1 ? 0 : scrollTop + 0.8 * clientHeight;
    }, pageTime);
    return () => clearInterval(timer);
  }, []);
  return h("section", { ref, class: "card turning", "aria-label": label, tabIndex: 0 }, children);
}

/** @param {import("./follow.js").Shown & {leave: () => void}} props */
export function Projector({ leave, ...shown }) {
  const passive = { ...shown, passive: true };
  return h(
    "div",
    { class: "tournament projector" },
    h(
      "header",
      null,
      h(Heading, shown),
      h(Button, { class: "quiet", onPress: leave }, t("tournaments.view.leaveProjector")),
    ),
    h(Turning, { label: t("tournaments.view.standings") }, h(Standings, passive)),
    h(
      "div",
      { class: "projector-side" },
      shown.tournament.started_at && h(Turning, { label: t("tournaments.view.matches") }, h(Rounds, passive)),
      h(Poster, shown),
    ),
  );
}
