/** Passing messages: toasts for everyone, and speech for screen readers. */

import { explain } from "./api.js";
import { h, unbroken } from "./dom.js";

/** @param {string} text @param {HTMLElement} [place] By default, the top of the screen. */
export function toast(text, place) {
  const note = h("p", { class: "toast" }, unbroken(text));
  const toasts = document.getElementById("toasts");
  // An open sheet lies above the rest of the page, and would hide the message.
  const sheet = [...document.querySelectorAll("dialog[open]")].at(-1);
  if (sheet || place) note.setAttribute("role", "alert");
  clearToasts();
  (sheet ?? place ?? toasts)?.append(note);
  setTimeout(() => note.remove(), 3000 + 45 * text.length);
}

export function clearToasts() {
  for (const note of document.querySelectorAll(".toast")) note.remove();
}

/** @param {string} text */
export function announce(text) {
  const speech = document.getElementById("speech");
  speech?.append(h("p", {}, text));
  if (speech && speech.children.length > 40) speech.firstElementChild?.remove();
}

/** What was announced can be read again until then. */
export function clearSpeech() {
  document.getElementById("speech")?.replaceChildren();
}

/**
 * A handler that runs once at a time, and tells the player if it fails.
 * @template {unknown[]} A @param {(...values: A) => unknown} work
 * @returns {(...values: A) => Promise<void>}
 */
export function attempt(work) {
  let busy = false;
  return async (...values) => {
    if (values[0] instanceof SubmitEvent) values[0].preventDefault();
    if (busy) return;
    busy = true;
    clearToasts(); // what was said of the last try may no longer be true
    try {
      await work(...values);
    } catch (error) {
      toast(explain(error));
    } finally {
      busy = false;
    }
  };
}
