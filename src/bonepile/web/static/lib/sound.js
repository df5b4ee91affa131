/** Quiet sounds, made on the spot so that there is nothing to download. */

import { settings } from "./settings.js";

/** Each is a few strikes: when (seconds), pitch (hertz) and how long it rings. */
const SOUNDS = {
  clack: [
    [0, 1250, 0.045],
    [0.004, 420, 0.07],
  ],
  slide: [[0, 620, 0.05]],
  knock: [
    [0, 190, 0.09],
    [0.14, 170, 0.09],
  ],
  dice: [0, 0.07, 0.16, 0.22, 0.33, 0.4].map((when, n) => [when, 1500 - 110 * n, 0.03]),
  chime: [
    [0, 660, 0.3],
    [0.11, 880, 0.4],
  ],
};

/** @typedef {keyof typeof SOUNDS} Sound */

/** @type {AudioContext | undefined} */
let audio;

// Browsers allow sound only once the player has touched the page.
for (const gesture of ["pointerup", "keydown"]) {
  addEventListener(gesture, () => {
    if (!settings.sound || !window.AudioContext) return;
    audio ??= new AudioContext();
    if (audio.state !== "running") audio.resume().catch(() => {});
  });
}

/** @param {Sound} sound */
export function playSound(sound) {
  if (!settings.sound || audio?.state !== "running") return;
  for (const [when, frequency, length] of SOUNDS[sound]) {
    const start = audio.currentTime + when;
    const tone = new OscillatorNode(audio, { frequency, type: "triangle" });
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(0.09, start);
    volume.gain.exponentialRampToValueAtTime(0.001, start + length);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + length);
  }
}
