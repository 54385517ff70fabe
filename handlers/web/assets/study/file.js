// Finds the games in a file, so that they can be listed and sent one at a time. Reading a game is the server's job.
import { t } from "../lib/text.js";

/** @import { About } from "./lines.js" */

/**
 * @typedef {object} Entry
 * @property {Blob} bytes what to send
 * @property {About} about
 * @property {number} [linesBefore] in the file
 * @property {number} [game] which one, if the bytes hold several
 * @property {string} [runningId] its id on this server, if it had not ended when it was saved
 */

const largestFile = 64 << 20;

/** A comment, which may quote a tag, or a run of tags. */
const commentOrTags = /\{[^{}]*\}|\([^()]*\)|(?:[;#%]|\/\/).*|(?:\[[ \t]*\w+[ \t]+"(?:[^"\\\r\n]|\\.)*"[ \t]*\]\s*)+/g;
const tag = /\[\s*(\w+)\s+"((?:[^"\\]|\\.)*)"/g;
const resultEndingLine = /(?:1-0|0-1|1\/2-1\/2|\*)[ \t]*(?:\r\n?|\n)/g;

/** @type {Record<string, About["result"]>} */
const results = { "1-0": "goats", "0-1": "tigers", "1/2-1/2": "draw", "*": "none" };

/** @param {Blob} file @returns {Promise<Entry[]>} at least one */
export async function gamesIn(file) {
  if (file.size > largestFile) throw new Error(t("study.open.tooLarge"));
  const bytes = new Uint8Array(await file.arrayBuffer());
  const encoding = encodingOf(bytes);
  const decoder = new TextDecoder(encoding);
  const exported = gamesOfExport(decoder.decode(bytes));
  if (exported.length) return exported;

  // Every character of this text stands for the same number of bytes, so a place in it is a place in the file.
  const width = encoding === "utf-8" ? 1 : 2;
  const text = new TextDecoder(width === 1 ? "latin1" : encoding, { ignoreBOM: true }).decode(bytes);
  let lines = 0;
  return split(text).map(({ from, headers }, index, all) => {
    const to = all[index + 1]?.from ?? text.length;
    const linesBefore = lines;
    lines += text.slice(from, to).match(/\r\n?|\n/g)?.length ?? 0;
    const header = headers.map(([start, end]) => decoder.decode(bytes.subarray(start * width, end * width)));
    const { goats, tigers, date, result, site = "" } = tagsIn(header.join(""));
    return {
      bytes: file.slice(from * width, to * width),
      about: { goats, tigers, date, result: Object.hasOwn(results, result) ? results[result] : undefined },
      linesBefore,
      runningId: result === "*" ? site.match(/\/g\/(\w+)$/)?.[1] : undefined,
    };
  });
}

/** As the server tells it: by the byte order mark, or by the zero byte of a first ASCII letter. @param {Uint8Array} bytes */
function encodingOf([first, second]) {
  if (first === 0xff || second === 0) return "utf-16le";
  return first === 0xfe || first === 0 ? "utf-16be" : "utf-8";
}

/** @param {string} header @returns {Record<string, string>} by lower-case name */
const tagsIn = (header) =>
  Object.fromEntries(
    [...header.matchAll(tag)].map(([, name, value]) => [name.toLowerCase(), value.replace(/\\(.)/g, "$1")]),
  );

/**
 * Cuts only where a new game is certain: before tags that follow a result, or that the game has already.
 * What is left together, the server tells apart.
 * @param {string} text
 */
function split(text) {
  /** @type {{from: number, headers: [number, number][]}[]} */
  const games = [{ from: 0, headers: [] }];
  let seen = new Set();
  let lastEnd = 0;
  let afterResult = 0;
  for (const { 0: found, index } of text.matchAll(commentOrTags)) {
    const result = [...text.slice(lastEnd, index).matchAll(resultEndingLine)].at(-1);
    if (result && seen.size) afterResult = lastEnd + result.index + result[0].length;
    lastEnd = index + found.length;
    if (!found.startsWith("[")) continue;
    const names = Object.keys(tagsIn(found));
    if (afterResult || names.some((name) => seen.has(name))) {
      games.push({ from: afterResult || index, headers: [] });
      [seen, afterResult] = [new Set(), 0];
    }
    for (const name of names) seen.add(name);
    games[games.length - 1].headers.push([index, lastEnd]);
  }
  return games;
}

/** @param {Game} game @returns {About} */
export function aboutGame({ players, created_at: createdAt, result }) {
  const nameOf = (/** @type {Side} */ side) => players.find((player) => player.side === side)?.name;
  return {
    goats: nameOf("goats"),
    tigers: nameOf("tigers"),
    date: createdAt.slice(0, 10),
    result: result ? (result.winner ?? "draw") : "none",
  };
}

/** @param {Game} game @param {Schemas["Move"][]} moves @returns {Schemas["ReplayRequest"]} */
export const recordOfGame = ({ variant, rules, setup, start_position: position }, moves) => ({
  variant,
  rules,
  setup,
  position,
  record: moves.map(({ move }) => move).join(" "),
});

/** The games in "Download everything", or none if the text is anything else. @param {string} text @returns {Entry[]} */
function gamesOfExport(text) {
  try {
    /** @type {{games: {game: Game, moves: Schemas["Move"][]}[]}} */
    const { games } = JSON.parse(text);
    return games
      .filter(({ game }) => game.status === "active" || game.status === "finished")
      .map(({ game, moves }) => ({
        bytes: new Blob([JSON.stringify(recordOfGame(game, moves))]),
        about: aboutGame(game),
        runningId: game.result ? undefined : game.id,
      }));
  } catch {
    return [];
  }
}
