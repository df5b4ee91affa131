/** A game's options and their defaults, with no need of the server. See `option_defaults.py`. */

/** @import {Options} from "../types.js" */
import { FileNotLoaded, Refusal } from "../lib/api.js";

/**
 * @typedef {object} OptionTable
 * @property {{name: string, values: any[], default: any}[]} declared
 * @property {string[]} lengths
 * @property {string[]} deciding The options on which other options' defaults depend.
 * @property {[any[], Options][]} cases
 */

/** @type {Record<string, OptionTable> | undefined} */
let tables;

/** @param {string} game */
async function tableOf(game) {
  const address = new URL("../option-defaults.json", import.meta.url);
  tables ??= await fetch(address, { signal: AbortSignal.timeout(60_000) })
    .then((answer) => (answer.ok ? answer.json() : undefined))
    .catch(() => undefined);
  if (!tables) throw new FileNotLoaded(address.href);
  return tables[game];
}

/** @param {string} game */
export const declaredOptions = async (game) => (await tableOf(game)).declared;

/**
 * What `settle` answers for options that can be played. It does not look for conflicts.
 * @param {string} game @param {Options} chosen @returns {Promise<Options>}
 */
export async function withDefaultOptions(game, chosen) {
  const { lengths, deciding, cases } = await tableOf(game);
  const given = Object.fromEntries(Object.entries(chosen).filter(([, value]) => value != null));
  const found = cases.find(([choice]) =>
    deciding.every((name, place) => choice[place] === (given[name] ?? null)),
  );
  if (!found) throw new Refusal({ code: "unexpected" });
  const hasLength = lengths.some((name) => name in given);
  const usual = Object.entries(found[1]).filter(([name]) => !(hasLength && lengths.includes(name)));
  return { ...Object.fromEntries(usual), ...given };
}
