// Every sentence of the page, from the catalogue in locales/. A translation is one more file there, such as ne.json.
import { fetchCatalogue } from "./release.js";

/** @typedef {{[key: string]: string | Catalogue}} Catalogue */
/** @typedef {Record<string, string | number | undefined>} Params */

/** @param {string} tag such as en-GB */
const languageOf = (tag) => tag.split("-")[0];

const offered = document.documentElement.dataset.locales?.split(" ") ?? [];
const wanted = [...new Set([...navigator.languages.map(languageOf).filter((code) => offered.includes(code)), "en"])];
const languages = wanted.slice(0, 1); // a second catalogue would cost an invite another round trip
const catalogues = await Promise.all(languages.map(fetchCatalogue));
const language = languages[catalogues.findIndex(Boolean)];
document.documentElement.lang = language;

/** For Intl: the catalogue's language, with the reader's region. */
export const locale = navigator.languages.find((tag) => languageOf(tag) === language) ?? language;

const numbers = new Intl.NumberFormat(locale);

/**
 * A key's sentence in the first catalogue that has it. An entry such as "@:common.retry" stands for that key's.
 * @param {string} key
 * @param {unknown} count chooses among plural forms
 * @returns {string | undefined}
 */
function lookUp(key, count) {
  for (const [index, catalogue] of catalogues.entries()) {
    const entry = key.split(".").reduce((/** @type {any} */ section, name) => section?.[name], catalogue);
    if (typeof entry === "string") return entry.startsWith("@:") ? lookUp(entry.slice(2), count) : entry;
    if (entry) return entry[new Intl.PluralRules(languages[index]).select(Number(count))] ?? entry.other;
  }
}

/**
 * A sentence as children, for params that are elements.
 * @template Value
 * @param {string} key
 * @param {Record<string, Value>} params
 */
export const rich = (key, params) =>
  (lookUp(key, params.count) ?? key).split(/\{(\w+)\}/).map((part, index) => {
    const value = index % 2 ? params[part] : part;
    return typeof value === "number" ? numbers.format(value) : value;
  });

/**
 * @param {string} key a dotted path, written as one literal so that the catalogue can be checked against its uses
 * @param {Params} params
 */
export const t = (key, params = {}) => rich(key, params).join("");

/**
 * @param {string[]} items
 * @param {Intl.ListFormatType} type "and", "or", or only commas
 */
export const listInWords = (items, type = "conjunction") => new Intl.ListFormat(locale, { type }).format(items);

/**
 * Any failure as a sentence. A refusal is worded by its cause, and a plain `Error` is taken to be worded already.
 * @param {unknown} error
 */
export function problemText(error) {
  const problem = /** @type {{problem?: Schemas["Problem"]} | undefined} */ (error)?.problem;
  if (!problem) return error instanceof Error && error.name === "Error" ? error.message : t("common.unexpected");
  const key = `problem.${problem.cause}`;
  const count = problem.params?.limit;
  const params = Object.entries(problem.params ?? {}).map(([name, value]) => [name, paramInWords(name, value)]);
  return lookUp(key, count) ? t(key, { count, ...Object.fromEntries(params) }) : t("common.unexpected");
}

/** @param {string} name its ending tells a duration or a time @param {unknown} value */
function paramInWords(name, value) {
  if (name.endsWith("_at")) return new Date(String(value)).toLocaleDateString(locale, { dateStyle: "long" });
  if (!name.endsWith("seconds")) return value;
  const sizes = Object.entries({ day: 86_400, hour: 3600, minute: 60 });
  const [unit, size] = sizes.find(([, size]) => Number(value) >= 2 * size) ?? ["second", 1];
  // Rounded up, so that whoever waits this long has waited long enough.
  return Math.ceil(Number(value) / size).toLocaleString(locale, { style: "unit", unit, unitDisplay: "long" });
}
