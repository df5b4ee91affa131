/** Tiles. Their size comes from the CSS variable `--half`. */

import { h, range, span, svg } from "../lib/dom.js";

/** @param {number} x @param {number[]} ys */
const column = (x, ys) => ys.map((y) => [x, y]);
const THREE = [25, 50, 75];
const FOUR = [20, 40, 60, 80];
const CENTRE = [50, 50];
const DIAGONAL = [...column(27, [73]), ...column(73, [27])];
const CORNERS = [...column(27, [27, 73]), ...column(73, [27, 73])];
const SIX = [...column(26, THREE), ...column(74, THREE)];
const LONG_SIDES = [...column(24, FOUR), ...column(76, FOUR)];
const PIPS = [
  [],
  [CENTRE],
  DIAGONAL,
  [...DIAGONAL, CENTRE],
  CORNERS,
  [...CORNERS, CENTRE],
  SIX,
  [...SIX, CENTRE],
  [...SIX, ...column(50, [25, 75])],
  [...SIX, ...column(50, THREE)],
  [...LONG_SIDES, ...column(50, [20, 80])],
  [...LONG_SIDES, ...column(50, [20, 50, 80])],
  [...LONG_SIDES, ...column(50, FOUR)],
];

/** A number's own colour, which is meant to stand on ivory. @param {number} number */
export const colourOf = (number) => `var(--number-${number})`;

/** @param {number} number */
export function pips(number) {
  const d = PIPS[number].map(([x, y]) => `M${x} ${y}h0`).join("");
  const width = number > 9 ? 16 : number > 6 ? 18.5 : 20;
  const dots = svg("path", { d, "stroke-width": width });
  return svg("svg", { class: "pips", viewBox: "0 0 100 100", "aria-hidden": "true" }, dots);
}

/** @param {string} tile Such as "6-4". */
export const endsOf = (tile) => tile.split("-").map(Number);

/** @param {string[]} tiles */
export const pipsOf = (tiles) => tiles.flatMap(endsOf).reduce((sum, end) => sum + end, 0);

/** The tile's own name, whichever way it is turned. @param {string | number[]} tile */
export function tileName(tile) {
  const ends = Array.isArray(tile) ? tile : endsOf(tile);
  return `${Math.max(...ends)}-${Math.min(...ends)}`;
}

/** The tiles that a move names, each turned as it is written. @param {string} move */
export const tilesIn = (move) => /** @type {string[]} */ (move.match(/\d+-\d+/g) ?? []);

/** Screen readers take "6-4" for a date or a subtraction. @param {string} text */
export const spoken = (text) => text.replace(/(\d+)-(\d+)/g, "$1 $2");

/**
 * @param {string | number[]} tile With its left or upper end first.
 * @param {"lying" | "standing"} [pose]
 */
export function tileElement(tile, pose = "lying") {
  const ends = Array.isArray(tile) ? tile : endsOf(tile);
  const halves = ends.map((number) => {
    const props = { class: "half", "data-number": number, vars: { colour: colourOf(number) } };
    return h("span", props, pips(number), h("b", {}, number));
  });
  return h("span", { class: `tile ${pose}`, role: "img", "aria-label": ends.join(" ") }, halves);
}

/** @param {Element} element A tile. @param {string} tile The same, as it should be turned. @returns {boolean} Whether it turned. */
export function turnElement(element, tile) {
  if (element.getAttribute("aria-label") === spoken(tile)) return false;
  element.append(element.children[0]);
  element.setAttribute("aria-label", spoken(tile));
  return true;
}

/** @param {"lying" | "standing"} [pose] */
export const tileBack = (pose = "standing") => span(`tile back ${pose}`);

/** @param {number} count @param {"lying" | "standing"} [pose] */
export const tileBacks = (count, pose) => range(count).map(() => tileBack(pose));

/** @param {string[]} tiles @param {"lying" | "standing"} [pose] */
export function tileRow(tiles, pose = "standing") {
  const elements = tiles.map((tile) => tileElement(tile, pose));
  return span("tile-row", elements);
}
