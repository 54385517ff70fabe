// Calls the operator's routes. It does not use the player's `api`, which stores each change with its token for other tabs.
import { ApiError, newKey, send, urlOf } from "../lib/request.js";
import { t } from "../lib/text.js";
import { useLayoutEffect, useState } from "../lib/view.js";

const storageKey = "tigergoat.admin-token";

/** @returns {Record<string, string | undefined>} */
function tabStorage() {
  try {
    return sessionStorage;
  } catch {
    return {}; // where storage is blocked, the token lasts until a reload
  }
}

let session = { token: tabStorage()[storageKey] ?? "", refused: false };
let redraw = () => {};

/** @param {string} token @param {boolean} refused */
function setToken(token, refused = false) {
  session = { token, refused };
  if (token) tabStorage()[storageKey] = token;
  else delete tabStorage()[storageKey];
  redraw();
}

/** `refused` says that the server has stopped taking the token which this tab had. */
export function useOperator() {
  const [, setDrawn] = useState({});
  useLayoutEffect(() => {
    redraw = () => setDrawn({});
  }, []);
  return { signedIn: Boolean(session.token), refused: session.refused };
}

/** @param {number} status */
const refusesToken = (status) => status === 401 || status === 403;

/** Keeps a token, if the server takes it. @param {string} token */
export async function signIn(token) {
  if (!/^[!-~]+$/.test(token)) throw new Error(t("admin.signIn.wrong")); // no header could carry it
  const { status, answer } = await send({ method: "GET", url: "/v1/admin/log?limit=1", token }, { attempts: 1 });
  if (status === 404) throw new Error(t("admin.signIn.off"));
  if (refusesToken(status)) throw new Error(t("admin.signIn.wrong"));
  if (status >= 400) throw new ApiError(answer);
  setToken(token);
}

export const signOut = () => setToken("");

/** @type {Map<string, string>} The keys of changes whose outcome is unknown, so that a second try is not a second change. */
const keys = new Map();

/**
 * @template {ApiPath} P
 * @template {"get" | "post"} M
 * @param {M} method
 * @param {P} path
 * @param {{id?: string, query?: RequestQuery<Operation<P, M>>, body?: RequestBody<Operation<P, M>>}} [options]
 * @returns {Promise<Success<Operation<P, M>>>}
 */
export async function adminApi(method, path, { id, query, body } = {}) {
  const { token } = session;
  const request = {
    method: method.toUpperCase(),
    url: urlOf(path, id, query),
    token,
    body: body && JSON.stringify(body),
  };
  const change = JSON.stringify(request);
  if (method === "post" && !keys.has(change)) keys.set(change, newKey());
  const { status, answer } = await send({ ...request, key: keys.get(change) });
  if (status < 500 && status !== 429) keys.delete(change);
  if (refusesToken(status) && token === session.token) setToken("", true);
  if (status >= 400) throw new ApiError(answer);
  if (method === "post") for (const reload of onShow) reload();
  return answer;
}

/** @type {Set<() => unknown>} */
const onShow = new Set();

/** Loads again after each change, as most show in several places. @param {{reload: () => unknown}} load */
export function useChanges({ reload }) {
  useLayoutEffect(() => {
    onShow.add(reload);
    return () => onShow.delete(reload);
  }, [reload]);
}
