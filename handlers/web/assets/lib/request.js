// One request, sent again until the server answers it. Screens use api.js.

import { showConnection } from "./feedback.js";
import { readAnswer } from "./names.js";
import { t } from "./text.js";
import { noteServerDate } from "./time.js";

const longestPause = 5000;
const longestRateLimit = 60_000; // a longer wait comes from a quota, which a repeat of a done change never meets

/**
 * @typedef {object} Request
 * @property {string} method
 * @property {string} url
 * @property {string | null} token
 * @property {string} [body]
 * @property {string} [key] its Idempotency-Key
 * @property {number} [timeout] for one attempt, in milliseconds
 */

/** @typedef {{status: number, answer: any, inDoubt: boolean}} Outcome `inDoubt`: an earlier attempt may have worked */

/** A refusal by the server. */
export class ApiError extends Error {
  /** @param {Schemas["Problem"]} problem */
  constructor(problem) {
    super(problem.detail);
    this.problem = problem;
  }
}

// randomUUID is missing on plain HTTP.
export const newKey = () => crypto.getRandomValues(new Uint32Array(6)).join("-");

/** @param {string} path as in the spec @param {string} id fills its parameter @param {unknown} [query] */
export function urlOf(path, id = "", query = {}) {
  const given = Object.entries(Object(query)).filter(([, value]) => value !== undefined);
  const search = new URLSearchParams(given.map(([name, value]) => [name, String(value)])).toString();
  return path.replace(/\{\w+\}/, encodeURIComponent(id)) + (search && `?${search}`);
}

/** @param {number} milliseconds */
export const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

/**
 * @param {Request} request
 * @param {object} [options]
 * @param {number} [options.attempts]
 * @param {boolean} [options.inDoubt] it may have been sent before
 * @param {() => void} [options.beforeAttempt] throws to give up
 * @returns {Promise<Outcome>}
 */
export async function send(request, { attempts = 5, inDoubt = false, beforeAttempt } = {}) {
  for (let attempt = 1; ; attempt++) {
    beforeAttempt?.();
    const { status, reply } = await sendOnce(request).catch(() => ({ status: 0, reply: undefined }));
    // What a proxy refuses outright, it would refuse for ever.
    const turnedAway = !reply && !inDoubt && status >= 400 && status < 500 && status !== 408 && status !== 429;
    const last = attempt >= attempts || turnedAway;
    showConnection(Boolean(reply) || attempt === 1 || last);
    if (!reply && last) throw new Error(t("common.unreachable"));

    // 503 doesn't say whether a change was stored, and 429 says nothing about an earlier attempt.
    const mustKnow = request.key && attempts === Infinity;
    const unknown = !reply || (mustKnow && status === 503);
    const longestWait = mustKnow && inDoubt ? longestRateLimit : longestPause;
    if (reply && !unknown && (last || !reply.wait || reply.wait > longestWait))
      return { status, answer: reply.answer, inDoubt };
    if (unknown) inDoubt = true;
    await pause(reply?.wait || Math.min(250 * 2 ** attempt, longestPause));
  }
}

/**
 * There is a `reply` only if the answer is the server's own, which a proxy's error page is not.
 * @param {Request} request
 */
async function sendOnce({ method, url, token, body, key, timeout = 12_000 }) {
  const headers = { ...(token && { Authorization: `Bearer ${token}` }), ...(key && { "Idempotency-Key": key }) };
  const sentAt = Date.now();
  // A cached answer would carry an old Date.
  const response = await fetch(url, { method, headers, body, cache: "no-store", signal: AbortSignal.timeout(timeout) });
  const text = await response.text();
  const { ok, status } = response;
  if (!ok && !response.headers.get("Content-Type")?.startsWith("application/problem+json")) return { status };
  const answer = text ? readAnswer(text) : undefined;
  noteServerDate(response.headers.get("Date"), sentAt);
  return { status, reply: { answer, wait: 1000 * Number(response.headers.get("Retry-After")) } };
}
