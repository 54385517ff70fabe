// The number on the installed app's icon: how many games await the player.
import { onSessionChange } from "./session.js";
import { closeNotices } from "./worker.js";

const answers = ["move", "join", "start", "accept-draw", "accept-takeback"];

/** @type {Set<string> | undefined} */
let awaiting;
/** @type {Game | undefined} It changes more often than the list is read. */
let onShow;

/** @param {number} count */
const setBadge = (count) => navigator.setAppBadge?.(count).catch(() => {});

/** @param {Game} game */
export const awaitsMe = (game) => answers.some((action) => game.your_actions?.includes(action));

function update() {
  if (!awaiting) return;
  if (onShow) awaiting[awaitsMe(onShow) ? "add" : "delete"](onShow.id);
  setBadge(awaiting.size);
}

/** @param {Game[]} games all that await the player */
export function countAwaiting(games) {
  awaiting = new Set(games.map(({ id }) => id));
  update();
}

/** @param {Game | undefined} game the one on show */
export function countShown(game) {
  onShow = game;
  update();
}

onSessionChange(() => {
  [awaiting, onShow] = [undefined, undefined];
  setBadge(0);
  closeNotices(() => true);
});
