// Changes whom this browser plays as, and never drops a way back in without saying so.
import { api, finishFirstChanges } from "../lib/api.js";
import { confirm } from "../lib/controls.js";
import { signIn, token } from "../lib/session.js";
import { storageBlocked } from "../lib/storage.js";
import { t } from "../lib/text.js";
import { h } from "../lib/view.js";
import { browserName } from "./browser-name.js";
import { nullIf } from "./parts.js";
import { linkLabel, listTokens, waysBack } from "./ways-back.js";

export const currentPlayer = async () => (token() ? api("get", "/v1/me").catch(nullIf("unauthenticated")) : null);

/**
 * Null if the token doesn't work.
 * @param {string} candidate
 */
export const ownerOf = async (candidate) =>
  /^[!-~]+$/.test(candidate) ? api("get", "/v1/me", { as: candidate }).catch(nullIf("unauthenticated")) : null;

/**
 * Signs in with a token, unless that would cost something and the user says no.
 * @param {Schemas["Player"]} player its owner
 * @param {string} candidate
 * @param {() => void} onAgreed called before the screen is redrawn for the new player
 */
export async function become(player, candidate, onAgreed) {
  await finishFirstChanges();
  const shown = token();
  const current = await currentPlayer().catch(nullIf("banned"));
  const banned = !current && Boolean(shown) && token() === shown; // a token that doesn't work has been dropped by now
  const offered = (await listTokens(candidate))?.find((each) => each.current);
  const same = current?.id === player.id;
  const hasFullAccess = same && Boolean(await listTokens());
  const link = offered?.label === linkLabel ? offered : undefined;
  if (candidate === shown || (link && hasFullAccess)) return onAgreed();

  if (current && (!same || (hasFullAccess && !offered)) && !(await agrees(current, player))) return;
  if (banned && !(await agreesDespiteBan(player))) return;
  if (token() && token() !== shown) throw new Error(t("common.playerChanged"));

  // A link is exchanged for a token that names this browser, so that any link still listed is unused.
  // A browser that can't keep that token leaves the link working.
  const exchange = link && !storageBlocked;
  const body = { label: browserName(navigator.userAgent), scope: /** @type {const} */ ("full") };
  const own = exchange && (await api("post", "/v1/me/tokens", { body, as: candidate }).catch(nullIf("limit-reached")));
  onAgreed();
  signIn(own?.token ?? candidate);
  if (own) await api("delete", "/v1/me/tokens/{id}", { id: link.id }).catch(nullIf("not-found"));
}

/** @param {Schemas["Player"]} next */
const agreesDespiteBan = (next) =>
  confirm({
    title: t("settings.switch.title", { next: next.name }),
    body: t("settings.switch.banned"),
    confirmLabel: t("settings.switch.confirm"),
    cancelLabel: t("settings.switch.keepBanned"),
  });

/** @param {Schemas["Player"]} current @param {Schemas["Player"]} next */
async function agrees(current, next) {
  const left = await waysBack(current.name);
  if (current.id === next.id) {
    return confirm({
      title: t("settings.lessAccess.title"),
      body: [h("p", null, t("settings.lessAccess.body")), left],
      confirmLabel: t("settings.lessAccess.confirm"),
      cancelLabel: t("settings.lessAccess.cancel"),
    });
  }
  const names = { current: current.name, next: next.name };
  return confirm({
    title: t("settings.switch.title", names),
    body: [h("p", null, t("settings.switch.body", names)), left],
    confirmLabel: t("settings.switch.confirm"),
    cancelLabel: t("settings.switch.cancel", names),
  });
}
