/** Keeping the keyboard's place when what had the focus is rebuilt. */

const root = document.documentElement;
const onScreen = (/** @type {string} */ selector) =>
  /** @type {HTMLElement[]} */ ([...document.querySelectorAll(`#screen :is(${selector})`)]);
const controls = () => onScreen("button, a, input, select");

addEventListener("keydown", ({ isTrusted }) => isTrusted && root.classList.add("keyboard"), true);
addEventListener("pointerdown", () => root.classList.remove("keyboard"), true);

export const isUsingKeyboard = () => root.classList.contains("keyboard");

export const isFocusLost = () => document.activeElement === document.body;

export const focusHeading = () => onScreen("h1")[0]?.focus({ preventScroll: true });

/** @returns {() => void} Gives a lost focus to the control that has taken its holder's place. */
export function noteFocus() {
  const before = controls();
  const holder = /** @type {HTMLElement} */ (document.activeElement);
  const place = before.indexOf(holder);
  return () => {
    const successor = controls()[place];
    if (isFocusLost() && successor && successor.className === holder.className) successor.focus();
    if (isFocusLost()) focusHeading();
  };
}

/**
 * Move the focus along a row by the arrow keys, Home and End.
 * @param {HTMLElement[]} row @param {KeyboardEvent} event @returns {boolean} Whether it was such a key.
 */
export function walk(row, event) {
  const here = row.indexOf(/** @type {HTMLElement} */ (event.target));
  const left = Math.max(here, 0) - 1;
  const there = { ArrowLeft: left, ArrowRight: here + 1, Home: 0, End: -1 }[event.key];
  if (there === undefined || !row.length) return false;
  event.preventDefault();
  row.at(there % row.length)?.focus();
  return true;
}

/** Hears the keys that are neither the browser's nor an open sheet's. @param {(event: KeyboardEvent) => void} listener @param {AbortSignal} signal */
export function onShortcut(listener, signal) {
  const isOurs = (/** @type {KeyboardEvent} */ { ctrlKey, metaKey, altKey }) =>
    !(ctrlKey || metaKey || altKey || document.querySelector("dialog[open]"));
  addEventListener("keydown", (event) => isOurs(event) && listener(event), { signal });
}
