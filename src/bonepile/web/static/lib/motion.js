/** Movement, for those who want it. */

import { settings } from "./settings.js";

const ABOVE_ALL = 500;
const reduced = matchMedia("(prefers-reduced-motion: reduce)");

export const isStill = () => reduced.matches || settings.speed === "instant" || document.hidden;

/** @param {Element} element @param {Keyframe[] | PropertyIndexedKeyframes} frames @param {KeyframeAnimationOptions} [timing] */
export function animate(element, frames, timing = {}) {
  if (isStill()) return;
  const easing = "cubic-bezier(0.2, 0.8, 0.25, 1)";
  element.animate(frames, { duration: 420, easing, fill: "backwards", ...timing });
}

/**
 * After a flick, Chromium takes the next tap for an attempt to stop a scroll, and drops it.
 * @param {HTMLElement} element @param {(touched: Element) => boolean} isDragging
 */
export function preventFlings(element, isDragging) {
  const prevent = (/** @type {Event} */ event) =>
    isDragging(/** @type {Element} */ (event.target)) && event.preventDefault();
  element.addEventListener("touchmove", prevent, { passive: false });
}

/** @param {DOMRect} box */
export const centre = (box) => ({ x: box.x + box.width / 2, y: box.y + box.height / 2 });

/**
 * Let an element that is already in its place be seen to travel there.
 * @param {HTMLElement} element @param {DOMRect} from
 * @param {{turn?: number, delay?: number}} [manner] `turn` is in degrees.
 */
export function travel(element, from, { turn = 0, delay = 0 } = {}) {
  const to = element.getBoundingClientRect();
  if (!to.width || !from.width) return;
  const zoom = to.width / element.offsetWidth;
  const x = (centre(from).x - centre(to).x) / zoom;
  const y = (centre(from).y - centre(to).y) / zoom;
  if (!x && !y) return;
  const scale = Math.min(from.width, from.height) / Math.min(to.width, to.height);
  const start = `translate(${x}px, ${y}px) rotate(${turn}deg) scale(${Math.min(scale, 2.5)})`;
  animate(
    element,
    [
      { transform: start, zIndex: ABOVE_ALL },
      { transform: "none", zIndex: ABOVE_ALL },
    ],
    { delay },
  );
}

/**
 * As `travel`, for a lying tile in a box that would clip it: a copy makes the journey.
 * @param {HTMLElement} tile @param {DOMRect} from @param {HTMLElement} over Holds the copy.
 */
export function travelOver(tile, from, over) {
  if (isStill()) return;
  const { left, top, height } = tile.getBoundingClientRect();
  const copy = /** @type {HTMLElement} */ (tile.cloneNode(true));
  const { direction } = getComputedStyle(tile);
  Object.assign(copy.style, { position: "fixed", left: `${left}px`, top: `${top}px`, direction });
  copy.style.setProperty("--half", `${height}px`);
  copy.inert = true;
  over.append(copy);
  travel(copy, from, { turn: from.height > from.width ? -90 : 0 });
  animate(tile, { opacity: [0, 0] });
  Promise.allSettled(copy.getAnimations().map(({ finished }) => finished)).then(() =>
    copy.remove(),
  );
}
