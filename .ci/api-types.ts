// Never run. It fails the type check if api() ever stops catching these mistakes.
import { api } from "../handlers/web/assets/lib/api.js";

const game = await api("post", "/v1/games", { body: { variant: "bagh-chal" } });
game.ply satisfies number;

// @ts-expect-error: no such field in the answer
game.plies;
// @ts-expect-error: no such field in the body
await api("post", "/v1/games/{id}/moves", { body: { move: "c3", plies: 0 } });
// @ts-expect-error: a field of the wrong type
await api("post", "/v1/games/{id}/moves", { body: { move: "c3", ply: "0" } });
// @ts-expect-error: a required field is missing
await api("post", "/v1/games/{id}/moves", { body: { ply: 0 } });
// @ts-expect-error: no such parameter
await api("get", "/v1/me/games", { query: { whose: "mine" } });
// @ts-expect-error: no such route
await api("get", "/v1/game");
// @ts-expect-error: no such method on this route
(await api("put", "/v1/games")).id;
