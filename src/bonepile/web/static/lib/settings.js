/** The player's preferences. */

import { recall, remember } from "./storage.js";

/** How long each speed makes the pauses between other players' moves. */
export const SPEEDS = { slow: 1.7, normal: 1, fast: 0.45, instant: 0 };

const USUAL = {
  language: navigator.language,
  speed: /** @type {keyof typeof SPEEDS} */ ("normal"),
  faces: "pips",
  sound: true,
  highlight: true,
};

/** Only a host can change these. */
const UNLESS_IMPOSED = { sums: true };

const own = { ...USUAL, ...recall("settings", {}) };

/** As they apply now: the player's own, under any that the host of this table has fixed. */
export const settings = { ...own, ...UNLESS_IMPOSED };

/** `by` is the kind of event that has fixed the `values`. They are never stored. */
export const imposed = { values: /** @type {Record<string, boolean>} */ ({}), by: "" };
/** @type {object | null} */
let imposingScreen = null;

/** @param {Record<string, boolean>} values @param {string} by @param {object | null} screen */
export function imposeSettings(values, by, screen) {
  imposingScreen = screen;
  if (JSON.stringify({ values, by }) === JSON.stringify(imposed)) return;
  Object.assign(imposed, { values, by });
  apply();
  dispatchEvent(new Event("settings"));
}

/** A screen that was overtaken while it loaded may close after the next has opened. @param {object} screen */
export function liftSettings(screen) {
  if (screen === imposingScreen) imposeSettings({}, "", null);
}

/** A pause at the player's speed. @param {number} milliseconds */
export const paced = (milliseconds) => milliseconds * SPEEDS[settings.speed];

/** @param {Partial<typeof USUAL>} changes */
export function changeSettings(changes) {
  remember("settings", Object.assign(own, changes));
  apply();
  dispatchEvent(new Event(changes.language ? "language" : "settings"));
}

function apply() {
  const { highlight = own.highlight, sums = UNLESS_IMPOSED.sums } = imposed.values;
  Object.assign(settings, own, { highlight, sums });
  document.documentElement.dataset.faces = settings.faces;
}

apply();
