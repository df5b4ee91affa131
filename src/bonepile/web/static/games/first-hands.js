/** Which games have a guided first hand, and which of those this device is done with. */

import { recall, remember } from "../lib/storage.js";
import { knows, t } from "../lib/words.js";

/** A game has one if its catalogue says what it teaches. @param {string} game */
export const hasFirstHand = (game) => knows(`${game}-first-hand`);

/** One sentence on what it teaches. @param {string} game */
export const describeFirstHand = (game) => t(`${game}-first-hand`);

/** @param {string} game */
export const firstHandAddress = (game) => `#/learn/${game}`;

/** Whether there is one that this device has neither finished nor skipped. @param {string} game */
export const isFirstHandDue = (game) => hasFirstHand(game) && !recall(`first-hand.${game}`, "");

/** @param {string} game @param {"done" | "skipped"} outcome */
export function noteFirstHand(game, outcome) {
  if (outcome === "done" || isFirstHandDue(game)) remember(`first-hand.${game}`, outcome);
}
