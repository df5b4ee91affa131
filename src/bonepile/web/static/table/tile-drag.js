/** Tells a tap on a tile from a drag, and both from a scroll of the rack. */

import { setVars } from "../lib/dom.js";
import { preventFlings } from "../lib/motion.js";

const DRAG_STARTS_AT = 12;
/** Milliseconds after which a resting finger no longer means to scroll. */
const HOLD = 400;

/**
 * @typedef {{x: number, y: number}} Point
 *
 * @typedef {object} Gestures
 * @property {() => boolean} mayDrag
 * @property {() => void} tap
 * @property {(point: Point) => void} drag Called at each step.
 * @property {(point: Point | null) => void} drop With null if the drag was broken off.
 */

/** @param {HTMLElement} button @param {HTMLElement} face What follows the pointer. @param {Gestures} gestures */
export function watchGestures(button, face, gestures) {
  let [isHeld, isDragged] = [false, false];

  /** @param {PointerEvent} start */
  function follow(start) {
    const ended = new AbortController();
    const mayScroll =
      start.pointerType !== "mouse" && getComputedStyle(button).touchAction === "pan-y";
    const hold = () => {
      isHeld = face.classList.toggle("held", true);
    };
    const holding = mayScroll ? setTimeout(hold, HOLD) : undefined;

    /** @param {Point | null} point */
    function end(point) {
      ended.abort();
      clearTimeout(holding);
      isHeld = false;
      face.classList.remove("held", "dragged");
      if (!isDragged) return;
      gestures.drop(button.isConnected ? point : null);
      // The click that ends a drag, if one comes, arrives before this.
      setTimeout(() => {
        isDragged = false;
      });
    }

    /** @param {Point} point */
    function move({ x, y }) {
      const [across, down] = [Math.abs(x - start.x), Math.abs(y - start.y)];
      if (!isDragged && Math.hypot(across, down) < DRAG_STARTS_AT) return;
      const isScroll = mayScroll && !isHeld && !isDragged && down > across;
      if (isScroll || !button.isConnected) return end(null);
      isDragged = true;
      face.classList.add("dragged");
      setVars(face, { "drag-x": `${x}px`, "drag-y": `${y}px` });
      gestures.drag({ x, y });
    }

    /**
     * On the window, because a button that is moved in the page loses its capture.
     * @param {`pointer${"move" | "up" | "cancel"}`} type @param {(point: Point) => void} listener
     */
    const on = (type, listener) =>
      addEventListener(
        type,
        ({ pointerId, x, y }) => pointerId === start.pointerId && listener({ x, y }),
        { signal: ended.signal },
      );
    on("pointermove", move);
    on("pointerup", end);
    on("pointercancel", () => end(null));
    button.setPointerCapture(start.pointerId);
  }

  button.addEventListener("pointerdown", (event) => {
    if (!event.button && gestures.mayDrag()) follow(event);
  });
  button.addEventListener("click", () => isDragged || gestures.tap());
  preventFlings(button, () => isHeld || isDragged);
}
