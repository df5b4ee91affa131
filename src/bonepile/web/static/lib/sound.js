/** Sounds, made on the spot so that there is nothing to download. */

import { settings } from "./settings.js";

/** Each is a few strikes: when (seconds), pitch (hertz), how long it rings, and any loudness. */
const SOUNDS = {
  clack: [
    [0, 1250, 0.045],
    [0.004, 420, 0.07],
  ],
  slide: [[0, 620, 0.05]],
  tap: [
    [0, 190, 0.09],
    [0.14, 170, 0.09],
  ],
  knock: [
    // A phone's speaker gives little below 400 hertz.
    ...[0, 0.16].map((when) => [when, 180, 0.1, 0.3]),
    ...[0, 0.16].map((when) => [when, 520, 0.05, 0.25]),
  ],
  slam: [
    [0, 90, 0.35, 0.35],
    [0, 430, 0.16, 0.3],
    [0, 1150, 0.08, 0.25],
    ...[0.16, 0.21, 0.29, 0.34].map((when, n) => [when, 1400 - 130 * n, 0.03]),
  ],
  score: [784, 1175].map((pitch, n) => [0.08 * n, pitch, 0.22]),
  cheer: [523, 659, 784, 1047].map((pitch, n) => [0.09 * n, pitch, 0.35]),
  dice: [0, 0.07, 0.16, 0.22, 0.33, 0.4].map((when, n) => [when, 1500 - 110 * n, 0.03]),
  chime: [
    [0, 660, 0.3],
    [0.11, 880, 0.4],
  ],
};

/** @typedef {keyof typeof SOUNDS} Sound */

/** Seconds within which a sound is not made again, since moves can come in a burst. */
const LEAST_GAP = 0.15;

/** When each was last made. @type {Map<Sound, number>} */
const lastMade = new Map();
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

/** @param {Sound | null} sound @param {number} [delay] In seconds. */
export function playSound(sound, delay = 0) {
  if (!sound || !settings.sound || audio?.state !== "running") return;
  if (audio.currentTime - (lastMade.get(sound) ?? -Infinity) < LEAST_GAP) return;
  lastMade.set(sound, audio.currentTime);
  for (const [when, frequency, length, loudness = 0.09] of SOUNDS[sound]) {
    const start = audio.currentTime + delay + when;
    const tone = new OscillatorNode(audio, { frequency, type: "triangle" });
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(loudness, start);
    volume.gain.exponentialRampToValueAtTime(0.001, start + length);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + length);
  }
}
