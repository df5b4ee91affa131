/** The pads that this browser keeps, each under a key of its own. */

/** @import {Options} from "../../types.js" */
/** @import {Entry, Sheet} from "./tally.js" */
import { GAMES } from "../../games/index.js";
import { randomHex } from "../../lib/api.js";

/**
 * @typedef {object} Step What undoes a change: `count` entries from `at` give way to `entries`.
 * @property {"play" | "hand" | "correction" | "insertion" | "removal"} kind
 * @property {number} at
 * @property {number} count
 * @property {Entry[]} entries
 *
 * @typedef {{tournament: string, title: string, round: number, roundId: string, number: number}} Seating
 *
 * @typedef {object} Keeping
 * @property {number} version
 * @property {string} id
 * @property {number} changed In milliseconds since 1970.
 * @property {Options} chosen The options without their defaults.
 * @property {Step[]} steps
 * @property {Seating} [table] For a table of a tournament.
 *
 * @typedef {Sheet & Keeping} Pad
 */

const VERSION = 1;
const PREFIX = "bonepile.pad.";

/** Those that storage has refused, for as long as the page stays open. @type {Map<string, string>} */
const unsaved = new Map();

/** @returns {Entry} */
export const blankEntry = () => ({ plays: [], answers: {} });

/** @param {Entry} entry */
export const isBlank = ({ plays, answers }) => !plays.length && !Object.keys(answers).length;

/** @param {Pad} pad */
export const isUnused = ({ hands, steps }) => hands.every(isBlank) && !steps.length;

/** @param {Pick<Pad, "game" | "options" | "chosen" | "names" | "table">} match @returns {Pad} */
export function newPad({ game, options, chosen, names, table }) {
  const keeping = { version: VERSION, id: randomHex().slice(0, 12), changed: Date.now() };
  const pad = { ...keeping, game, options, chosen, names, table, hands: [blankEntry()], steps: [] };
  writePad(pad);
  return pad;
}

/** @param {string} id */
export const keyOf = (id) => PREFIX + id;

/** @param {string} id */
export const isSaved = (id) => !unsaved.has(id);

/** @param {string} id */
export function storedText(id) {
  try {
    return unsaved.get(id) ?? localStorage.getItem(keyOf(id));
  } catch {
    return null;
  }
}

/** Null for one that is damaged or of a later version, which is then left as it is. @param {string} id @returns {Pad | null} */
export function readPad(id) {
  try {
    const pad = JSON.parse(storedText(id) ?? "");
    const isEntry = (/** @type {Entry} */ { plays, answers }) => Array.isArray(plays) && !!answers;
    const isWhole =
      pad.names.length === pad.options.players && pad.hands.length && pad.hands.every(isEntry);
    return pad.version === VERSION && Object.hasOwn(GAMES, pad.game) && isWhole && pad.steps
      ? pad
      : null;
  } catch {
    return null;
  }
}

/** @param {Pad} pad */
export function writePad(pad) {
  const text = JSON.stringify(pad);
  try {
    localStorage.setItem(keyOf(pad.id), text);
    unsaved.delete(pad.id);
  } catch {
    unsaved.set(pad.id, text);
  }
}

/** Deleting one may leave room for those that did not fit. @param {string} id */
export function deletePad(id) {
  unsaved.delete(id);
  if (storedIds().includes(id)) localStorage.removeItem(keyOf(id));
  for (const text of [...unsaved.values()]) writePad(JSON.parse(text));
}

function storedIds() {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
    return keys.map((key) => key.slice(PREFIX.length));
  } catch {
    return [];
  }
}

export const padIds = () => [...new Set([...unsaved.keys(), ...storedIds()])];

/** The last changed first. */
export const allPads = () =>
  padIds()
    .flatMap((id) => readPad(id) ?? [])
    .sort((a, b) => b.changed - a.changed);
