/** What this browser saw and gave before a match, kept to hold the server to afterwards. */

/** @import {State} from "../types.js" */
import { randomHex } from "../lib/api.js";
import { recall, remember } from "../lib/storage.js";

/**
 * @typedef {{id: string, entropy: string}} Sitting What is sent to take a seat.
 *
 * @typedef {object} Evidence
 * @property {string} [commitment]
 * @property {Record<number, Sitting>} [sittings] By seat. At a table of friends, where seats are
 *   swapped, by the count of this device's seats instead.
 * @property {string[]} [entropy] All that an earlier release noted of them.
 */

/** @param {string} id @returns {Evidence} */
const noted = (id) => recall(`witness.${id}`, {});

/** @param {string} id @param {Evidence} more */
const note = (id, more) => remember(`witness.${id}`, { ...noted(id), ...more });

/** Only the first sight counts, and only before the deal. @param {State} state */
export function noteCommitment({ id, commitment, status }) {
  if (status === "waiting" && !noted(id).commitment) note(id, { commitment });
}

/**
 * Noted before it is sent, and the same in every tab and at every try.
 * @param {string} id @param {number} place
 */
export function sittingAt(id, place) {
  const sittings = {
    [place]: { id: randomHex(), entropy: randomHex() },
    ...noted(id).sittings,
  };
  note(id, { sittings, entropy: undefined });
  return sittings[place];
}

/** At a tournament's table, where only the answer says whether the deal takes it. @param {string} id @param {Sitting} sitting */
export const noteSitting = (id, sitting) => note(id, { sittings: { 0: sitting } });

/** For a sitting that led to no seat. @param {string} id @param {number} place */
export function forgetSitting(id, place) {
  const { [place]: _, ...sittings } = noted(id).sittings ?? {};
  note(id, { sittings });
}

/**
 * The commitment, this browser's entropies, and for each the seats at which it may stand.
 * @param {State} state @param {number[]} mine The seats at this device.
 */
export function evidenceOf({ id, online }, mine) {
  const { commitment, sittings = {}, entropy } = noted(id);
  if (entropy && mine.length) return { commitment, entropy: entropy.slice(-mine.length) };
  const places = Object.keys(sittings)
    .map(Number)
    .filter((place) => !online || place < mine.length);
  return {
    commitment,
    entropy: places.map((place) => sittings[place].entropy),
    seats: places.map((place) => (online ? mine : [place])),
  };
}
