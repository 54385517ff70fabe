// The waiting room, and what is left of it once it is cancelled.
import { ApiError, api, useLoad } from "../lib/api.js";
import { carriedGame } from "../lib/carried-game.js";
import { Button, Form } from "../lib/controls.js";
import { announce } from "../lib/feedback.js";
import { eventInWords, useMissed } from "../lib/news.js";
import { token, useSession } from "../lib/session.js";
import { ShareLink } from "../lib/share.js";
import { problemText, t } from "../lib/text.js";
import { h, useEffect, useRef, useState } from "../lib/view.js";
import { clockInWords } from "../lib/words.js";
import { useRoomActions } from "./actions.js";
import { HandleNeeded, NameField, SideChoice } from "./controls.js";
import { Decline } from "./decline.js";
import { changeInWords, standingIn, standingInWords } from "./standing.js";
import { OwnRules, Seats, Terms } from "./terms.js";

/** @type {Record<string, string>} By game, once they have left the address, for someone who leaves and joins again. */
const invites = {};

/**
 * @param {object} props
 * @param {Variant} props.variant
 * @param {Game} props.game
 * @param {(game: Game) => void} props.accept
 * @param {import("../lib/view.js").Children} props.playerActions
 */
export function Room({ variant, game, accept, playerActions }) {
  const { id } = game;
  invites[id] = location.hash.slice(1) || invites[id] || "";
  const invite = game.listed ? "" : invites[id];
  const standing = standingIn(game, invite);
  const can = (/** @type {string} */ what) => game.your_actions?.includes(what);
  const { player } = useSession();
  const actions = useRoomActions(game, accept);
  const [name, setName] = useState("");
  const change = useChange(game);

  const unchecked = standing === "invited" && Boolean(invite);
  const check = useLoad(async () => unchecked && refusalOf(id, invite), [unchecked, invite]);
  const cancelled = standing === "cancelled";
  const refusal = check.value;
  const joinable = (standing === "invited" && !refusal) || standing === "challenged";

  const [title, line] = refusal
    ? [t("room.wrongInvite"), problemText(refusal)]
    : standingInWords(game, standing, { invite, me: player?.id });
  const firstTitle = useRef(title);
  useEffect(() => {
    if (firstTitle.current !== title) announce(t("room.announcement", { title, line }));
    firstTitle.current = "";
  }, [title]);

  // No tap can be on its way to a page that has only now come from elsewhere.
  const asArrived = carriedGame?.game.id === id && carriedGame.game.version === game.version;
  const joinForm = h(
    Form,
    {
      class: "stack",
      onSubmit: () => actions.join({ invite: invite || undefined, name: (!token() && name.trim()) || undefined }),
    },
    game.rated ? h(HandleNeeded, null) : h(NameField, { name, change: setName }),
    h(
      Button,
      { class: "primary large", guarded: !asArrived, meaning: game.version },
      t(standing === "challenged" ? "room.accept" : "room.join"),
    ),
  );
  // On a phone the full terms are below the Join button.
  const gist = [
    variant.name,
    clockInWords(game),
    game.setup && t("home.house.title"),
    game.start_position && t("home.setPosition"),
    game.rated && t("ratings.rated"),
    game.takebacks === false && !game.rated && t("home.lobby.noTakebacks"),
    game.public && !game.rated && t("home.lobby.public"),
  ];

  return h(
    "div",
    { class: "room" },
    h(
      "section",
      { class: "card stack" },
      h("header", null, h("p", { class: "eyebrow" }, gist.filter(Boolean).join(" · ")), h("h1", null, title)),
      h("p", { class: cancelled ? undefined : "muted" }, line),
      h("p", { class: "notice", role: "status" }, change),
      game.invite_url && !game.pair && h(ShareLink, { url: game.invite_url, label: t("room.inviteLink") }),
      can("start") &&
        h(
          Button,
          { class: "primary large", guarded: true, meaning: game.players[1]?.id, onPress: actions.start },
          t("room.start"),
        ),
      !cancelled && h(Seats, { game, standing: refusal ? "uninvited" : standing }),
      joinable && h(OwnRules, { variant, rules: game.rules, position: game.position, start: game.start_position }),
      joinable && joinForm, // without waiting for the check, as Join makes its own
      can("edit") && h(SideChoice, { side: actions.side, choose: actions.chooseSide }),
      standing === "creator" && h(Button, { class: "quiet", onPress: actions.cancel }, t("room.cancel.button")),
      standing === "joined" &&
        h(Button, { class: "quiet", guarded: true, onPress: () => actions.leave() }, t("room.leave")),
      standing === "challenged" && h(Decline, { game, decline: actions.leave }),
      !can("leave") &&
        !joinable &&
        h("a", { class: cancelled ? "button primary" : "button", href: "/" }, t("room.newGame")),
      playerActions,
    ),
    h(Terms, { variant, game }),
  );
}

/**
 * Why the invite won't work, if the fault is its own. A taken seat or a cancelled room shows in the game itself.
 * @param {string} id
 * @param {string} invite
 */
async function refusalOf(id, invite) {
  try {
    await api("post", "/v1/games/{id}/check-invite", { id, body: { invite } });
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    if (error.problem.code === "bad-invite") return error;
  }
}

/** What the other player did last, until the room changes again. @param {Game} game */
function useChange(game) {
  const last = useRef({ game, words: "" }).current;
  if (last.game.version !== game.version) Object.assign(last, { game, words: changeInWords(last.game, game) });
  const left = useMissed(game.id).findLast(({ type }) => type === "player.left");
  const stillFree = game.status === "waiting" && !game.players[1];
  return last.words || (left && stillFree ? eventInWords(left, game) : "");
}
