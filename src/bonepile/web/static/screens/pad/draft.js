/** The rules of a pad while they are being chosen. Nothing here asks the server. */

/** @import {OptionSpec} from "../../lib/api.js" */
/** @import {Options} from "../../types.js" */
import { GAMES } from "../../games/index.js";
import { withDefaultOptions } from "../../games/option-defaults.js";
import { fullSet } from "../../games/pad-answers.js";
import { refusalText } from "../../lib/words.js";
import { Draft } from "../draft.js";
import { optionsOf, seatsFor } from "../plans.js";

/** Why so many tiles cannot be dealt, if so. @param {string} game @param {Options} options */
export function dealRefusal(game, options) {
  const { players, tiles, set } = options;
  const setAside = GAMES[game].setAside(options, 1).length;
  const [needed, size] = [players * tiles, fullSet(set).length - setAside];
  if (needed <= size) return "";
  const values = { players, tiles, set, needed, size, most: Math.floor(size / players) };
  return refusalText(setAside ? "error-too_few_tiles-set-aside" : "error-too_few_tiles", values);
}

export class PadDraft extends Draft {
  /** With every default. @type {Options} */
  settled = {};
  #refusal = "";
  #changed;

  /** @param {string} game @param {Options} chosen With `players`. @param {OptionSpec[]} specs @param {() => void} changed */
  constructor(game, { players, ...options }, specs, changed) {
    const seats = seatsFor({ seats: [], online: true }, players);
    super({ game, online: true, options, seats, clock: null, coach: false }, specs, changed);
    this.#changed = changed;
  }

  get problem() {
    return this.badLength || this.#refusal;
  }

  /** A pad's rules are not those of the next match on screen. */
  remember() {}

  async check() {
    const { plan } = this;
    this.settled = await withDefaultOptions(plan.game, optionsOf(plan));
    this.usual = Object.fromEntries(
      Object.entries(this.settled).filter(([name]) => !(name in plan.options)),
    );
    this.#refusal = dealRefusal(plan.game, this.settled);
    this.#changed();
  }
}
