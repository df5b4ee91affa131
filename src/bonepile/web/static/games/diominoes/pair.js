/** A laid pair, turned so that its touching ends show the sum. */

import { h, span } from "../../lib/dom.js";
import { travel } from "../../lib/motion.js";
import { settings } from "../../lib/settings.js";
import { endsOf, tileElement, tileName, tilesIn } from "../../pieces/tile.js";

/** The numbers that add up: the touching ends of a pair, or both ends of a last tile. */
export function addends(/** @type {string} */ lay) {
  const [first, second] = tilesIn(lay).map(endsOf);
  return second ? [first[1], second[0]] : first;
}

/** @param {number[]} numbers */
export const sumOf = (numbers) => numbers.reduce((sum, number) => sum + number, 0);

/** @param {number[]} numbers */
export const spelledSum = (numbers) =>
  numbers.length > 1 ? `${numbers.join(" + ")} = ${sumOf(numbers)}` : `${numbers[0]}`;

/** What is to be made. Where pupils add up the dice themselves, it is left as "6 + 4". @param {number[]} dice */
export const shownTotal = (dice) => (settings.sums ? `${sumOf(dice)}` : dice.join("\u00a0+\u00a0"));

/** @param {string} lay @param {(tile: string, face: HTMLElement) => HTMLElement} [wrap] */
export function pairElement(lay, wrap = (_, face) => face) {
  const tiles = tilesIn(lay);
  const faces = tiles.map((tile, place) => {
    const face = tileElement(tile);
    const counted = tiles.length > 1 ? [face.children[1 - place]] : [...face.children];
    for (const half of counted) half.classList.add("counted");
    return wrap(tileName(tile), face);
  });
  return span("pair", faces);
}

/** The empty places of a pair, or of a last tile, with the ends that will count. @param {number} tiles */
export function emptyPair(tiles) {
  const place = (/** @type {string[]} */ ...ends) =>
    span(
      "place",
      ends.map((end) => h("span", {}, end)),
    );
  const places = tiles > 1 ? [place("", "?"), place("?", "")] : [place("?", "?")];
  return h("span", { class: "pair", "aria-hidden": "true" }, places);
}

/**
 * Let a pair be seen to leave a hand, each tile turning its counted end inwards.
 * @param {HTMLElement} holder @param {string} lay @param {(tile: string) => DOMRect} placeOf
 */
export function layDown(holder, lay, placeOf) {
  const faces = holder.querySelector(".pair")?.children ?? [];
  tilesIn(lay).forEach((tile, place) => {
    const turn = tile === tileName(tile) ? 90 : -90;
    travel(/** @type {HTMLElement} */ (faces[place]), placeOf(tileName(tile)), { turn });
  });
}
