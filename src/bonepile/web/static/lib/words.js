/** Every sentence that a player reads, in their language. */

/** @import {Cast} from "../types.js" */
import * as coachWords from "../coach/words.js";
import { GAMES } from "../games/index.js";
import { en } from "../lang/en.js";
import { es } from "../lang/es.js";
import { settings } from "./settings.js";

/** @typedef {Record<string, string | string[]>} Words A pair is the forms for one and for many. */

/** @type {Record<string, Words>} */
export const LANGUAGES = { en: { ...en }, es: { ...es } };

/** @param {...Record<string, Words>} catalogues Each by language. */
export function addWords(...catalogues) {
  for (const [language, words] of Object.entries(LANGUAGES)) {
    Object.assign(words, ...catalogues.map((catalogue) => catalogue[language]));
  }
}

addWords(coachWords, ...Object.values(GAMES).map((game) => game.words));

/** @param {string} key */
export const knows = (key) => key in LANGUAGES[settings.language];

/** @param {string} key @param {Record<string, any>} [values] `count` chooses the plural. */
export function t(key, values = {}) {
  const entry = LANGUAGES[settings.language][key];
  if (entry === undefined) console.error(`No words for ${key}`);
  const text = Array.isArray(entry) ? entry[Number(values.count) === 1 ? 0 : 1] : (entry ?? key);
  return text.replace(/\{(\w+)\}/g, (_, name) => `${values[name] ?? ""}`);
}

/**
 * A sentence about a seat, in the second person if the seat is "you".
 * @param {Cast} cast @param {number} seat @param {string} key @param {Record<string, any>} [values]
 */
export function about(cast, seat, key, values = {}) {
  return t(seat === cast.you ? `${key}.you` : key, { name: cast.names[seat], ...values });
}

/** @param {unknown[]} items @param {"conjunction" | "disjunction"} [type] */
export function listed(items, type = "conjunction") {
  const locale = settings.language === "en" ? "en-GB" : settings.language;
  return new Intl.ListFormat(locale, { type }).format(items.map(String));
}

/** @param {number} value @param {Intl.NumberFormatOptions} [format] */
export function decimal(value, format = {}) {
  const digits = { minimumFractionDigits: 1, maximumFractionDigits: 1 };
  return value.toLocaleString(settings.language, { ...digits, ...format }).replace("-", "−");
}

/** @param {number} value */
export const signed = (value) => decimal(value, { signDisplay: "exceptZero" });

/** @param {number} share */
export const percent = (share) => share.toLocaleString(settings.language, { style: "percent" });
