/** Who is who in a match that is looked back on, and from whose seat it is seen. */

/** @import {Seat} from "../types.js" */
/** @import {Session} from "../connection/session.js" */
import { recall, remember } from "../lib/storage.js";
import { knows } from "../lib/words.js";
import { letterOf, rosterOf } from "../parts/roster.js";

/** @param {Session} session */
export function viewpointOf({ id, state, seats: mine }) {
  const isFile = state.status === "imported";
  const seats = isFile ? state.seats.map(asRecorded) : state.seats;
  const people = seats.flatMap(({ level }, seat) => (level ? [] : [seat]));
  const own = isFile ? readerAmong(people, seats) : mine;
  return {
    roster: rosterOf({ ...state, seats }, own),
    seat: recall(`viewpoint.${id}`, own[0] ?? people[0] ?? 0),
    /** @param {number} seat */
    keep: (seat) => remember(`viewpoint.${id}`, seat),
  };
}

/**
 * A record tells a bot, or a person with no name, only by the name that it was given.
 * @param {Seat} seat @param {number} number @returns {Seat}
 */
function asRecorded(seat, number) {
  const [, title] = seat.name.match(`^([A-Z][a-z]+) ${letterOf(number)}$`) ?? [];
  const level = title?.toLowerCase() ?? seat.name;
  if (knows(`level-${level}-help`)) return { ...seat, kind: "bot", level };
  return title === "Player" ? { ...seat, name: "" } : seat;
}

/**
 * A file may be anybody's, so a person with another name than the reader's is not "you".
 * @param {number[]} people @param {Seat[]} seats
 */
function readerAmong(people, seats) {
  const ownName = recall("name", "");
  const isReader = (/** @type {string} */ name) => (name ? name === ownName : people.length === 1);
  return people.filter((seat) => isReader(seats[seat].name)).slice(0, 1);
}
