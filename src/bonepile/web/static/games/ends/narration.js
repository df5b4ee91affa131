/** A move in few words. They leave out the end, since "on the left" misleads on a bent line. */

/** @import {GameEvent, Message, Roster} from "../../types.js" */
import { about } from "../../lib/words.js";

/** @param {GameEvent[]} events @param {number} index @param {Roster} roster */
export function narrate(events, index, roster) {
  const { seat, move, outcome, words } = events[index];
  const [verb, tile, end] = move.split(" ");
  const seen = outcome && !roster.shared;
  const said =
    verb === "play"
      ? about(roster, seat, end ? "ends-played" : "ends-opened", { tile })
      : verb === "draw"
        ? about(roster, seat, "ends-drew", { tile: seen ? outcome : "unseen" })
        : about(roster, seat, words?.key ?? "passed");
  return withRemarks(said, events[index], roster);
}

/** @param {string} said @param {GameEvent} event @param {Roster} roster */
export function withRemarks(said, { remarks = [] }, roster) {
  const told = (/** @type {Message} */ { key, values }) =>
    about(roster, values.seat, key, { points: values.points });
  return [said, ...remarks.map(told)].join(" ");
}
