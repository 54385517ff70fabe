// Makes a study from an address, a game of this server or a file. The server plays each through first.

import { ApiError, api, everyPage } from "../lib/api.js";
import { newKey, send, urlOf } from "../lib/request.js";
import { token } from "../lib/session.js";
import { withSetup } from "../lib/setup.js";
import { t } from "../lib/text.js";
import { readAddress } from "./address.js";
import { replay } from "./answers.js";
import { aboutGame, recordOfGame } from "./file.js";
import { at, emptyStudy } from "./lines.js";

/** @import { About, Study } from "./lines.js" */

const uploadTimeout = 120_000;

/** @param {Variant[]} variants @param {Schemas["Replay"]} read @param {About} [about] @returns {Study} */
export function studyOf(variants, { variant: id, rules, setup, start_position: start, moves }, about) {
  const variant = withSetup(/** @type {Variant} */ (variants.find((each) => each.id === id)), setup);
  return { variant, rules, start, lines: [moves], current: 0, ply: moves.length, about };
}

/** @param {Variant[]} variants @returns {Promise<Study>} */
export async function fromAddress(variants) {
  const { gameId, variant, rules, setup, start, lines, current, ply, about } = readAddress(variants);
  if (gameId) return fromGame(variants, gameId);
  if (!variant && !setup && !start && !lines[0].length) return emptyStudy(variants[0]);
  const read = await Promise.all(
    lines.map((line) => replay({ variant, rules, setup, position: start, record: line.join(" ") })),
  );
  return at({ ...studyOf(variants, read[0], about), lines: read.map(({ moves }) => moves) }, ply, current);
}

/** @param {Game} game */
function refuseIfContested({ status, rated, tournament }) {
  if (status === "active" && (rated || tournament)) throw new Error(t("study.running"));
}

/** @param {Variant[]} variants @param {string} id */
async function fromGame(variants, id) {
  const game = await api("get", "/v1/games/{id}", { id });
  refuseIfContested(game);
  const moves = await everyPage((query) => api("get", "/v1/games/{id}/moves", { id, query }));
  return studyOf(variants, await replay(recordOfGame(game, moves)), aboutGame(game));
}

/**
 * @param {Variant[]} variants
 * @param {import("./file.js").Entry} entry
 * @param {string} [variant] for a record that is too short to show it
 */
export async function fromEntry(variants, { bytes, about, linesBefore = 0, game, runningId }, variant) {
  // The file may be from another server, which has other games.
  if (runningId) await api("get", "/v1/games/{id}", { id: runningId }).then(refuseIfContested, () => {});

  const url = urlOf("/v1/replay", "", { game, variant });
  const body = /** @type {any} */ (bytes);
  const { status, answer } = await send({
    method: "POST",
    url,
    token: token(),
    key: newKey(),
    body,
    timeout: uploadTimeout,
  });
  if (status >= 400) {
    if (answer.params?.line) answer.params.line += linesBefore;
    throw new ApiError(answer);
  }
  const result = answer.result ? (answer.result.winner ?? "draw") : about.result;
  return studyOf(variants, answer, { ...about, result });
}
