/** This device's lasting player. */

import { request } from "../lib/api.js";
import { remember } from "../lib/storage.js";

/**
 * @typedef {{rating: number, provisional: boolean, matches: number, suggested: string | null}} GameRating
 * @typedef {{name: string, face: string | null, games: number, ratings: Record<string, GameRating>}} Profile
 * @typedef {Profile & {devices: number, other_devices: number}} Me
 */

/** @type {Promise<unknown>} */
let earlier = Promise.resolve();

/**
 * One at a time: two at once from a device with no cookie would make two players.
 * @param {string} method @param {string} [path] Below `me`. @param {object} [body]
 */
export function askAboutMe(method, path = "", body) {
  const answer = earlier.then(() => request(method, `me${path}`, { body }));
  earlier = answer.catch(() => {});
  return answer;
}

/** Every form that asks for a name then starts with theirs. @returns {Promise<Me>} */
export async function loadMe() {
  const me = await request("GET", "me");
  if (me.name) remember("name", me.name);
  return me;
}

/** @param {{name?: string, face?: string}} changes @returns {Promise<Me>} */
export async function changeMe(changes) {
  const me = await askAboutMe("PATCH", "", changes);
  if ("name" in changes) remember("name", me.name);
  return me;
}

/** With a question mark while it is provisional. @param {{rating: number, provisional: boolean}} rated */
export const ratingText = ({ rating, provisional }) => `${rating}${provisional ? "?" : ""}`;
