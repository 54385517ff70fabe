// The names that the API gives in English: the games', and those of players who chose none.
import { t } from "./text.js";

/** @type {Record<string, string | undefined>} */
const variants = { "bagh-chal": "preview.baghChal", "puli-meka": "preview.puliMeka" };
/** @type {Record<string, string | undefined>} */
const levels = {
  easy: "home.level.easy",
  medium: "home.level.medium",
  hard: "home.level.hard",
  perfect: "home.level.perfect",
};

/** @param {{id: string, name: string}} named a variant or a player */
function nameInWords({ id, name }) {
  const variant = variants[id];
  if (variant) return t(variant);
  // No player may take the computer's name, or a deleted player's.
  const level = levels[name.match(/^computer \((easy|medium|hard|perfect)\)$/i)?.[1] ?? ""];
  if (level) return t("preview.computer", { level: t(level).toLowerCase() });
  if (/^deleted player$/i.test(name)) return t("names.deleted");
  const code = name.match(/^guest (\S{4})$/i)?.[1];
  return code && id.startsWith(code) ? t("names.guest", { code }) : name;
}

/** Parses what the API has said, with those names in the reader's language. @param {string} json */
export const readAnswer = (json) =>
  JSON.parse(json, (_, value) => {
    if (typeof value?.name === "string" && typeof value.id === "string") value.name = nameInWords(value);
    return value;
  });
