/** Every sentence that a player reads, in their language, from the server's compiled catalogues. */

/** @import {Roster} from "../types.js" */
import { changeSettings, settings } from "./settings.js";

/**
 * @typedef {Record<string, any>} Values
 * @typedef {{key: string, values: Values}} Message
 * @typedef {Message | {items: any[], joint: "and" | "or"}} Sayable
 *   What Python's `as_json` gives.
 * @typedef {{var: string, format?: object, cases?: [string | number, Pattern][], else: number}} Slot
 * @typedef {string | Slot | any[]} Pattern See `words/compiling.py`.
 */

/** The language that the server found nearest to the one that was asked for. */
export let language = "en";
/** Each language's name for itself. @type {Record<string, string>} */
export let languages = {};
/** @type {Map<string, {pattern: Pattern, locale: string}>} */
const messages = new Map();
/** @type {Set<string>} */
const loadedAreas = new Set();
let languageChanges = 0;

export class WordsNotLoaded extends Error {}

/** Makes these files of `locales/LANGUAGE/` known. @param {...string} areas */
export async function loadWords(...areas) {
  const missing = ["language", ...areas].filter((area) => !loadedAreas.has(area));
  const wanted = settings.language;
  if (missing.length && !(await load(wanted, missing, () => wanted === settings.language))) {
    await loadWords(...areas);
  }
}

/** The last choice wins, and takes effect once it has every area in use. @param {string} chosen */
export async function changeLanguage(chosen) {
  const change = ++languageChanges;
  const areas = [...loadedAreas];
  const fits = () => change === languageChanges && areas.length === loadedAreas.size;
  if (await load(chosen, areas, fits)) changeSettings({ language: chosen });
  else if (change === languageChanges) await changeLanguage(chosen);
}

/**
 * @param {string} wanted @param {string[]} areas
 * @param {() => boolean} fits Whether the words, once here, can be used without mixing languages.
 */
async function load(wanted, areas, fits) {
  const path = `../words/${encodeURIComponent(wanted)}/${areas.join("+")}.json`;
  const found = await fetch(new URL(path, import.meta.url), { signal: AbortSignal.timeout(60_000) })
    .then((answer) => answer.json())
    .catch(() => null);
  if (!fits()) return false;
  if (!found?.messages) throw new WordsNotLoaded(path);
  ({ language, languages } = found);
  document.documentElement.lang = language;
  for (const [key, pattern] of Object.entries({ ...found.english, ...found.messages })) {
    messages.set(key, { pattern, locale: key in found.messages ? language : "en" });
  }
  for (const area of areas) loadedAreas.add(area);
  return true;
}

/** Numbers follow the browser's region: Mexico writes 0.8, and Spain 0,8. @param {string} locale */
const regional = (locale) =>
  navigator.language.startsWith(`${locale}-`) ? navigator.language : locale;

/** @param {string} key */
export const knows = (key) => messages.has(key);

/** The game's own `GAME-KEY` if it has one, else the shared. @param {string} game @param {string} key */
export const gameKey = (game, key) => (knows(`${game}-${key}`) ? `${game}-${key}` : key);

/**
 * @param {string} key
 * @param {Values} [values] Each a text, a number, a `Sayable`, or a boolean for `[yes]` and `[no]`.
 */
export function t(key, values = {}) {
  const message = messages.get(key);
  if (!message) console.error(`No words for ${key}`);
  return message ? filled(message.pattern, values, message.locale) : key;
}

/** Says what the server sent as a message. @param {Sayable | string | number} said @returns {string} */
export function say(said) {
  if (typeof said !== "object") return `${said}`;
  if ("key" in said) return t(said.key, said.values);
  return listed(said.items.map(say), said.joint === "or" ? "disjunction" : "conjunction");
}

/** @param {Pattern} pattern @param {Values} values @param {string} locale @returns {string} */
function filled(pattern, values, locale) {
  if (typeof pattern !== "object") return `${pattern}`;
  if (Array.isArray(pattern)) return pattern.map((part) => filled(part, values, locale)).join("");
  const { var: name, cases, format } = pattern;
  const value = typeof values[name] === "boolean" ? (values[name] ? "yes" : "no") : values[name];
  if (value === undefined || value === null) console.error(`No value for $${name}`);
  const isNumber = typeof value === "number";
  if (cases) {
    const plural = isNumber && new Intl.PluralRules(locale).select(value);
    const chosen = cases.find(([key]) => key === value || key === plural) ?? cases[pattern.else];
    return filled(chosen[1], values, locale);
  }
  if (!isNumber) return say(value ?? "");
  // Setting up a formatter takes far longer than all the rest of a sentence.
  if (Number.isInteger(value) && !format) return `${value}`;
  return value.toLocaleString(regional(locale), { useGrouping: false, ...format });
}

/**
 * A sentence about a seat, in the second person if the seat is "you".
 * @param {Roster} roster @param {number} seat @param {string} key @param {Values} [values]
 */
export function about(roster, seat, key, values = {}) {
  return t(key, { name: roster.names[seat], you: seat === roster.you, ...values });
}

/**
 * A refusal as a sentence, and then any advice that goes with it.
 * @param {string} key @param {Values} [values]
 */
export function refusalText(key, values) {
  const text = t(key, values).replace(/^./u, (first) => first.toUpperCase());
  const advice = knows(`${key}-advice`) ? ` ${t(`${key}-advice`)}` : "";
  return `${text}${/[.?!]$/.test(text) ? "" : "."}${advice}`;
}

/** @param {unknown[]} items @param {"conjunction" | "disjunction"} [type] */
export const listed = (items, type = "conjunction") =>
  new Intl.ListFormat(t("language-tag"), { type }).format(items.map(String));

/** @param {number} value @param {Intl.NumberFormatOptions} [format] */
export function decimal(value, format = {}) {
  const digits = { minimumFractionDigits: 1, maximumFractionDigits: 1 };
  return value.toLocaleString(regional(language), { ...digits, ...format }).replace("-", "−");
}

/** @param {number} value */
export const signed = (value) => decimal(value, { signDisplay: "exceptZero" });

/** @param {number} share */
export const percent = (share) => share.toLocaleString(regional(language), { style: "percent" });

/** @param {number} value */
export const signedWhole = (value) =>
  decimal(value, {
    minimumFractionDigits: 0,
    maximumFractionDigits: 0,
    signDisplay: "exceptZero",
  });
