/** The puzzles of the player's own day. */

import { request } from "../../lib/api.js";

/**
 * @typedef {object} Daily
 * @property {string} game
 * @property {number} number
 * @property {number} tries
 * @property {"solved" | "shown" | null} outcome
 * @property {number} done
 * @property {number} count
 * @property {number | null} another
 *
 * @typedef {{day: string, streak: number, puzzles: Daily[], drills: number}} Today
 */

const MINUTE = 60_000;

export function localDay() {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * MINUTE).toISOString().slice(0, 10);
}

/** @returns {Promise<Today>} */
export const fetchToday = () => request("GET", `puzzles?day=${localDay()}`);

/** @param {string} game @param {number} number */
export const puzzleAddress = (game, number) => `#/puzzle/${game}/${number}`;
