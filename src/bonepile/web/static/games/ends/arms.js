/** The line on the table, with a marker at each open end. */

/** @import {Placing, Point} from "./layout.js" */
import { h, refill, setVars } from "../../lib/dom.js";
import { centre, travel } from "../../lib/motion.js";
import { t } from "../../lib/words.js";
import { tileElement, tileName } from "../../pieces/tile.js";
import { bestFit, boxAround } from "./layout.js";
import { distance, Viewport } from "./viewport.js";

export const ENDS = ["left", "right"];
const MARGIN = 22;

/** @param {number[][]} line */
export const openEnds = (line) => (line.length ? [line[0][0], line[line.length - 1][1]] : []);

export class Line {
  #viewport = new Viewport();
  element = this.#viewport.element;
  /** @type {Map<string, HTMLElement>} */
  #tiles = new Map();
  #table = { line: /** @type {number[][]} */ ([]), opening: 0 };
  /** @type {number | undefined} */
  #reach;
  #markers;

  /** @param {(end: string) => void} chooseEnd */
  constructor(chooseEnd) {
    // The same choice is offered by buttons under the hand, which keyboards and readers use.
    this.#markers = ENDS.map((end) =>
      h("span", { class: "end", "data-end": end, onclick: () => chooseEnd(end) }),
    );
    this.#viewport.world.append(...this.#markers);
    this.#viewport.world.setAttribute("role", "img");
    new ResizeObserver(() => this.#arrange()).observe(this.element);
  }

  /**
   * @param {{line: number[][], opening: number}} table @param {string} [latest] The last tile down.
   * @param {DOMRect} [from] Where it has just come from.
   */
  show(table, latest, from) {
    if (table.line.length < 2) this.#reach = undefined;
    this.#table = table;
    this.element.classList.toggle("bare", !table.line.length);
    const names = table.line.map(tileName);
    for (const [name, element] of this.#tiles) {
      if (names.includes(name)) continue;
      element.remove();
      this.#tiles.delete(name);
    }
    for (const name of names.filter((name) => !this.#tiles.has(name))) {
      const element = h("span", { class: "laid" });
      this.#tiles.set(name, element);
      this.#viewport.world.prepend(element);
    }
    for (const [name, element] of this.#tiles) element.classList.toggle("latest", name === latest);
    const spelled = table.line.map((ends) => ends.join(" ")).join(", ");
    this.#viewport.world.setAttribute("aria-label", t("draw-line", { tiles: spelled }));
    this.#arrange(from && latest);
    const arriving = latest && this.#tiles.get(latest);
    if (arriving && from) {
      travel(arriving, from, { turn: arriving.offsetWidth > arriving.offsetHeight ? -90 : 0 });
    }
  }

  showWhole() {
    this.#viewport.zoomOut();
  }

  /** @param {string[]} ends Those that the tile in hand could go to. @param {string} [suggested] */
  offer(ends, suggested) {
    this.#markers.forEach((marker, side) => {
      marker.classList.toggle("offered", ends.includes(ENDS[side]));
      marker.classList.toggle("suggested", suggested === ENDS[side]);
    });
  }

  /** @param {Point} point On the screen. */
  nearestEnd(point) {
    const [left, right] = this.#markers.map((marker) =>
      distance(point, centre(marker.getBoundingClientRect())),
    );
    return ENDS[Number(right < left)];
  }

  /** @param {string} [following] A tile to keep in sight. */
  #arrange(following) {
    const { line, opening } = this.#table;
    const { clientWidth, clientHeight } = this.element;
    for (const marker of this.#markers) marker.hidden = !line.length;
    if (!line.length || !clientWidth) return;
    const largest = Math.max(40, Math.min(60, clientWidth / 16));
    const space = {
      width: clientWidth - Math.max(MARGIN, clientWidth / 14),
      height: clientHeight - MARGIN,
      largest,
    };
    const { layout, unit } = bestFit(line, opening, space, this.#reach);
    this.#reach = layout.reach;
    line.forEach((ends, index) => {
      const element = this.#tiles.get(tileName(ends));
      if (element) placeTile(element, ends, layout.tiles[index]);
    });
    openEnds(line).forEach((number, side) => {
      this.#markers[side].textContent = `${number}`;
      setVars(this.#markers[side], layout.ends[side]);
    });
    const interest = layout.tiles[line.findIndex((ends) => tileName(ends) === following)];
    this.#viewport.show(layout.bounds, Math.max(unit, 4), interest?.left);
  }
}

/** @param {HTMLElement} element @param {number[]} ends @param {Placing} placing */
function placeTile(element, ends, { left, right }) {
  const pose = left.x === right.x ? "standing" : "lying";
  const seen = left.x + left.y < right.x + right.y ? ends : [ends[1], ends[0]];
  refill(element, [pose, seen], () => tileElement(seen, pose));
  const { x, y } = boxAround([left, right]);
  setVars(element, { x, y });
}
