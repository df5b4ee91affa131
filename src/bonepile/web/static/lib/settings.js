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

export const settings = { ...USUAL, ...recall("settings", {}) };

/** A pause at the player's speed. @param {number} milliseconds */
export const paced = (milliseconds) => milliseconds * SPEEDS[settings.speed];

/** @param {Partial<typeof USUAL>} changes */
export function changeSettings(changes) {
  remember("settings", Object.assign(settings, changes));
  applyToPage();
  dispatchEvent(new Event(changes.language ? "language" : "settings"));
}

function applyToPage() {
  document.documentElement.dataset.faces = settings.faces;
}

applyToPage();
