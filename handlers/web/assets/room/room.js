// The waiting room. Its controls are made once, so a live update never takes away focus or a half-typed name.
import { ApiError, api } from "../lib/api.js";
import { fill, h, sentence } from "../lib/dom.js";
import { action, announce, ask, toast } from "../lib/feedback.js";
import { token } from "../lib/session.js";
import { shareLink } from "../lib/share.js";
import { clockInWords } from "../lib/words.js";
import { nameField, sideChoice } from "./controls.js";
import { standingIn, standingInWords } from "./standing.js";
import { seats, terms } from "./terms.js";

/**
 * @param {Variant} variant
 * @param {(game: Game) => void} accept is given the answer to every action
 */
export function createRoom(variant, accept) {
  // Remembered after it has left the address, for someone who leaves and joins again.
  const invite = location.hash.slice(1);
  /** @type {Game} */
  let game;
  let sharedUrl = "";
  let shownTerms = "";
  let sideChanges = Promise.resolve();

  /** @param {Promise<Game>} request */
  async function send(request) {
    try {
      accept(await request);
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      if (error.problem.code === "bad-invite")
        throw new Error("This invite doesn’t work. Ask your friend to send the whole link again.");
      if (error.problem.status !== 409 || error.problem.code === "limit-reached") throw error;
      accept(await api("get", "/v1/games/{id}", { id: game.id }));
      throw new Error("The game changed just now. Have another look.");
    }
  }

  async function join() {
    const body = { invite: (!game.listed && invite) || undefined, name: name.read(), version: game.version };
    await send(api("post", "/v1/games/{id}/join", { id: game.id, body }));
    history.replaceState(null, "", location.pathname);
  }

  const start = () => send(api("post", "/v1/games/{id}/start", { id: game.id, body: { version: game.version } }));

  async function leave() {
    // The version from before the question: leaving a game that started meanwhile would resign it.
    const { id, version } = game;
    if (
      standingIn(game, invite) === "creator" &&
      !(await ask("Cancel this game? Nobody will be able to join it.", "Cancel the game"))
    )
      return;
    await send(api("post", "/v1/games/{id}/leave", { id, body: { version } }));
  }

  /** Arrow keys choose faster than the server answers, so changes go one after another. @param {Schemas["SideChoice"]} side */
  function changeSide(side) {
    sideChanges = sideChanges
      .then(() => send(api("patch", "/v1/games/{id}", { id: game.id, body: { side } })))
      .catch((error) => {
        toast(sentence(error));
        show(game);
      });
  }

  // On a phone the full terms are below the Join button.
  const gist = h("p", { class: "eyebrow" });
  const heading = h("h1", { tabindex: -1 });
  const lead = h("p", { class: "muted" });
  const link = h("div");
  const seatList = h("ul", { class: "plain-list room-seats", "aria-label": "Players" });
  const sides = sideChoice("Your side", "random", changeSide);
  const name = nameField();
  const joinButton = h("button", { class: "primary large" });
  const joinForm = h("form", { class: "stack", onsubmit: action(join) }, name.element, joinButton);
  const startButton = h("button", { class: "primary large", onclick: action(start) }, "Start the game");
  const leaveButton = h("button", { class: "quiet", onclick: action(leave) });
  const homeLink = h("a", { class: "button", href: "/" }, "Start a new game");
  const about = h("section", { class: "card stack", "aria-label": "Board, rules and clock" });
  const main = h(
    "section",
    { class: "card stack" },
    h("header", {}, gist, heading),
    lead,
    link,
    startButton,
    seatList,
    joinForm,
    sides,
    leaveButton,
    homeLink,
  );

  /** @param {Game} next */
  function show(next) {
    game = next;
    const focused = document.activeElement;
    const standing = standingIn(game, invite);
    const can = (/** @type {string} */ what) => Boolean(game.your_actions?.includes(what));

    const [title, line] = standingInWords(game, standing);
    if (heading.textContent && heading.textContent !== title) announce(`${title}. ${line}`);
    heading.textContent = title;
    lead.textContent = line;
    gist.textContent = `${variant.name} · ${clockInWords(game)}${game.start_position ? " · From a set position" : ""}`;

    const url = game.invite_url ?? "";
    if (url !== sharedUrl) fill(link, url && shareLink(url, "Invite link"));
    sharedUrl = url;
    link.hidden = !url;

    fill(seatList, seats(game, standing));
    seatList.hidden = standing === "cancelled";
    sides.hidden = !can("edit");
    for (const radio of sides.querySelectorAll("input"))
      radio.checked = radio.value === (game.players[0].side ?? "random");

    joinForm.hidden = standing !== "invited" && standing !== "challenged";
    name.element.hidden = Boolean(token());
    joinButton.textContent = standing === "challenged" ? "Accept" : "Join the game";
    startButton.hidden = !can("start");
    leaveButton.hidden = !can("leave");
    leaveButton.textContent =
      standing === "creator" ? "Cancel this game" : standing === "challenged" ? "Decline" : "Leave";
    homeLink.hidden = can("leave") || !joinForm.hidden;
    homeLink.classList.toggle("primary", standing === "cancelled");

    const current = JSON.stringify([
      game.rules,
      game.turn_time,
      game.time_bank,
      game.vacation,
      game.position,
      game.expires_at,
    ]);
    if (current !== shownTerms) fill(about, terms(variant, game));
    shownTerms = current;

    if (main.contains(focused) && focused?.closest("[hidden]")) heading.focus();
  }

  return { element: h("div", { class: "room" }, main, about), show };
}
