/** A stored match, in a line. */

/** @import {Seat, State} from "../types.js" */
import { h } from "../lib/dom.js";
import { nameLabel } from "../parts/name-label.js";
import { rosterOf, sidesOf } from "../parts/roster.js";

/**
 * @typedef {Pick<State, "id" | "game" | "options" | "status" | "online" | "scores" | "winners">
 *   & {updated: string, mine: number[], seats: Seat[]}} Listed
 */

/** @param {Listed} match */
export function scoreLine({ seats, mine, scores, options }) {
  const { names } = rosterOf(seats, mine);
  const sides = sidesOf(options).map((side) =>
    h(
      "span",
      {},
      side.flatMap((seat, place) => [place > 0 && "\u00a0+\u00a0", nameLabel(names, seat)]),
      `\u00a0${scores[side[0]] ?? 0}`,
    ),
  );
  return h(
    "span",
    { class: "score-line" },
    sides.flatMap((side, place) => [place > 0 && " · ", side]),
  );
}
