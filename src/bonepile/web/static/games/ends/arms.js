/** The tiles on the table, with a marker at the open end of each arm. */

/** @import {Arm, Laid, LayOut, Layout, Point} from "./geometry.js" */
import { h, refill, setVars } from "../../lib/dom.js";
import { centre, travel } from "../../lib/motion.js";
import { t } from "../../lib/words.js";
import { tileElement, tileName } from "../../pieces/tile.js";
import { boxAround, distance, inLine } from "./geometry.js";
import { Viewport } from "./viewport.js";

const MARGIN = 22;

/** @template T @param {{centre: T | null, arms: {tiles: T[]}[]}} whole */
const tilesOf = ({ centre, arms }) => (centre ? [centre, ...arms.flatMap((a) => a.tiles)] : []);

export class Arms {
  #viewport = new Viewport();
  element = this.#viewport.element;
  /** By the name of a tile or of an arm. @type {Map<string, HTMLElement>} */
  #parts = new Map();
  /** @type {Laid | undefined} */
  #laid;

  /** @type {Layout | undefined} */
  #layout;
  /** @type {Arm[]} */
  #tagged = [];
  #layOut;

  /** @param {LayOut} layOut @param {(point: Point) => void} tapEnd What a finger hits may overlap. */
  constructor(layOut, tapEnd) {
    this.#layOut = layOut;
    this.element.addEventListener("click", (event) => {
      if (/** @type {Element} */ (event.target).matches(".end, .offered")) tapEnd(event);
    });
    this.#viewport.world.setAttribute("role", "img");
    new ResizeObserver(() => this.#arrange()).observe(this.element);
  }

  /**
   * @param {Laid} laid @param {string[]} labels What players call each arm.
   * @param {string} [latest] The last tile down. @param {DOMRect} [from] Where it has just come from.
   */
  show(laid, labels, latest, from) {
    // A line is added from end to end, so that its shadows all fall the same way.
    const tiles = (laid.arms.length === 2 ? inLine(laid) : tilesOf(laid)).map(tileName);
    const names = [...tiles, ...laid.arms.map(({ name }) => name)];
    if (tiles.length < 2) this.#layout = undefined;
    this.#laid = laid;
    this.element.classList.toggle("bare", !tiles.length);
    for (const [name, element] of this.#parts) {
      if (!names.includes(name) && this.#parts.delete(name)) element.remove();
    }
    for (const name of tiles) this.#part(name, "laid").classList.toggle("latest", name === latest);
    this.#viewport.world.setAttribute("aria-label", description(laid, labels));
    this.#arrange(from && latest);
    const arriving = latest && this.#parts.get(latest);
    if (arriving && from) {
      travel(arriving, from, { turn: arriving.offsetWidth > arriving.offsetHeight ? -90 : 0 });
    }
  }

  showWhole() {
    this.#viewport.zoomOut();
  }

  /**
   * @param {"offered" | "suggested" | "closed" | "shut" | "uncounted"} mark
   * @param {(string | undefined)[]} arms The opening tile's place has no name.
   */
  mark(mark, arms) {
    if (mark === "offered") this.element.classList.toggle(mark, arms.includes(undefined));
    for (const { name } of this.#laid?.arms ?? []) {
      this.#marker(name).classList.toggle(mark, arms.includes(name));
    }
  }

  /** In place of the ends' numbers. @param {Map<string, number | undefined>} gains By arm. */
  showGains(gains) {
    for (const { name } of this.#laid?.arms ?? []) {
      const [marker, points] = [this.#marker(name), gains.get(name)];
      if (points === undefined) delete marker.dataset.gain;
      else marker.dataset.gain = `${points}`;
    }
  }

  /** The tile as it is drawn. @param {number[]} tile */
  tile(tile) {
    return this.#part(tileName(tile), "laid");
  }

  /**
   * Names each arm on the halves that show its open number, which for a double is both.
   * @param {Arm[]} arms @returns {Element[]} Those halves.
   */
  tagOpenHalves(arms) {
    this.#tagged = arms;
    for (const half of this.element.querySelectorAll("[data-arm]"))
      half.removeAttribute("data-arm");
    const isAlone = arms.every(({ tiles }) => !tiles.length);
    return arms.flatMap(({ name, number, tiles }) => {
      const last = this.#parts.get(tileName(tiles.at(-1) ?? this.#laid?.centre ?? []));
      const free = last?.querySelectorAll(`[data-number="${number}"]:not([data-arm])`) ?? [];
      // A double that lies alone has a half for each of its two ends.
      const halves = [...free].slice(0, isAlone ? 1 : 2);
      for (const half of halves) half.setAttribute("data-arm", name);
      return halves;
    });
  }

  /** @param {string} arm @param {Point} point On the screen. */
  distanceTo(arm, point) {
    return distance(point, centre(this.#marker(arm).getBoundingClientRect()));
  }

  /** @param {string} name @param {string} kind @param {import("../../lib/dom.js").Props} [props] */
  #part(name, kind, props) {
    const part = this.#parts.get(name) ?? h("span", { class: kind, ...props });
    if (!part.parentNode) this.#viewport.world.prepend(part);
    this.#parts.set(name, part);
    return part;
  }

  /** Buttons under the hand offer the same choice to keyboards and readers. @param {string} arm */
  #marker(arm) {
    return this.#part(arm, "end", { "data-end": arm });
  }

  /** @param {string} [following] A tile to keep in sight. */
  #arrange(following) {
    const laid = this.#laid;
    const { clientWidth, clientHeight } = this.element;
    if (!laid?.centre || !clientWidth) return;
    const { margin } = this.#layOut;
    const space = {
      width: clientWidth - (margin ?? Math.max(MARGIN, clientWidth / 14)),
      height: clientHeight - (margin ?? MARGIN),
      largest: Math.max(40, Math.min(60, clientWidth / 16)),
    };
    const layout = this.#layOut(laid, space, this.#layout);
    this.#layout = layout;
    if (layout.endSize) setVars(this.element, { "end-size": layout.endSize });
    this.element.classList.toggle("roomy-ends", !!layout.endSize);
    const [tiles, places] = [tilesOf(laid), tilesOf(layout)];
    for (const [index, tile] of tiles.entries()) {
      placeTile(this.tile(tile), tile, places[index]);
    }
    this.tagOpenHalves(this.#tagged); // a tile that has turned is drawn anew
    laid.arms.forEach(({ name, number }, index) => {
      place(this.#marker(name), `${number}`, layout.arms[index].end);
    });
    const interest = places[tiles.findIndex((tile) => tileName(tile) === following)];
    this.#viewport.show(layout.bounds, Math.max(layout.unit, 4), interest?.[0]);
  }
}

/** @param {HTMLElement} element @param {string} text @param {Point} point */
function place(element, text, point) {
  element.textContent = text;
  setVars(element, point);
}

/** @param {HTMLElement} element @param {number[]} ends @param {Point[]} halves */
function placeTile(element, ends, [first, second]) {
  const pose = first.x === second.x ? "standing" : "lying";
  const seen = first.x + first.y < second.x + second.y ? ends : [ends[1], ends[0]];
  refill(element, [pose, seen], () => tileElement(seen, pose));
  const { x, y } = boxAround([first, second]);
  setVars(element, { x, y });
}

/** For screen readers. @param {Laid} laid @param {string[]} labels */
function description(laid, labels) {
  const spelled = (/** @type {number[][]} */ tiles) =>
    tiles.map((ends) => ends.join(" ")).join(", ");
  if (laid.arms.length <= 2) return t("ends-line", { tiles: spelled(inLine(laid)) });
  const arms = laid.arms.map(
    ({ tiles }, index) => `${labels[index]}: ${spelled(tiles) || t("ends-arm-bare")}`,
  );
  return t("ends-arms", { centre: spelled([laid.centre]), arms: arms.join("; ") });
}
