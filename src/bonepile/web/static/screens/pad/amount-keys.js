/** The keys for an amount: digits for a total, or the set's tiles. */

import { div, h } from "../../lib/dom.js";
import { icon } from "../../lib/icons.js";
import { t } from "../../lib/words.js";
import { tileGrid } from "../../parts/tile-grid.js";

export const ERASE = "erase";
const KEYS = ["1", "2", "3", ERASE, "4", "5", "6", "+", "7", "8", "9", "0"];
/** The double-six set fits whole. */
const ROOM = 28;

/** @param {(key: string) => void} press */
export function keypad(press) {
  /** @type {Record<string, string>} */
  const labels = { [ERASE]: t("pad-erase"), "+": t("pad-plus") };
  const keys = KEYS.map((key) =>
    h(
      "button",
      { type: "button", class: "nudge", "aria-label": labels[key], onclick: () => press(key) },
      key === ERASE ? icon("erase") : key,
    ),
  );
  return keepingFocus(div("pad-keypad", keys));
}

/** @param {string} typed @param {string} key */
export function afterKey(typed, key) {
  if (key === ERASE) return typed.slice(0, -1);
  if (key === "+") return /\d$/.test(typed) ? `${typed}+` : typed;
  return typed === "0" ? key : typed + key;
}

/** @param {string[]} tiles @param {(tile: string) => void} tap @param {(tile: string) => boolean} isChosen @param {(tile: string) => boolean} isTaken */
export function tileKeys(tiles, tap, isChosen, isTaken) {
  const grid = tileGrid(tiles, tap, { room: ROOM, keepsNumbers: true, isChosen, isTaken });
  keepingFocus(grid.element);
  return grid;
}

/** A tap leaves the focus in the field, where a real keyboard can go on. @param {HTMLElement} element */
function keepingFocus(element) {
  element.addEventListener("mousedown", (event) => event.preventDefault());
  return element;
}
