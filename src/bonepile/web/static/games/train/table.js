/** The table as the server sends it, and what the board reads from it. */

/** @import {GameEvent, Position} from "../../types.js" */
import { range } from "../../lib/dom.js";

/**
 * @typedef {import("../ends/geometry.js").Arm & {owner: number | null, marked: boolean}} Train
 *
 * @typedef {object} Table
 * @property {number[]} centre The engine.
 * @property {Train[]} arms One for each seat, and then the Mexican train.
 * @property {string[]} open Those that the seat to move may play on.
 * @property {string[]} open_doubles
 * @property {string | null} must_cover
 * @property {number[]} starting Seats that have yet to finish a long first turn.
 * @property {boolean} extra
 * @property {boolean} drew
 *
 * @typedef {Omit<Position, "table"> & {table: Table}} TrainPosition
 */

/** @param {Table} table @param {string} name */
export const trainCalled = ({ arms }, name) =>
  /** @type {Train} */ (arms.find((train) => train.name === name));

/** @param {string} tile @param {string} train */
export const playOn = (tile, train) => `play ${tile} ${train}`;

/** The others in the order of play, then the two trains that are always yours to use. @param {TrainPosition} position */
export function inSeatingOrder({ table: { arms }, roster: { you } }) {
  if (you === null) return arms;
  const players = arms.length - 1;
  const others = range(players - 1).map((step) => arms[(you + 1 + step) % players]);
  return [...others, arms[players], arms[you]];
}

/**
 * The moves of each seat's last turn. Your own are news only until somebody else has moved.
 * @param {TrainPosition} position @returns {GameEvent[]}
 */
export function lastRound({ events, roster: { you } }) {
  const seen = new Set();
  let start = events.length;
  for (; start > 0; start -= 1) {
    const { seat } = events[start - 1];
    if (seen.has(seat) && seat !== events[start].seat) break;
    seen.add(seat);
  }
  return events.slice(start).filter(({ seat }) => seat !== you || events.at(-1)?.seat === you);
}
