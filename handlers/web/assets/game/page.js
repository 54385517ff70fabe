// A game's page: keeps the game current, and shows the waiting room or the table.

import { ApiError, api, finishFirstChanges, onResumed, pause, useLoad } from "../lib/api.js";
import { countShown } from "../lib/badge.js";
import { carriedGame } from "../lib/carried-game.js";
import { Loaded } from "../lib/controls.js";
import { announce } from "../lib/feedback.js";
import { shownGameId } from "../lib/navigation.js";
import { pendingChanges } from "../lib/outbox.js";
import { briefWait, byId, forgetSeen, lastSeen, noteSeen, variantsSeen } from "../lib/seen.js";
import { token, useSession } from "../lib/session.js";
import { withSetup } from "../lib/setup.js";
import { t } from "../lib/text.js";
import { loadVariants } from "../lib/variants.js";
import { h, useEffect, useLayoutEffect, useMemo, useRef, useState } from "../lib/view.js";
import { closeNotices, openedByWorker } from "../lib/worker.js";
import { PlayerActions } from "../players/actions.js";
import { Room } from "../room/room.js";
import { DeadEnd } from "../shell/dead-end.js";
import { LastSeen } from "../shell/last-seen.js";
import { follow, oneAtATime } from "./live.js";
import { Messages } from "./messages.js";
import { UsedInvite } from "./seatless.js";
import { hasStarted, may } from "./state.js";
import { news, tabTitle } from "./status.js";
import { GameTable } from "./table.js";

/** @typedef {{variant: Variant, first: Game, seenAt?: number}} Opening `seenAt` is the time of a stored copy */

const renameInterval = 10_000;

/** It is out of date once a screen has opened with it. */
let unopened = carriedGame;

/**
 * Reads a game, but not while a visitor's Join awaits its token: without that, their own seat looks like a stranger's.
 * @param {string} id
 * @returns {Promise<Game>}
 */
async function readGame(id, patient = false) {
  const reader = token();
  const game = await api("get", "/v1/games/{id}", { id, patient });
  if (!reader) await finishFirstChanges();
  return token() === reader ? game : readGame(id, patient);
}

/** @returns {Promise<Opening>} */
async function fetchOpening() {
  const [first, variants] = await Promise.all([readGame(shownGameId()), loadVariants()]);
  const variant = variants.find((each) => each.id === first.variant);
  if (!variant) throw new Error(t("game.unknownVariant"));
  return { variant, first };
}

/**
 * Opens with whatever spares a wait for the server. The table then looks at the game again, as it always does.
 * @returns {Promise<Opening>}
 */
async function open() {
  const id = shownGameId();
  const carried = unopened;
  unopened = undefined;
  const joining = !token() && pendingChanges().some((change) => !change.token); // see readGame
  if (joining) return fetchOpening();
  if (carried?.game.id === id && !token()) {
    noteSeen(byId([carried.game]));
    loadVariants().catch(() => {}); // for the next visit
    return { variant: carried.variant, first: carried.game };
  }

  const copy = lastSeen(id);
  const variant = [carriedGame?.variant, ...(variantsSeen() ?? [])].find(
    (each) => each && each.id === copy?.value.variant,
  );
  if (!copy || !variant) return fetchOpening();
  // It is the answer to the Join or the new game that led here.
  const justAnswered = copy.at > Math.max(performance.timeOrigin, Date.now() - 3000);
  if (justAnswered) return { variant, first: copy.value };
  if (!openedByWorker) return fetchOpening();
  const fallback = pause(briefWait()).then(() => ({ variant, first: copy.value, seenAt: copy.at }));
  return Promise.any([fetchOpening(), fallback]);
}

/** @param {unknown} error */
const isMissing = (error) => error instanceof ApiError && error.problem.status === 404;

const NoGame = () => h(DeadEnd, { title: t("shell.noGame.title"), text: t("shell.noGame.text") });

export function Screen() {
  const load = useLoad(open, []);
  if (isMissing(load.error)) return h(NoGame, null);
  return h(Loaded, { load, children: (/** @type {Opening} */ opening) => h(GamePage, opening) });
}

