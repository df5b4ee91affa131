/** Requests to the server, and its refusals in the player's language. */

import { sleep } from "./dom.js";
import { askForInvitation } from "./members.js";
import { hasTypedText, noteReachable, reloadIfOutdated } from "./network.js";
import { knows, refusalText, t, WordsNotLoaded } from "./words.js";

export class Refusal extends Error {
  /** @param {{code: string, message?: string, words?: import("./words.js").Message}} refusal */
  constructor({ code, message = code, words = { key: `error-${code}`, values: {} } }) {
    super(message);
    this.code = code;
    this.words = words;
  }
}

export class FileNotLoaded extends Error {}

/** @typedef {{body?: unknown, token?: string | null, seconds?: number}} Extras */

/**
 * @param {string} method @param {string} path
 * @param {Extras} [extras]
 * @returns {Promise<any>} Parsed JSON, or text.
 */
export async function request(method, path, extras = {}) {
  const { body, token, seconds = method === "GET" ? 60 : 15 } = extras;
  const isJson = body !== undefined && !(body instanceof Blob);
  let answer;
  let text;
  try {
    answer = await fetch(`api/${path}`, {
      method,
      headers: {
        ...(isJson && { "Content-Type": "application/json" }),
        ...(token && { Authorization: `Bearer ${token}` }),
      },
      body: isJson ? JSON.stringify(body) : /** @type {Blob | undefined} */ (body),
      signal: AbortSignal.timeout(1000 * seconds),
    });
    text = await answer.text();
  } catch {
    throw new Refusal({ code: "offline" });
  }
  const content = answer.headers.get("Content-Type")?.includes("json") && text && JSON.parse(text);
  if (answer.ok || content?.error) noteReachable();
  if (answer.ok) return content || text;
  if (content?.error?.code === "members_only") askForInvitation();
  throw new Refusal(content?.error ?? { code: "offline", message: answer.statusText });
}

/** @param {unknown} error @param {...string} codes */
export const isRefusal = (error, ...codes) =>
  error instanceof Refusal && codes.includes(error.code);

/** Whether asking again may well succeed. @param {unknown} error */
export const isTemporary = (error) => isRefusal(error, "offline", "too_fast", "busy");

/** Whether a failure says nothing about what was asked. @param {unknown} error */
export const isInconclusive = (error) =>
  isTemporary(error) || isRefusal(error, "internal", "too_slow", "members_only");

/**
 * For a request that is safe to repeat: ask again for as long as that may well succeed.
 * @template T @param {() => Promise<T>} ask @param {number} tries
 */
export async function withRetries(ask, tries) {
  for (let tried = 1; ; tried += 1) {
    try {
      return await ask();
    } catch (error) {
      if (!isTemporary(error) || tried === tries) throw error;
      await sleep(300 * tried);
    }
  }
}

/** A style sheet fails with an event. A script's failure is known only by its words. */
export const failedToLoad = (/** @type {unknown} */ error) =>
  [Event, WordsNotLoaded, FileNotLoaded].some((kind) => error instanceof kind) ||
  isLostScript(error);

/** A browser never asks for it again, until the page is reloaded. */
const isLostScript = (/** @type {unknown} */ error) =>
  error instanceof TypeError && /dynamically imported|module script/.test(error.message);

/**
 * What to tell the player. If an upgrade took a file away the page also reloads, unless that would
 * lose what they have typed.
 * @param {unknown} error
 */
export function explain(error) {
  if (failedToLoad(error)) {
    if (hasTypedText()) return t("not-loaded-while-typing");
    reloadIfOutdated();
    return isLostScript(error) ? t("error-not-loaded") : t("error-offline");
  }
  if (!(error instanceof Refusal)) {
    console.error(error);
    return t("error-unexpected");
  }
  const { key, values } = error.words;
  // A page that was loaded before the server was upgraded may lack the message.
  return knows(key)
    ? refusalText(key, values)
    : refusalText("error-refused", { reason: error.message });
}

/**
 * Random hex digits. `getRandomValues` is the one part of `crypto` that a page on a home network,
 * which is not a secure context, still has.
 */
export function randomHex() {
  return hex(crypto.getRandomValues(new Uint8Array(16)));
}

/** @param {Uint8Array} bytes */
export const hex = (bytes) => [...bytes].map((byte) => byte.toString(16).padStart(2, "0")).join("");

/**
 * @typedef {{name: string, help: string, values: any[], default: any}} OptionSpec
 * @typedef {{games: {name: string, options: OptionSpec[]}[], levels: string[], bots: string[], shared: boolean}} Catalog
 */

/** @type {Catalog | undefined} */
let knownCatalog;

/** @returns {Promise<Catalog>} */
export async function catalog() {
  knownCatalog ??= await request("GET", "catalog");
  return /** @type {Catalog} */ (knownCatalog);
}

/** The options with their defaults, or a refusal. @param {string} game @param {Record<string, any>} options @returns {Promise<Record<string, any>>} */
export async function settle(game, options) {
  return (await request("POST", "options", { body: { game, options } })).options;
}
