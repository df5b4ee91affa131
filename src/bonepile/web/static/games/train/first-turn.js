/** A long first turn: built in the browser, where it can be changed, and then sent move by move. */

/** @import {Position, State} from "../../types.js" */
/** @import {Table} from "./table.js" */
import { recall, remember } from "../../lib/storage.js";
import { endsOf, tileName } from "../../pieces/tile.js";
import { playOn } from "./table.js";

/** @typedef {{turn: string, tiles: string[], isWhole?: boolean, isSent?: boolean}} Plan */
/** @typedef {Pick<State, "id" | "hand_number" | "to_move" | "hand"> & {table: Table}} Turn */

const STORED_AS = "train-first-turns";
const MOST_KEPT = 8;

/** @returns {Plan[]} One for each of the last few turns, at any table, the latest first. */
function kept() {
  /** @type {unknown} */
  const all = recall(STORED_AS, null);
  return Array.isArray(all) ? all.filter((one) => Array.isArray(one?.tiles)) : [];
}

/** As many of these tiles, in order, as join up from a number, each with its inner half first. @param {string[]} tiles @param {number} number */
function joined(tiles, number) {
  /** @type {number[][]} */
  const train = [];
  for (const tile of tiles) {
    const [ends, open] = [endsOf(tile), train.at(-1)?.[1] ?? number];
    if (!ends.includes(open)) break;
    train.push([open, ends[0] + ends[1] - open]);
  }
  return train;
}

export class FirstTurn {
  #key;
  #hand;
  #train;
  /** @type {Plan} */
  #plan;

  /** Takes up what was built for this turn, even before a reload. @param {Turn} turn */
  constructor({ id, hand_number, to_move, hand, table }) {
    this.#key = `${id} ${hand_number} ${to_move}`;
    this.#hand = hand;
    this.#train = table.arms[to_move ?? 0];
    this.#plan = kept().find(({ turn }) => turn === this.#key) ?? { turn: this.#key, tiles: [] };
  }

  /** Those that are built and not yet played, each with its inner half first. */
  get tiles() {
    return this.preview(this.#plan.tiles);
  }

  get names() {
    return this.tiles.map(tileName);
  }

  /** The one that a further tile must match. */
  get number() {
    return this.tiles.at(-1)?.[1] ?? this.#train.number;
  }

  /** Not if the clock or another device has played something else: the player must look again. */
  get isBeingSent() {
    const { tiles, isSent } = this.#plan;
    const whole = [...this.#train.tiles, ...this.tiles].map(tileName);
    return !!isSent && `${whole}` === `${tiles}`;
  }

  /** Whether it was laid at a stroke, and so is meant to be played as it is. */
  get isWhole() {
    return !!this.#plan.isWhole;
  }

  get nextMove() {
    const [next] = this.names;
    return next ? playOn(next, this.#train.name) : "stop";
  }

  /** @param {string} tile */
  fits(tile) {
    return endsOf(tile).includes(this.number) && !this.names.includes(tile);
  }

  /** What these tiles would build, without any that are not in hand. @param {string[]} tiles */
  preview(tiles) {
    const held = [...new Set(tiles.map(tileName))].filter((tile) => this.#hand.includes(tile));
    return joined(held, this.#train.number);
  }

  /** @param {string[]} tiles @param {boolean} isWhole */
  build(tiles, isWhole) {
    this.#keep(this.preview(tiles).map(tileName), { isWhole });
  }

  send() {
    this.#keep(this.names, { isSent: true });
  }

  /** @param {string[]} unplayed @param {Pick<Plan, "isWhole" | "isSent">} state */
  #keep(unplayed, state) {
    const tiles = [...this.#train.tiles.map(tileName), ...unplayed];
    this.#plan = { turn: this.#key, tiles, ...state };
    const others = kept().filter(({ turn }) => turn !== this.#key);
    remember(STORED_AS, [this.#plan, ...others].slice(0, MOST_KEPT));
  }
}

/** The first turn that is being built or sent, if it is one. A puzzle asks for a single move. @param {Position | State} now */
export function firstTurnOf({ id, hand_number, to_move, hand, table, legal }) {
  const builds = table.starting.includes(to_move) && legal.some((move) => /^play|^stop/.test(move));
  return builds && id && hand ? new FirstTurn({ id, hand_number, to_move, hand, table }) : null;
}
