/** A stored match, in a line. */

/** @import {Seat, State} from "../types.js" */
import { listed } from "../lib/words.js";
import { castOf, sidesOf } from "../table/cast.js";

/**
 * @typedef {Pick<State, "id" | "game" | "options" | "status" | "online" | "scores" | "winners">
 *   & {updated: string, mine: number[], seats: Seat[]}} Listed
 */

/** @param {Listed} match */
export function scoreLine({ seats, mine, scores, options }) {
  const { names } = castOf(seats, mine);
  return sidesOf(options)
    .map((side) => `${listed(side.map((seat) => names[seat]))}\u00a0${scores[side[0]] ?? 0}`)
    .join(" · ");
}
