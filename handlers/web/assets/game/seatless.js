// For someone without a seat in a game that has begun, who may have expected one.
import { Button } from "../lib/controls.js";
import { token } from "../lib/session.js";
import { rich, t } from "../lib/text.js";
import { h } from "../lib/view.js";
import { namesOf } from "./status.js";

/** A link in a mail often opens in a browser that the player has never used. @param {{game: Game}} props */
export function SignInOffer({ game }) {
  if (token() || game.your_side) return null;
  const link = h("a", { href: `/sign-in?next=/g/${game.id}` }, t("game.signIn.link"));
  return h("p", { class: "sign-in-offer small" }, rich("game.signIn.offer", { link }));
}

/** @param {{game: Game, watch: () => void}} props */
export const UsedInvite = ({ game, watch }) =>
  h(
    "section",
    { class: "card narrow stack" },
    h("h1", null, t("game.usedInvite.heading")),
    h(
      "p",
      null,
      t(game.status === "active" ? "game.usedInvite.begun" : "game.usedInvite.over", { names: namesOf(game) }),
    ),
    h(
      "div",
      { class: "row" },
      h(Button, { class: "primary", guarded: true, onPress: watch }, t("game.usedInvite.watch")),
      h("a", { class: "button", href: "/" }, t("game.usedInvite.newGame")),
    ),
    h(SignInOffer, { game }),
  );