/** Follows a game. `looks` counts the looks at it, since messages and prepared replies leave its version alone. @param {Opening} opening */
function useGame({ variant, first, seenAt }) {
  const [game, setGame] = useState(first);
  const [looks, setLooks] = useState(0);
  const [copiedAt, setCopiedAt] = useState(seenAt);
  const [gone, setGone] = useState(false);
  const { accept, refresh } = useMemo(() => {
    let shown = first;
    /** @param {Game} next */
    function show(next) {
      const said = news(variant, shown, next);
      shown = next;
      setGame(next);
      setCopiedAt(undefined);
      if (said) announce(said);
    }
    /** Takes an answer, unless a newer one has overtaken it. @param {Game} next */
    function accept(next) {
      if (next.version >= shown.version) show(next);
    }
    const refresh = oneAtATime(async () => {
      const before = shown;
      const next = await readGame(first.id, true).catch((error) => {
        if (isMissing(error)) {
          forgetSeen(first.id);
          setGone(true);
        }
        throw error;
      });
      // An answer that nothing overtook is the truth even if it is older, as after a restore from a backup.
      if (shown === before) show(next);
      else accept(next);
      setLooks((count) => count + 1);
    });
    return { accept, refresh };
  }, []);

  useEffect(() => {
    const following = new AbortController();
    if (seenAt) refresh();
    follow(first.id, refresh, following.signal);
    return () => following.abort();
  }, []);
  useEffect(() => onResumed(refresh), []);

  useEffect(() => {
    if (copiedAt) return;
    countShown(game);
    if (!document.hidden) closeNotices((path) => path === location.pathname);
    return () => countShown(undefined);
  }, [game]);

  // A rename makes no event.
  const playing = may(game, "resign") || may(game, "leave");
  useEffect(() => {
    if (!playing) return;
    const timer = setInterval(() => document.hidden || readGame(first.id).then(accept, () => {}), renameInterval);
    return () => clearInterval(timer);
  }, [playing]);
  return { game, looks, accept, refresh, copiedAt, gone };
}

/**
 * Whom the viewer might report or block here: their opponent, or the creator of a room that they are looking into.
 * @param {Game} game
 * @param {string | undefined} me
 */
function counterpart(game, me) {
  const [creator, joiner = game.opponent] = game.players;
  if (game.computer) return;
  // A report can name only a game in which its subject has a seat.
  if (me === creator.id) return joiner && { player: joiner, gameId: game.players[1] && game.id };
  if (me === joiner?.id) return { player: creator, gameId: game.id };
  return game.status === "waiting" ? { player: creator } : undefined;
}

/** @param {Opening} opening */
function GamePage(opening) {
  const { copiedAt, gone, ...following } = useGame(opening);
  return gone ? h(NoGame, null) : [h(RoomOrTable, { opening, ...following }), h(LastSeen, { at: copiedAt })];
}

/** @param {{opening: Opening} & Omit<ReturnType<typeof useGame>, "copiedAt" | "gone">} props */
function RoomOrTable({ opening, game, looks, accept, refresh }) {
  // The setup can change while the game waits.
  const variant = useMemo(() => withSetup(opening.variant, game.setup), [JSON.stringify(game.setup)]);
  const { player } = useSession();
  const typing = useRef({ text: "", focused: false }).current;
  const [watching, setWatching] = useState(false);
  const started = hasStarted(game);

  useLayoutEffect(() => {
    document.title = tabTitle(variant, game);
  }, [game]);
  useLayoutEffect(() => {
    if (started !== (opening.first.status !== "waiting") && !typing.focused) scrollTo(0, 0);
  }, [started]);

  function watch() {
    history.replaceState(null, "", location.pathname);
    setWatching(true);
  }

  const me = game.players.find(({ side }) => side && side === game.your_side)?.id ?? player?.id;
  const messages = may(game, "message") && h(Messages, { game, me, looks, accept, typing });
  const other = counterpart(game, me);
  const playerActions = other && h(PlayerActions, { ...other, onChange: refresh });
  if (!started)
    return [h(Room, { variant, game, accept, playerActions }), h("div", { class: "room-messages narrow" }, messages)];
  const cameToJoin = location.hash || (opening.first.listed && !opening.first.players[1]);
  if (cameToJoin && !game.your_side && !watching) return h(UsedInvite, { game, watch });
  return h(GameTable, { variant, game, accept, refresh, looks, messages, playerActions });
}
