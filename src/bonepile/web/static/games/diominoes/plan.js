/** What one player has chosen for the present throw, perhaps before their turn has come. */

import { tileName, tilesIn } from "../../pieces/tile.js";

export class Plan {
  /** The first tile of a pair. @type {string | null} */
  picked = null;
  /** A lay, or "pass". @type {string | null} */
  answer = null;
  /** @type {string | null} */
  scrap = null;

  /** @param {string} key Names the throw. */
  constructor(key) {
    this.key = key;
  }

  /** The planned move, if its moment has come. @param {string[]} legal */
  due(legal) {
    return legal.find((move) => move === this.answer || move === `scrap ${this.scrap}`) ?? null;
  }
}

/** The tiles of a move, by their own names. @param {string | null | undefined} move */
export const tilesOf = (move) => tilesIn(move ?? "").map(tileName);

/**
 * Where a seat stands in the present throw.
 * @param {{events: import("../../types.js").GameEvent[], table: any}} position @param {number} seat
 */
export function standing({ events, table }, seat) {
  const thrownAt = events.findLastIndex(({ move }) => move.startsWith("throw"));
  const since = events.slice(thrownAt + 1).filter((event) => event.seat === seat);
  /** @type {string | undefined} */
  const answer = table.answers.find((/** @type {{seat: number}} */ a) => a.seat === seat)?.move;
  const scrapped = since.some(({ move }) => move.startsWith("scrap"));
  return {
    thrownAt,
    answer,
    scrapped,
    mayAnswer: table.phase === "answer" && !answer,
    owesScrap: tilesOf(answer).length === 2 && !scrapped,
  };
}
