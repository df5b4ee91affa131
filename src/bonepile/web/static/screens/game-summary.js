/** A stored match, in a line. */

/** @import {Seat, State} from "../types.js" */
import { h, span } from "../lib/dom.js";
import { kindOfBot } from "../parts/levels.js";
import { nameLabel } from "../parts/name-label.js";
import { rosterOf } from "../parts/roster.js";

/**
 * @typedef {Pick<State, "id" | "game" | "options" | "sides" | "status" | "online" | "scores" | "winners" | "conceded" | "hosting" | "hand_number">
 *   & {updated: string, mine: number[], seats: Seat[]}} Listed
 */

/** @param {Listed} match */
export function scoreLine(match) {
  const roster = rosterOf(match, match.mine);
  /** @param {number} seat */
  const player = (seat) => {
    // Without its number, which would read as a score here.
    const level = roster.levels[seat];
    const title = level && kindOfBot(level);
    return [nameLabel(roster.names, seat), title && h("small", { class: "level" }, title)];
  };
  const sides = match.sides.map((side) =>
    h(
      "span",
      {},
      side.flatMap((seat, place) => [place > 0 && "\u00a0+\u00a0", ...player(seat)]),
      span("unbroken", `:\u00a0${match.scores[side[0]] ?? 0}`),
    ),
  );
  return span(
    "score-line",
    sides.flatMap((side, place) => [place > 0 && " · ", side]),
  );
}
