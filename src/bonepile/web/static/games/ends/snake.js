/**
 * Up to four arms that bend to fit. The centre stays at the origin, so that a play never moves the
 * tiles already down. Each arm is the same snake, turned: the one that leaves to the right stacks
 * its rows downwards. Two arms have half of the table each, and more have a quarter.
 */

/** @import {Laid, Layout, Point, Space} from "./geometry.js" */
import { boxAround, distance, fitted, HEADINGS, inLine, isDouble } from "./geometry.js";

/** How far from the origin a row that comes back must stay, to be clear of the next arm. */
const CLEARANCE = 2.5;
const REACH = { shortest: 3, shortestInAQuarter: 7, longest: 24 };
const WORTH_REARRANGING = 1.16;
const SLIDE = 0.3;

/**
 * The layout that shows the tiles largest. The present reach, which is how far a row may run before
 * it bends, is kept unless another is clearly better: people lose a line that moves.
 * @param {Laid} laid @param {Space} space @param {{reach: number}} [before]
 */
export function snake(laid, space, before) {
  const isBranched = laid.arms.length > 2;
  const shortest = isBranched ? REACH.shortestInAQuarter : REACH.shortest;
  // Start from rows as wide as the space, which will last longest.
  const natural = Math.round(space.width / space.largest / 2);
  const present = withReach(laid, space, Math.max(shortest, before?.reach ?? natural));
  let best = present;
  for (let reach = shortest; reach <= REACH.longest; reach += 1) {
    const other = withReach(laid, space, reach);
    if (other.unit > best.unit) best = other;
  }
  const chosen = best.unit > present.unit * WORTH_REARRANGING ? best : present;
  if (laid.arms.length === 2) partDoubles(laid, chosen);
  return chosen;
}

/** @param {Laid} laid @param {Space} space @param {number} reach */
export function withReach({ centre, arms }, space, reach) {
  const stands = isDouble(centre);
  const backTo = arms.length > 2 ? CLEARANCE : -reach;
  const placed = arms.map((arm, place) => {
    const { x: dx, y: dy } = HEADINGS[place];
    const turned = (/** @type {Point} */ { x, y }) => ({ x: x * dx - y * dy, y: x * dy + y * dx });
    // The arm gets one more tile than it has, to find its free square.
    const halves = rightwards([...arm.tiles.map(isDouble), false], stands === !dy, reach, backTo);
    const tiles = halves.map((tile) => tile.map(turned));
    return { tiles: tiles.slice(0, -1), end: tiles[arm.tiles.length][0] };
  });
  const halves = [-0.5, 0.5].map((off) => (stands ? { x: 0, y: off } : { x: off, y: 0 }));
  return { ...fitted(halves, placed, space), reach };
}

/**
 * @param {boolean[]} doubles @param {boolean} startsCrosswise
 * @param {number} reach @param {number} backTo Rows run between these two.
 */
function rightwards(doubles, startsCrosswise, reach, backTo) {
  let along = 1;
  let tip = { x: startsCrosswise ? 0 : 0.5, y: 0 };
  /** @type {"row" | "crosswise" | "bend"} */
  let after = startsCrosswise ? "crosswise" : "row";
  /** @param {number} forward @param {number} down */
  const at = (forward, down) => ({ x: tip.x + forward * along, y: tip.y + down });

  return doubles.map((double) => {
    let halves;
    if (after === "bend") {
      along = -along;
      halves = double ? [at(-0.5, 1), at(0.5, 1)] : [at(0, 1), at(1, 1)];
      after = "row";
    } else if (double) {
      halves = [at(1, -0.5), at(1, 0.5)];
      after = "crosswise";
      tip = at(1, 0);
      return halves;
    } else if (along > 0 ? at(3, 0).x <= reach : at(3, 0).x >= backTo) {
      halves = [at(1, 0), at(2, 0)];
      after = "row";
    } else {
      halves = after === "crosswise" ? [at(0, 1.5), at(0, 2.5)] : [at(1, 0), at(1, 1)];
      after = "bend";
    }
    tip = halves[1];
    return halves;
  });
}

/**
 * Doubles in neighbouring rows would meet end to end, and look joined. Where there is room, the
 * outer one slides a little along its own length.
 * @param {Laid} laid @param {Layout} layout Changed in place.
 */
function partDoubles(laid, layout) {
  const [doubles, tiles] = [inLine(laid).map(isDouble), inLine(layout)];
  const isStanding = (/** @type {Point[] | undefined} */ tile) => tile && tile[0].x === tile[1].x;
  tiles.forEach((tile, index) => {
    const isAtBend = isStanding(tiles[index - 1]) || isStanding(tiles[index + 1]);
    if (!doubles[index] || !isStanding(tile) || isAtBend) return;
    const { x, y } = boxAround(tile);
    const outwards = SLIDE * Math.sign(y + 1);
    /** @param {number} shift */
    const isClear = (shift) =>
      tiles.map(boxAround).every((box, other) => {
        const besideIt = box.x >= x + 1.01 || box.x + box.width <= x - 0.01;
        const aboveOrBelow = box.y > y + shift + 2 || box.y + box.height < y + shift;
        return Math.abs(other - index) <= 1 || besideIt || aboveOrBelow;
      });
    if (isClear(0) || !isClear(outwards)) return;
    // Where the arm is about to bend, its free square lies at the double's tip.
    const ends = layout.arms.map(({ end }) => end);
    const atTip = ends.filter((end) => tile.some((half) => distance(half, end) === 1));
    for (const square of [...tile, ...atTip]) square.y += outwards;
  });
}
