/** The near player's tiles: sized to fit, and tapped, dragged or walked with the arrow keys. */

/** @import {Board, Mark, Position} from "../types.js" */
/** @import {Point} from "./tile-drag.js" */
import { arrange, h, setVars } from "../lib/dom.js";
import { walk } from "../lib/focus.js";
import { travel } from "../lib/motion.js";
import { t } from "../lib/words.js";
import { spoken, tileBacks, tileElement, tileName } from "../pieces/tile.js";
import { watchGestures } from "./tile-drag.js";

const GAP = 4;

export class Rack {
  element = h("div", {
    class: "rack",
    role: "toolbar",
    "aria-label": t("your-tiles"),
    tabindex: -1,
  });
  /** The rack with whatever goes with it. @type {HTMLElement} */
  area = this.element;
  /** @type {"standing" | "lying"} */
  pose = "standing";
  /** The hand, with each tile turned as it is to be shown. @type {string[]} */
  order = [];
  /** The same, without the tiles that the board has taken away. @type {string[]} */
  shown = [];
  /** By the tiles' own names. @type {Map<string, HTMLButtonElement>} */
  buttons = new Map();
  /** The dragged tile, once the board has been told of it. */
  #lifted = "";

  /** @param {Board} board */
  constructor(board) {
    this.board = board;
    const resizes = new ResizeObserver(() => requestAnimationFrame(() => this.fit()));
    resizes.observe(this.element, { box: "border-box" });
    this.element.addEventListener("keydown", (event) => walk([...this.buttons.values()], event));
    this.element.addEventListener("focusin", ({ target }) => this.#tabTo(target));
  }

  /** @param {number} count */
  showBacks(count) {
    this.buttons.clear();
    this.shown = [];
    this.element.replaceChildren(...tileBacks(count, this.pose));
    this.fit();
  }

  /** Called before the board is drawn, which may ask for the order. @param {Position} position */
  take({ hand }) {
    this.order = hand ?? [];
  }

  /** @param {Record<string, Mark>} marks @param {boolean} isNewDeal */
  show(marks, isNewDeal) {
    const tiles = this.order.filter((tile) => marks[tileName(tile)] !== "away");
    const before = new Map([...this.buttons].map(([tile, b]) => [tile, b.getBoundingClientRect()]));
    const changed = `${tiles}` !== `${this.shown}`;
    this.shown = tiles;
    this.buttons = new Map(
      tiles.map((tile) => [tileName(tile), this.buttons.get(tileName(tile)) ?? this.#button(tile)]),
    );
    arrange(this.element, [...this.buttons.values()]);
    [...this.buttons].forEach(([tile, button], place) => {
      const mark = marks[tile] ?? "";
      const says = mark === "playable" || mark === "suggested" ? `, ${t(`mark-${mark}`)}` : "";
      button.dataset.mark = mark;
      button.setAttribute("aria-label", spoken(tiles[place]) + says);
      button.setAttribute("aria-pressed", `${mark === "selected"}`);
    });
    if (!this.element.contains(document.activeElement)) this.#tabTo(this.firstChoice);
    if (!changed) return;
    this.fit();
    const source = this.board.source?.();
    [...this.buttons].forEach(([tile, button], place) => {
      const from = (!isNewDeal && before.get(tile)) || source;
      if (from && (before.size || isNewDeal))
        travel(button, from, { delay: isNewDeal ? 45 * place : 0 });
    });
  }

  /** The tile that a keyboard should start from. */
  get firstChoice() {
    const buttons = [...this.buttons.values()];
    return buttons.find(({ dataset }) => dataset.mark && dataset.mark !== "idle") ?? buttons.at(0);
  }

  /** @param {string} [tile] */
  placeOf(tile = "") {
    return this.buttons.get(tile)?.firstElementChild?.getBoundingClientRect();
  }

  /** @param {EventTarget | null | undefined} stop */
  #tabTo(stop) {
    if (stop === this.element) return;
    for (const button of this.buttons.values()) button.tabIndex = button === stop ? 0 : -1;
  }

  /** As large as they can be in the rack's usual height; a bigger hand makes the rack grow. */
  fit() {
    const count = this.element.children.length;
    const style = getComputedStyle(this.element);
    const pixels = (/** @type {string} */ length) => Number.parseFloat(length);
    const width = this.element.clientWidth - 2 * pixels(style.getPropertyValue("--edge"));
    const height = pixels(style.minHeight) - pixels(style.paddingTop) - pixels(style.paddingBottom);
    const halves = [1, 2, 3].map((rows) => {
      const across = Math.ceil(count / rows);
      return Math.min((width + GAP) / across - GAP, ((height + GAP) / rows - GAP) / 2);
    });
    const half = Math.floor(Math.max(pixels(style.getPropertyValue("--smallest-half")), ...halves));
    if (Number.isFinite(half)) setVars(this.element, { half: `${half}px` });
    const rows = Math.ceil(count / Math.floor((width + GAP) / (half + GAP)));
    const evenRow = Math.ceil(count / rows) * (half + GAP);
    if (Number.isFinite(evenRow)) setVars(this.element, { "row-width": `${evenRow}px` });
    const needed = rows * (2 * half + GAP) - GAP + pixels(style.minHeight) - height;
    this.element.classList.toggle("overfull", needed > pixels(style.maxHeight));
  }

  /** @param {string} _key @returns {boolean} Whether it is a shortcut of the rack's. */
  press(_key) {
    return false;
  }

  /** @param {HTMLElement} button */
  mayDrag(button) {
    return button.dataset.mark !== "idle";
  }

  /** @param {string} tile */
  tap(tile) {
    this.board.tap(tile);
  }

  /** @param {string} tile @param {Point} point */
  drag(tile, point) {
    if (this.#lifted === tile || !this.lifts(point)) return;
    this.#lifted = tile;
    this.board.lift?.(tile);
  }

  /** Whether a drag that has come to this point may be meant as a play. @param {Point} _point */
  lifts(_point) {
    return true;
  }

  /** @param {string} tile @param {Point | null} point */
  drop(tile, point) {
    if (this.#lifted !== tile) return;
    this.#lifted = "";
    const isAbove = point && point.y < this.element.getBoundingClientRect().top;
    this.board.drop(tile, point && (isAbove || this.isOverBoard(point)) ? point : null);
  }

  /** The board is above the rack, or to its left. @param {Point} point */
  isOverBoard({ x, y }) {
    const { right, bottom } = this.board.element.getBoundingClientRect();
    return x < right && y < bottom;
  }

  /** @param {string} tile */
  #button(tile) {
    const [name, face] = [tileName(tile), tileElement(tile, this.pose)];
    const button = h("button", { type: "button", "data-tile": name }, face);
    watchGestures(button, face, {
      mayDrag: () => this.mayDrag(button),
      tap: () => this.tap(name),
      drag: (point) => this.drag(name, point),
      drop: (point) => this.drop(name, point),
    });
    return button;
  }
}
