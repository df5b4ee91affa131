/** The near player's tiles: sized to fit, and tapped, dragged or walked with the arrow keys. */

/** @import {Board, Mark} from "../types.js" */
import { arrange, h, setVars } from "../lib/dom.js";
import { walk } from "../lib/focus.js";
import { preventFlings, travel } from "../lib/motion.js";
import { t } from "../lib/words.js";
import { spoken, tileBacks, tileElement } from "../pieces/tile.js";

const GAP = 4;
const DRAG_STARTS_AT = 12;

export class Rack {
  element = h("div", {
    class: "rack",
    role: "toolbar",
    "aria-label": t("your-tiles"),
    tabindex: -1,
  });
  /** @type {Map<string, HTMLButtonElement>} */
  #buttons = new Map();
  #board;

  /** @param {Board} board */
  constructor(board) {
    this.#board = board;
    const resizes = new ResizeObserver(() => requestAnimationFrame(() => this.#fit()));
    resizes.observe(this.element, { box: "border-box" });
    this.element.addEventListener("keydown", (event) => walk([...this.#buttons.values()], event));
    this.element.addEventListener("focusin", ({ target }) => this.#tabTo(target));
  }

  /** @param {number} count */
  showBacks(count) {
    this.#buttons.clear();
    this.element.replaceChildren(...tileBacks(count));
    this.#fit();
  }

  /** @param {string[]} hand @param {Record<string, Mark>} marks @param {boolean} isNewDeal */
  show(hand, marks, isNewDeal) {
    const tiles = hand.filter((tile) => marks[tile] !== "away");
    const before = new Map(
      [...this.#buttons].map(([tile, b]) => [tile, b.getBoundingClientRect()]),
    );
    const changed = `${tiles}` !== `${[...before.keys()]}`;
    this.#buttons = new Map(
      tiles.map((tile) => [tile, this.#buttons.get(tile) ?? this.#button(tile)]),
    );
    const buttons = [...this.#buttons.values()];
    arrange(this.element, buttons);
    for (const [tile, button] of this.#buttons) {
      const mark = marks[tile] ?? "";
      const says = mark === "playable" || mark === "suggested" ? `, ${t(`mark-${mark}`)}` : "";
      button.dataset.mark = mark;
      button.setAttribute("aria-label", spoken(tile) + says);
      button.setAttribute("aria-pressed", `${mark === "selected"}`);
    }
    if (!this.element.contains(document.activeElement)) this.#tabTo(this.firstChoice);
    if (!changed) return;
    this.#fit();
    const source = this.#board.source?.();
    [...this.#buttons].forEach(([tile, button], place) => {
      const from = (!isNewDeal && before.get(tile)) || source;
      if (from && (before.size || isNewDeal))
        travel(button, from, { delay: isNewDeal ? 45 * place : 0 });
    });
  }

  /** The tile that a keyboard should start from. */
  get firstChoice() {
    const buttons = [...this.#buttons.values()];
    return buttons.find(({ dataset }) => dataset.mark && dataset.mark !== "idle") ?? buttons.at(0);
  }

  /** @param {string} [tile] */
  placeOf(tile = "") {
    return this.#buttons.get(tile)?.firstElementChild?.getBoundingClientRect();
  }

  /** @param {EventTarget | null | undefined} stop */
  #tabTo(stop) {
    if (stop === this.element) return;
    for (const button of this.#buttons.values()) button.tabIndex = button === stop ? 0 : -1;
  }

  /** As large as they can be in the rack's usual height; a bigger hand makes the rack grow. */
  #fit() {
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

  /** @param {string} tile */
  #button(tile) {
    const face = tileElement(tile, "standing");
    const button = h("button", { type: "button", "data-tile": tile }, face);
    /** @type {{x: number, y: number} | null} */
    let start = null;
    let dragged = false;
    /** @param {PointerEvent} event */
    const release = (event) => {
      start = null;
      if (!dragged) return;
      const overTable =
        event.type === "pointerup" && event.y < this.element.getBoundingClientRect().top;
      face.classList.remove("dragged");
      this.#board.drop(tile, overTable ? { x: event.x, y: event.y } : null);
      // The click that ends a drag, if one comes, arrives before this.
      setTimeout(() => {
        dragged = false;
      });
    };
    button.addEventListener("pointerdown", (event) => {
      if (button.dataset.mark === "idle" || event.button) return;
      start = { x: event.x, y: event.y };
      button.setPointerCapture(event.pointerId);
    });
    button.addEventListener("pointermove", ({ x, y }) => {
      if (!start || (!dragged && Math.hypot(x - start.x, y - start.y) < DRAG_STARTS_AT)) return;
      if (!dragged) this.#board.lift?.(tile);
      dragged = true;
      face.classList.add("dragged");
      setVars(face, { "drag-x": `${x}px`, "drag-y": `${y}px` });
    });
    preventFlings(button, () => dragged);
    button.addEventListener("pointerup", release);
    button.addEventListener("pointercancel", release);
    button.addEventListener("click", () => dragged || this.#board.tap(tile));
    return button;
  }
}
