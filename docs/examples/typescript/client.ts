// A typed client whose requests survive a bad connection.
import { setTimeout as pause } from "node:timers/promises";
import createClient from "openapi-fetch";
import type { components, paths } from "./api.gen.js";

export type Game = components["schemas"]["Game"];
type Problem = components["schemas"]["Problem"];

const attempts = 6;
const attemptTimeout = 40_000; // longer than a wait's 30 seconds

/** Every attempt carries the same key, so a POST whose answer was lost doesn't act twice. */
async function fetchWithRetries(request: Request): Promise<Response> {
  if (request.method === "POST") request.headers.set("Idempotency-Key", crypto.randomUUID());
  for (let attempt = 1; ; attempt++) {
    let wait = 250 * 2 ** attempt * (0.5 + Math.random());
    try {
      const response = await fetch(request.clone(), { signal: AbortSignal.timeout(attemptTimeout) });
      await response.clone().arrayBuffer(); // the connection may also break inside the body
      if ((response.status !== 429 && response.status < 500) || attempt === attempts) return response;
      wait = 1000 * Number(response.headers.get("Retry-After")) || wait;
    } catch (error) {
      if (attempt === attempts) throw error;
    }
    await pause(wait);
  }
}

/** Without a token, creating or joining a game makes a guest. */
export function connect(token?: string) {
  return createClient<paths>({
    baseUrl: process.env.TIGERGOAT_URL || "http://localhost:8080",
    headers: token ? { Authorization: `Bearer ${token}` } : {},
    fetch: fetchWithRetries,
  });
}

/** Returns an answer's body, or throws the server's explanation. */
export function must<T>({ data, error, response }: { data?: T; error?: Problem; response: Response }): T {
  if (data === undefined) throw new Error(error?.detail ?? `HTTP ${response.status}`, { cause: error });
  return data;
}
