// Calls the API. Every request is safe to repeat, so a bad connection only makes it slower.
import { showConnection, toast } from "./feedback.js";
import { setToken, token } from "./session.js";
import { noteServerDate } from "./time.js";

const attemptTimeout = 12_000;
const usualAttempts = 5;
const longestPause = 5000;

/** A refusal by the server. */
export class ApiError extends Error {
  /** @param {Schemas["Problem"]} problem */
  constructor(problem) {
    super(problem.detail);
    this.problem = problem;
  }
}

/** @param {number} milliseconds */
export const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

/** @returns {Record<string, string>} */
export const authorization = () => (token() ? { Authorization: `Bearer ${token()}` } : {});

// randomUUID is missing on plain HTTP.
const newKey = () => crypto.getRandomValues(new Uint32Array(6)).join("-");

/**
 * @template {ApiPath} P
 * @template {ApiMethod} M
 * @param {M} method
 * @param {P} path as in the spec, with {id}
 * @param {object} [options]
 * @param {string} [options.id]
 * @param {RequestQuery<Operation<P, M>>} [options.query]
 * @param {RequestBody<Operation<P, M>>} [options.body]
 * @param {boolean} [options.patient] keep trying for as long as the server is away
 * @param {number} [options.timeout] for one attempt, in milliseconds
 * @returns {Promise<Success<Operation<P, M>>>}
 */
export async function api(method, path, { id = "", query, body, patient = false, timeout = attemptTimeout } = {}) {
  const given = Object.entries(query ?? {}).filter(([, value]) => value !== undefined);
  const search = new URLSearchParams(given.map(([name, value]) => [name, String(value)])).toString();
  const url = path.replace("{id}", encodeURIComponent(id)) + (search && `?${search}`);
  const sent = token();
  const headers = { ...authorization(), ...(method === "post" && { "Idempotency-Key": newKey() }) };
  const request = { method: method.toUpperCase(), headers, body: body && JSON.stringify(body) };

  const { status, answer } = await send(url, request, patient ? Infinity : usualAttempts, timeout);
  if (status === 401 && sent && sent === token()) {
    setToken(null);
    toast("This browser has been signed out. To get your games back, sign in again under Settings.");
    if (method === "get") return api(method, path, { id, query, patient, timeout });
  }
  if (status >= 400) throw new ApiError(answer);
  if (answer?.token && !token()) setToken(answer.token); // a guest was made
  return answer;
}

/**
 * @param {string} url
 * @param {RequestInit} request
 * @param {number} attempts
 * @param {number} timeout
 * @returns {Promise<{status: number, answer: any}>}
 */
async function send(url, request, attempts, timeout) {
  for (let attempt = 1; ; attempt++) {
    let wait = Math.min(250 * 2 ** attempt, longestPause);
    try {
      const sentAt = Date.now();
      // A cached answer would carry an old Date.
      const response = await fetch(url, { ...request, cache: "no-store", signal: AbortSignal.timeout(timeout) });
      const text = await response.text();
      const answer = text ? JSON.parse(text) : undefined; // a proxy's error page fails here
      if (!response.ok && !answer?.code) throw new Error("not the server’s answer");
      noteServerDate(response.headers.get("Date"), sentAt);
      showConnection(true);
      const retryAfter = 1000 * Number(response.headers.get("Retry-After"));
      if (!retryAfter || retryAfter > longestPause || attempt >= attempts) return { status: response.status, answer };
      wait = retryAfter;
    } catch {
      showConnection(attempt === 1 || attempt >= attempts);
      if (attempt >= attempts) throw new Error("The server can’t be reached. Check your connection and try again.");
    }
    await pause(wait);
  }
}

/**
 * Follows a list to its end.
 * @template Item
 * @param {(query: {limit: number, cursor?: string}) => Promise<{items: Item[], next?: string}>} page
 */
export async function everyPage(page) {
  let { items, next } = await page({ limit: 200 });
  while (next) {
    const more = await page({ limit: 200, cursor: next });
    items = items.concat(more.items);
    next = more.next;
  }
  return items;
}
