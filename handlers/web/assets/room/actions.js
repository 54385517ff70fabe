// What can be done in a waiting room.
import { ApiError, api } from "../lib/api.js";
import { confirm } from "../lib/controls.js";
import { toast } from "../lib/feedback.js";
import { problemText, t } from "../lib/text.js";
import { useRef, useState } from "../lib/view.js";

/**
 * @param {Game} game as it is shown
 * @param {(game: Game) => void} accept is given the answer to every action
 */
export function useRoomActions(game, accept) {
  const { id } = game;
  const [chosenSide, setChosenSide] = useState(/** @type {Schemas["SideChoice"] | undefined} */ (undefined));
  // Arrow keys choose faster than the server answers, so changes of side go one after another.
  const own = useRef({ changes: Promise.resolve(true), versions: new Set() }).current;

  /** @param {Promise<Game>} request */
  async function send(request) {
    try {
      const answer = await request;
      accept(answer);
      return answer;
    } catch (error) {
      const outdated = error instanceof ApiError && error.problem.status === 409;
      if (outdated) accept(await api("get", "/v1/games/{id}", { id }));
      throw error;
    }
  }

  /** The version on show, carried past the player's own changes but past nobody else's. */
  function seenVersion() {
    let { version } = game;
    while (own.versions.has(version + 1)) version++;
    return version;
  }

  /** @param {Schemas["SideChoice"]} side */
  function chooseSide(side) {
    setChosenSide(side);
    const changes = own.changes.then(async () => {
      try {
        own.versions.add((await send(api("patch", "/v1/games/{id}", { id, body: { side } }))).version);
        return true;
      } catch (error) {
        toast(problemText(error));
        return false;
      } finally {
        if (own.changes === changes) {
          own.changes = Promise.resolve(true);
          setChosenSide(undefined);
        }
      }
    });
    own.changes = changes;
  }

  async function start() {
    if (await own.changes) await send(api("post", "/v1/games/{id}/start", { id, body: { version: seenVersion() } }));
  }

  /**
   * The version is the one from before any question: leaving a game that started meanwhile would resign it.
   * @param {string} [reason] for declining a challenge
   */
  async function leave(reason) {
    await own.changes;
    await send(api("post", "/v1/games/{id}/leave", { id, body: { reason, version: seenVersion() } }));
  }

  async function cancel() {
    const agreed = await confirm({
      title: t("room.cancel.question"),
      body: t("room.cancel.consequence"),
      confirmLabel: t("room.cancel.yes"),
      cancelLabel: t("room.cancel.no"),
    });
    if (agreed) await leave();
  }

  /** @param {{invite?: string, name?: string}} body */
  async function join(body) {
    await send(api("post", "/v1/games/{id}/join", { id, body: { ...body, version: game.version } }));
    history.replaceState(null, "", location.pathname);
  }

  return { side: chosenSide ?? game.players[0].side ?? "random", chooseSide, start, leave, cancel, join };
}
