/**
 * Where the tiles of a line lie. Pure geometry, in units of half a tile.
 *
 * The opening tile stays at the origin, so that a play never moves the tiles already down. The
 * right arm snakes downwards from it and the left arm upwards.
 */

/**
 * @typedef {{x: number, y: number}} Point
 * @typedef {{left: Point, right: Point}} Placing The centres of a tile's halves, in line order.
 * @typedef {{x: number, y: number, width: number, height: number}} Box
 * @typedef {{tiles: Placing[], ends: Point[], bounds: Box, reach: number}} Layout
 *   `ends` are the free squares where the next tile would start, left and right.
 */

/**
 * @param {number[][]} line @param {number} opening The index of the opening tile.
 * @param {number} reach How far from the origin a row may run before it bends.
 * @returns {Layout}
 */
export function layOut(line, opening, reach) {
  const doubles = line.map(([left, right]) => left === right);
  const crosswise = doubles[opening];
  const first = crosswise
    ? { left: { x: 0, y: -0.5 }, right: { x: 0, y: 0.5 } }
    : { left: { x: -0.5, y: 0 }, right: { x: 0.5, y: 0 } };
  // Each arm gets one more tile than it has, to find its free square.
  const leftArm = arm([...doubles.slice(0, opening).reverse(), false], -1, crosswise, reach);
  const rightArm = arm([...doubles.slice(opening + 1), false], 1, crosswise, reach);
  const ends = [leftArm, rightArm].map((halves) => halves[halves.length - 1][0]);
  const tiles = [
    ...leftArm
      .slice(0, -1)
      .map(([inner, outer]) => ({ left: outer, right: inner }))
      .reverse(),
    first,
    ...rightArm.slice(0, -1).map(([inner, outer]) => ({ left: inner, right: outer })),
  ];
  const squares = [...ends, ...tiles.flatMap(({ left, right }) => [left, right])];
  return { tiles, ends, bounds: boxAround(squares), reach };
}

/**
 * @param {boolean[]} doubles @param {1 | -1} down The way that its rows stack.
 * @param {boolean} startsAtDouble @param {number} reach
 * @returns {Point[][]} Each tile's inner and outer half.
 */
function arm(doubles, down, startsAtDouble, reach) {
  /** @type {number} */
  let along = down;
  let tip = { x: startsAtDouble ? 0 : along / 2, y: 0 };
  /** @type {"row" | "crosswise" | "bend"} */
  let after = startsAtDouble ? "crosswise" : "row";
  /** @param {number} forward @param {number} downward */
  const at = (forward, downward) => ({ x: tip.x + forward * along, y: tip.y + downward * down });

  return doubles.map((isDouble) => {
    let halves;
    if (after === "bend") {
      along = -along;
      halves = isDouble ? [at(-0.5, 1), at(0.5, 1)] : [at(0, 1), at(1, 1)];
      after = "row";
    } else if (isDouble) {
      halves = [at(1, -0.5), at(1, 0.5)];
      after = "crosswise";
      tip = at(1, 0);
      return halves;
    } else if (at(3, 0).x * along <= reach) {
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

const SLIDE = 0.3;

/**
 * Doubles in neighbouring rows would meet end to end, and look joined. Where there is room, the
 * outer one slides a little along its own length.
 * @param {Placing[]} tiles Changed in place. @param {boolean[]} doubles
 */
function partDoubles(tiles, doubles) {
  const boxOf = (/** @type {Placing} */ { left, right }) => boxAround([left, right]);
  const isStanding = (/** @type {Placing | undefined} */ tile) =>
    tile && tile.left.x === tile.right.x;
  tiles.forEach((tile, index) => {
    const isAtBend = isStanding(tiles[index - 1]) || isStanding(tiles[index + 1]);
    if (!doubles[index] || !isStanding(tile) || isAtBend) return;
    const { x, y } = boxOf(tile);
    const outwards = SLIDE * Math.sign(y + 1);
    /** @param {number} shift */
    const isClear = (shift) =>
      tiles.map(boxOf).every((box, other) => {
        const besideIt = box.x >= x + 1.01 || box.x + box.width <= x - 0.01;
        const aboveOrBelow = box.y > y + shift + 2 || box.y + box.height < y + shift;
        return Math.abs(other - index) <= 1 || besideIt || aboveOrBelow;
      });
    if (isClear(0) || !isClear(outwards)) return;
    tile.left.y += outwards;
    tile.right.y += outwards;
  });
}

/** @param {Point[]} squares The centres of unit squares. @returns {Box} */
export function boxAround(squares) {
  const xs = squares.map(({ x }) => x);
  const ys = squares.map(({ y }) => y);
  const x = Math.min(...xs) - 0.5;
  const y = Math.min(...ys) - 0.5;
  return { x, y, width: Math.max(...xs) + 0.5 - x, height: Math.max(...ys) + 0.5 - y };
}

const SHORTEST_REACH = 3;
const LONGEST_REACH = 24;
const WORTH_REARRANGING = 1.16;

/**
 * The layout that shows the tiles largest in a space, and the pixels a unit that it gets.
 * The present reach is kept unless another is clearly better: people lose a line that moves.
 * @param {number[][]} line @param {number} opening
 * @param {{width: number, height: number, largest: number}} space @param {number} [presentReach]
 */
export function bestFit(line, opening, space, presentReach) {
  /** @param {number} reach */
  const fit = (reach) => {
    const layout = layOut(line, opening, reach);
    const { width, height } = layout.bounds;
    return { layout, unit: Math.min(space.largest, space.width / width, space.height / height) };
  };
  // Start from rows as wide as the space, which will last longest.
  const natural = Math.max(SHORTEST_REACH, Math.round(space.width / space.largest / 2));
  const present = fit(presentReach ?? natural);
  let best = present;
  for (let reach = SHORTEST_REACH; reach <= LONGEST_REACH; reach += 1) {
    const other = fit(reach);
    if (other.unit > best.unit) best = other;
  }
  const chosen = best.unit > present.unit * WORTH_REARRANGING ? best : present;
  partDoubles(
    chosen.layout.tiles,
    line.map(([left, right]) => left === right),
  );
  return chosen;
}
