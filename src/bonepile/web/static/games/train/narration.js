/** A move in words. A hand is long, so the server sends only what followed from each. */

/** @import {GameEvent, Roster} from "../../types.js" */
import { about } from "../../lib/words.js";
import { letterOf } from "../../parts/roster.js";
import { armIn } from "../ends/board.js";
import { narrate as narrateAsFamily, withRemarks } from "../ends/narration.js";
import { trainName } from "./prompts.js";

/** @param {GameEvent[]} events @param {number} index @param {Roster} roster */
export function narrate(events, index, roster) {
  const event = events[index];
  const [verb, tile] = event.move.split(" ");
  if (verb === "stop") {
    const own = events.slice(0, index).filter(({ seat }) => seat === event.seat);
    const count = own.filter(({ move }) => armIn(move)).length;
    return about(roster, event.seat, "train-first-turn-laid", { count });
  }
  if (verb !== "play") return narrateAsFamily(events, index, roster);
  const owner =
    [...roster.names.keys()].find((seat) => letterOf(seat) === armIn(event.move)) ?? null;
  const key = owner === event.seat ? "train-played-own" : "train-played";
  const said = about(roster, event.seat, key, { tile, train: trainName({ owner }, roster) });
  return withRemarks(said, event, roster);
}
