// Every sentence, amount and date of the page, from the catalogue in locales/.
import { fetchCatalogue } from "./release.js";
import { recall } from "./storage.js";

/** @typedef {Record<string, string | number | undefined>} Params */

/** @param {string} tag such as en-GB */
const languageOf = (tag) => tag.split("-")[0];

const offered = document.documentElement.dataset.locales?.split(" ") ?? [];
const wanted = [recall("language") ?? "", ...navigator.languages]
  .map(languageOf)
  .find((code) => offered.includes(code));
const catalogue = await fetchCatalogue(wanted ?? "en");

/** @type {string} Not always the one wanted: offline, the service worker gives the catalogue that it has. */
export const language = catalogue.tag;
/** @type {Record<string, string>} Each language's own name for itself. */
export const languageNames = catalogue.languages;
document.documentElement.lang = language;

/** Chromium's knows no Nepali but its plurals. The catalogue's `intl` section then stands in. */
const intlKnowsLanguage = Intl.DateTimeFormat.supportedLocalesOf(language).length > 0;
const regional = navigator.languages.find((tag) => languageOf(tag) === language) ?? language;

/** For Intl: the language with the reader's region. Digits are Latin, as in the notation and on the clocks. */
export const locale = new Intl.Locale(intlKnowsLanguage ? regional : "en-IN", { numberingSystem: "latn" }).toString();

const numbers = new Intl.NumberFormat(locale);
const plurals = new Intl.PluralRules(language);

/**
 * An entry such as "@:common.retry" stands for that key's.
 * @param {string} key
 * @param {unknown} count chooses among plural forms
 * @returns {string | undefined}
 */
function lookUp(key, count) {
  const entry = key.split(".").reduce((section, name) => section?.[name], catalogue);
  if (typeof entry === "string") return entry.startsWith("@:") ? lookUp(entry.slice(2), count) : entry;
  return entry?.[plurals.select(Number(count))] ?? entry?.other;
}

/**
 * A sentence as children, for params that are elements.
 * @template Value
 * @param {string} key
 * @param {Record<string, Value>} params
 */
export const rich = (key, params) =>
  (lookUp(key, params.count) ?? key).split(/\{(\w+)\}/).map((part, index, parts) => {
    const value = index % 2 ? params[part] : part;
    // A name's last consonant would otherwise merge with the ending that the sentence gives it.
    if (index % 2 && typeof value === "string" && /[\u094d\u0c4d]$/.test(value) && /^\p{L}/u.test(parts[index + 1]))
      return `${value}\u200c`;
    return typeof value === "number" ? numbers.format(value) : value;
  });

/**
 * @param {string} key a dotted path, written as one literal so that the catalogue can be checked against its uses
 * @param {Params} params
 */
export const t = (key, params = {}) => rich(key, params).join("");

/** @typedef {"day" | "hour" | "minute" | "second"} Unit */

const amounts = { day: "intl.day", hour: "intl.hour", minute: "intl.minute", second: "intl.second" };

/** Such as "3 days". @param {number} count @param {Unit} unit */
export const amountInWords = (count, unit) =>
  intlKnowsLanguage
    ? count.toLocaleString(locale, { style: "unit", unit, unitDisplay: "long" })
    : t(amounts[unit], { count });

/** Such as "3 days ago". @param {number} count @param {Unit} unit */
export const agoInWords = (count, unit) =>
  intlKnowsLanguage
    ? new Intl.RelativeTimeFormat(locale).format(-count, unit)
    : t("intl.ago", { time: amountInWords(count, unit) });

/**
 * @param {string[]} items
 * @param {Intl.ListFormatType} type "and", "or", or only commas
 */
export function listInWords(items, type = "conjunction") {
  if (intlKnowsLanguage) return new Intl.ListFormat(locale, { type }).format(items);
  if (type === "unit" || items.length < 2) return items.join(", ");
  return t(type === "conjunction" ? "intl.and" : "intl.or", {
    others: items.slice(0, -1).join(", "),
    last: items.at(-1),
  });
}

/** @satisfies {Record<string, [string, Intl.DateTimeFormatOptions]>} */
const dateForms = {
  month: ["intl.monthOfYear", { month: "long", year: "numeric" }],
  day: ["intl.date", { dateStyle: "medium" }],
  longDay: ["intl.date", { dateStyle: "long" }],
  minute: ["intl.dateAndTime", { dateStyle: "medium", timeStyle: "short" }],
};

/**
 * @param {string | number} timestamp
 * @param {keyof typeof dateForms} form
 * @param {string} [timeZone] by default the device's
 */
export function formatDate(timestamp, form, timeZone) {
  const date = new Date(timestamp);
  const [key, options] = dateForms[form];
  if (intlKnowsLanguage) return date.toLocaleString(locale, { ...options, timeZone });
  const part = (/** @type {Intl.DateTimeFormatOptions} */ which) => date.toLocaleString("en", { ...which, timeZone });
  return t(key, {
    year: part({ year: "numeric" }),
    month: t("intl.months").split(/,\s*/)[Number(part({ month: "numeric" })) - 1],
    day: part({ day: "numeric" }),
    time: part({ timeStyle: "short", hourCycle: "h23" }),
  });
}

/** Devanagari, Tamil and Telugu digits as 0 to 9. Each zero's code ends in 6. @param {string} typed */
export const latinDigits = (typed) => typed.replace(/[०-९௦-௯౦-౯]/g, (digit) => String((digit.charCodeAt(0) % 16) - 6));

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
  if (name.endsWith("_at")) return formatDate(String(value), "longDay");
  if (!name.endsWith("seconds")) return value;
  const sizes = Object.entries({ day: 86_400, hour: 3600, minute: 60 });
  const [unit, size] = sizes.find(([, size]) => Number(value) >= 2 * size) ?? ["second", 1];
  // Rounded up, so that whoever waits this long has waited long enough.
  return amountInWords(Math.ceil(Number(value) / size), /** @type {Unit} */ (unit));
}
