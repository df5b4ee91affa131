/** A seat's tiles in its player's own order, each turned as the player left it. The browser keeps it. */

import { recall, remember } from "../lib/storage.js";
import { endsOf, tileName } from "../pieces/tile.js";

/** The most that are kept: one for each seat of the last few tables. */
const MOST_KEPT = 24;

/** @typedef {{table: string, seat: number, hand: number}} Owner */

/** @param {string} tile */
const turned = (tile) => endsOf(tile).reverse().join("-");

/** @param {Owner} a @param {Owner} b */
const isSameSeat = (a, b) => a.table === b.table && a.seat === b.seat;

/** @returns {(Owner & {tiles: unknown[], isArranged?: unknown})[]} The latest first. */
function kept() {
  /** @type {unknown} */
  const all = recall("racks", null);
  return Array.isArray(all) ? all.filter((one) => Array.isArray(one?.tiles)) : [];
}

/** Those of the hand that `order` names, as it has them, and then the rest. @param {unknown[]} order @param {string[]} hand */
function inOrder(order, hand) {
  const left = new Set(hand);
  const names = new Map(hand.flatMap((tile) => [tile, turned(tile)].map((way) => [way, tile])));
  const named = /** @type {string[]} */ (order).filter((tile) =>
    left.delete(names.get(tile) ?? ""),
  );
  return [...named, ...left];
}

export class Arrangement {
  /** The tile that came last, until the hand changes again. @type {string | undefined} */
  drawn;
  /** Such as "5-12", with the left end first. @type {string[]} */
  tiles;
  /** Until the player has moved or turned one, tiles join only by chance. */
  isArranged;
  #hand;

  /** @param {Owner} owner @param {string[]} hand */
  constructor(owner, hand) {
    const earlier = kept().find((one) => isSameSeat(one, owner) && one.hand === owner.hand);
    this.owner = owner;
    this.#hand = hand;
    this.tiles = inOrder(earlier?.tiles ?? [], hand);
    this.isArranged = !!earlier?.isArranged;
  }

  /** Tiles that were played leave, and drawn ones join the end. @param {string[]} hand */
  follow(hand) {
    if (`${hand}` === `${this.#hand}`) return;
    this.drawn = hand.findLast((tile) => !this.#hand.includes(tile));
    this.#hand = hand;
    this.leadWith(this.tiles, this.isArranged);
  }

  /** Put these first, turned as they are given. The others keep their order. @param {string[]} tiles */
  leadWith(tiles, isArranged = true) {
    this.tiles = inOrder([...tiles, ...this.tiles], this.#hand);
    this.isArranged = isArranged;
    const others = kept().filter((one) => !isSameSeat(one, this.owner));
    const own = { ...this.owner, tiles: this.tiles, isArranged };
    remember("racks", [own, ...others].slice(0, MOST_KEPT));
  }

  /** @returns {() => void} Puts the tiles back as they lie now. */
  restorer() {
    const { tiles, isArranged } = this;
    return () => this.leadWith(tiles, isArranged);
  }

  /** The hand has ended, so no seat's order is needed again. */
  discard() {
    const { table, hand } = this.owner;
    remember(
      "racks",
      kept().filter((one) => one.table !== table || one.hand > hand),
    );
  }

  /** Back to the order in which the server lists a hand. */
  sort() {
    this.leadWith(this.#hand, false);
  }

  /** @param {string} name */
  turn(name) {
    this.leadWith(this.tiles.map((tile) => (tileName(tile) === name ? turned(tile) : tile)));
  }

  /** @param {string} name @param {string} [next] The tile that it goes before. By default it goes last. */
  move(name, next) {
    const moved = this.tiles.filter((tile) => tileName(tile) === name);
    const rest = this.tiles.filter((tile) => tileName(tile) !== name);
    const place = next ? rest.map(tileName).indexOf(next) : rest.length;
    this.leadWith([...rest.slice(0, place), ...moved]);
  }
}
