/** A window on the laid tiles, which can be zoomed and panned once they get small. */

/** @import {Box, Point} from "./geometry.js" */
import { iconButton } from "../../lib/controls.js";
import { div, h, setVars } from "../../lib/dom.js";
import { centre, preventFlings } from "../../lib/motion.js";
import { t } from "../../lib/words.js";
import { distance } from "./geometry.js";

/** Pixels a unit in the world, before it is scaled. */
export const WORLD_UNIT = 48;
const SMALL_UNIT = 22;
const CLOSEST_UNIT = 56;

export class Viewport {
  world = div("world");
  #buttons = h(
    "div",
    { class: "zoom", hidden: true },
    iconButton("closer", t("ends-zoom-in"), () => this.#zoomBy(1.5)),
    iconButton("further", t("ends-zoom-out"), () => this.#zoomBy(1 / 1.5)),
  );
  element = div("viewport", this.world, this.#buttons);
  /** @type {Box} */
  #bounds = { x: 0, y: 0, width: 0, height: 0 };
  #unit = WORLD_UNIT;
  #zoom = 1;
  /** The point of the world that is in the middle. */
  #focus = { x: 0, y: 0 };
  /** @type {Map<number, Point>} */
  #fingers = new Map();

  constructor() {
    const { element } = this;
    element.addEventListener("pointerdown", (event) => {
      this.#fingers.set(event.pointerId, { x: event.x, y: event.y });
    });
    element.addEventListener("pointermove", (event) => this.#follow(event));
    preventFlings(element, (touched) => !touched.closest("button, .end"));
    for (const type of /** @type {const} */ (["pointerup", "pointercancel", "pointerleave"])) {
      element.addEventListener(type, (event) => {
        this.#fingers.delete(event.pointerId);
        element.classList.remove("handled");
      });
    }
    element.addEventListener("wheel", (event) => {
      if (this.#buttons.hidden) return;
      event.preventDefault(); // a pinch on a trackpad comes as a wheel, and would zoom the page
      const rate = event.ctrlKey ? 0.01 : 0.002;
      this.#zoomBy(Math.exp(clamp(-event.deltaY * rate, -0.25, 0.25)), event);
    });
    element.addEventListener("keydown", (event) => {
      const x = Number(event.key === "ArrowRight") - Number(event.key === "ArrowLeft");
      const y = Number(event.key === "ArrowDown") - Number(event.key === "ArrowUp");
      this.#lookAt({ x: this.#focus.x + 2 * x, y: this.#focus.y + 2 * y });
    });
  }

  /** @param {Box} bounds @param {number} unit @param {Point} [interest] Kept in sight. */
  show(bounds, unit, interest) {
    this.#bounds = bounds;
    this.#unit = unit;
    this.#buttons.hidden = unit >= SMALL_UNIT;
    if (this.#buttons.hidden) this.#zoom = 1;
    this.#lookAt(interest ?? this.#focus);
    // The first view is there at once: it would otherwise shrink into place from full size.
    if (!this.element.matches(".settled")) {
      requestAnimationFrame(() => setTimeout(() => this.element.classList.add("settled")));
    }
  }

  zoomOut() {
    this.#zoomBy(0);
  }

  /** @param {number} factor @param {Point} [anchor] The place on the screen that stays still. */
  #zoomBy(factor, anchor) {
    if (this.#buttons.hidden) return;
    const before = this.#zoom;
    this.#zoom = clamp(before * factor, 1, CLOSEST_UNIT / this.#unit);
    const middle = centre(this.element.getBoundingClientRect());
    const { x, y } = anchor ?? middle;
    const drift = (1 / before - 1 / this.#zoom) / this.#unit;
    this.#lookAt({
      x: this.#focus.x + (x - middle.x) * drift,
      y: this.#focus.y + (y - middle.y) * drift,
    });
  }

  /** @param {PointerEvent} event */
  #follow(event) {
    const before = this.#fingers.get(event.pointerId);
    if (!before) return;
    const now = { x: event.x, y: event.y };
    this.#fingers.set(event.pointerId, now);
    this.element.classList.add("handled");
    const other = [...this.#fingers.values()].find((finger) => finger !== now);
    if (other) {
      const between = { x: (before.x + other.x) / 2, y: (before.y + other.y) / 2 };
      this.#zoomBy(distance(now, other) / (distance(before, other) || 1), between);
    }
    const pixels = this.#unit * this.#zoom * this.#fingers.size;
    const { x, y } = this.#focus;
    this.#lookAt({ x: x - (now.x - before.x) / pixels, y: y - (now.y - before.y) / pixels });
  }

  /** @param {Point} point */
  #lookAt(point) {
    const unit = this.#unit * this.#zoom;
    /** @param {number} wanted @param {number} start @param {number} length @param {number} pixels */
    const within = (wanted, start, length, pixels) => {
      const slack = this.#zoom === 1 ? 0 : Math.max(0, length + 1 - pixels / unit) / 2;
      return clamp(wanted, start + length / 2 - slack, start + length / 2 + slack);
    };
    const { x, y, width, height } = this.#bounds;
    this.#focus = {
      x: within(point.x, x, width, this.element.clientWidth),
      y: within(point.y, y, height, this.element.clientHeight),
    };
    this.element.classList.toggle("zoomed", this.#zoom > 1);
    setVars(this.world, {
      scale: unit / WORLD_UNIT,
      "pan-x": `${-this.#focus.x * unit}px`,
      "pan-y": `${-this.#focus.y * unit}px`,
    });
  }
}

/** @param {number} value @param {number} least @param {number} most */
const clamp = (value, least, most) => Math.min(Math.max(value, least), most);
