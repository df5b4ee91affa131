/** Where lying tiles go in the rack: in rows of equal cells, with a gap after the chain. */

/** @import {Point} from "./tile-drag.js" */
import { setVars } from "../lib/dom.js";
import { centre } from "../lib/motion.js";

/** Between tiles, in pixels, as in `arranged-rack.css`. */
const GAP = 6;
/** So that the rows on a phone are not broken anew whenever a few tiles have been played. */
const FEWEST_COLUMNS = 4;
/** How near the rack's upper or lower edge a drag scrolls it, and by how much in each frame. */
const SCROLL = { within: 16, by: 3 };

/**
 * As large as the tiles can be in the rack's usual height. More of them make it grow, then scroll.
 * @param {HTMLElement} rack @param {number} chained How many of them are in the chain.
 */
export function layOutChain(rack, chained) {
  const cells = /** @type {HTMLElement[]} */ ([...rack.children]);
  const style = getComputedStyle(rack);
  const pixels = (/** @type {string} */ name) => Number.parseFloat(style.getPropertyValue(name));
  const width = rack.clientWidth - 2 * pixels("padding-left");
  const padding = pixels("padding-top") + pixels("padding-bottom");
  if (!(width > 0)) return;

  const height = pixels("min-height") - padding;
  const [least, largest] = [pixels("--least-half"), pixels("--largest-half")];
  const { columns, half } = largestFit(cells.length, { width, height, least, largest });
  setVars(rack, { half: `${half}px`, columns });

  const rows = Math.ceil(cells.length / columns);
  const room = Math.max(rows, Math.floor(height / (half + GAP)));
  const column = columnAfterGap(chained, cells.length, columns, room);
  cells.forEach((cell, place) => {
    cell.style.gridColumnStart = chained > 1 && place === chained ? `${column}` : "";
  });
  rack.classList.toggle("overfull", rows * (half + GAP) + padding > rack.clientHeight + 1);
}

/** @param {number} count @param {{width: number, height: number, least: number, largest: number}} limits */
function largestFit(count, { width, height, least, largest }) {
  const halfAcross = (/** @type {number} */ columns) => Math.floor((width / columns - GAP) / 2);
  const most = Math.max(1, Math.floor(width / (2 * least + GAP)));
  let best = { columns: most, half: 0 };
  for (let columns = most; columns >= Math.min(most, FEWEST_COLUMNS); columns -= 1) {
    const halfDown = Math.floor(height / Math.ceil(count / columns)) - GAP;
    const half = Math.min(halfAcross(columns), halfDown, largest);
    if (half > best.half) best = { columns, half };
  }
  return best.half >= least ? best : { columns: most, half: halfAcross(most) };
}

/**
 * The tiles after the chain start a row of their own, or else leave a cell, if there is room.
 * @param {number} chained @param {number} count @param {number} columns @param {number} rows
 */
function columnAfterGap(chained, count, columns, rows) {
  const ownRows = Math.ceil(chained / columns) + Math.ceil((count - chained) / columns);
  if (ownRows <= rows) return 1;
  return ((chained + Number(count < rows * columns)) % columns) + 1;
}

/**
 * The cell that a tile dropped here would go beside, and on which side.
 * @param {HTMLElement[]} cells @param {number} from The tile's own place. @param {Point} point
 */
export function landingAt(cells, from, { x, y }) {
  const boxes = cells.map((cell) => cell.getBoundingClientRect());
  // The row counts for far more, so that the empty end of a row belongs to its last tile.
  const distances = boxes.map(centre).map((at) => 100 * Math.abs(at.y - y) + Math.abs(at.x - x));
  const place = distances.indexOf(Math.min(...distances));
  const across = (x - boxes[place].left) / boxes[place].width;
  // Dropped squarely on a tile, it takes that tile's place.
  const isSquare = across > 0.3 && across < 0.7;
  return { place, isAfter: isSquare ? place > from : across > 0.5 };
}

/** @param {HTMLElement} rack @param {Point} point Of a drag. */
export function scrollTowards(rack, { y }) {
  const { top, bottom } = rack.getBoundingClientRect();
  if (y < top + SCROLL.within) rack.scrollTop -= SCROLL.by;
  if (y > bottom - SCROLL.within) rack.scrollTop += SCROLL.by;
}

/**
 * Not by `scrollIntoView`, which would go by where a travelling tile is on its way.
 * @param {HTMLElement} rack @param {HTMLElement[]} cells
 */
export function scrollToAny(rack, cells) {
  const { scrollTop, clientHeight } = rack;
  const isInSight = (/** @type {HTMLElement} */ { offsetTop, offsetHeight }) =>
    offsetTop >= scrollTop && offsetTop + offsetHeight <= scrollTop + clientHeight;
  if (!cells.length || cells.some(isInSight)) return;
  rack.scrollTop = cells[0].offsetTop - (clientHeight - cells[0].offsetHeight) / 2;
}
