/** What the layouts share. Lengths are in units of half a tile, unless they say otherwise. */

/**
 * @typedef {object} Arm As the server sends it.
 * @property {string} name
 * @property {number} number The one that is open.
 * @property {number[][]} tiles From the centre outward, each with its inner half first.
 * @property {number | null} only_for The one seat that may play here, unless anyone may.
 *
 * @typedef {{centre: number[], arms: Arm[]}} Laid Before the opening, null and no arms.
 * @typedef {{x: number, y: number}} Point
 * @typedef {Point & {width: number, height: number}} Box
 * @typedef {{width: number, height: number, largest: number}} Space In pixels; `largest` is a unit's.
 *
 * @typedef {object} Layout Each tile is given by the centres of its halves.
 * @property {Point[]} centre
 * @property {{tiles: Point[][], end: Point}[]} arms `end` is the next free square.
 * @property {Box} bounds
 * @property {number} unit In pixels.
 * @property {number} [endSize] The side of the free squares, if they are larger than a unit.
 *
 * @typedef {((laid: Laid, space: Space, before?: any) => Layout) & {margin?: number}} LayOut Pure.
 *   It gets its last answer. `margin` is the pixels to leave spare, if less than usual will do.
 */

/** @param {Point[]} squares The centres of unit squares. @returns {Box} */
export function boxAround(squares) {
  const xs = squares.map(({ x }) => x);
  const ys = squares.map(({ y }) => y);
  const x = Math.min(...xs) - 0.5;
  const y = Math.min(...ys) - 0.5;
  return { x, y, width: Math.max(...xs) + 0.5 - x, height: Math.max(...ys) + 0.5 - y };
}

/** @param {Layout["centre"]} centre @param {Layout["arms"]} arms @param {Space} space @returns {Layout} */
export function fitted(centre, arms, { width, height, largest }) {
  const bounds = boxAround([
    ...centre,
    ...arms.flatMap(({ tiles, end }) => [...tiles.flat(), end]),
  ]);
  const unit = Math.min(largest, width / bounds.width, height / bounds.height);
  return { centre, arms, bounds, unit };
}

/** @param {Point} a @param {Point} b */
export const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

/**
 * The centre and two arms from end to end, each tile turned as it lies.
 * @template T @param {{centre: T[], arms: {tiles: T[][]}[]}} whole
 */
export function inLine({ centre, arms: [back, forth] }) {
  const leading = back?.tiles.map(([inner, outer]) => [outer, inner]).reverse();
  return forth ? [...leading, centre, ...forth.tiles] : [];
}

/** Where each arm sets out: left, right, up and down. */
export const HEADINGS = [-1, 1, 0, 0].map((x, place) => ({ x, y: [0, 0, -1, 1][place] }));

/** @param {number[]} tile */
export const isDouble = ([inner, outer]) => inner === outer;

/** @param {Point[]} these @param {Point[]} those The halves of two tiles. */
export const isSamePlace = (these, those) =>
  these.every(({ x, y }, half) => x === those[half].x && y === those[half].y);
