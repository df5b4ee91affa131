/** Short things that are called out beside a seat: a knock, a score, a slam. */

/** @import {Call, Roster} from "../types.js" */
import { div, h, setVars, span } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { centre } from "../lib/motion.js";
import { playSound } from "../lib/sound.js";
import { faceOf } from "../parts/player-label.js";

const CALL_LASTS = 2200;
/** Seconds, so that it follows the sound of the move. */
const CHEER_AFTER = 0.45;
const GAP = 2;

export class Calls {
  /** Screen readers have heard it already, in the telling of the move. */
  element = h("div", { class: "calls", "aria-hidden": "true" });

  /**
   * They stand within the bounds, as near to their seat as those reach.
   * @param {Call[]} calls Of one seat. @param {Roster} roster
   * @param {DOMRect} seatBox @param {DOMRect} bounds
   * @param {DOMRect} [spared] What they should leave in sight.
   */
  show(calls, roster, seatBox, bounds, spared) {
    const [{ seat }] = calls;
    const lines = calls.map(({ kind, text }) =>
      span(`call ${kind}`, kind === "knock" ? icon("fist") : faceOf(roster, seat), text),
    );
    const group = div("", lines);
    group.dataset.seat = `${seat}`;
    this.element.querySelector(`[data-seat="${seat}"]`)?.remove();
    this.element.append(group);
    const { x, y } = centre(seatBox);
    const { offsetWidth: width, offsetHeight: height } = group;
    const left = Math.min(Math.max(x - width / 2, bounds.left + 4), bounds.right - width - 4);
    const top = Math.min(Math.max(y - height / 2, bounds.top), bounds.bottom - height - 6);
    const box = new DOMRect(Math.max(0, left), top, width, height);
    const place = spared ? clearOf(spared, box, seatBox) : box;
    setVars(group, { left: `${place.x}px`, top: `${place.y}px` });
    setTimeout(() => group.remove(), CALL_LASTS);
    if (calls.some(({ kind }) => kind === "cheer")) playSound("cheer", CHEER_AFTER);
    else if (calls.some(({ kind }) => kind === "score")) playSound("score", CHEER_AFTER);
  }

  clear() {
    this.element.replaceChildren();
  }
}

/**
 * Where a box can stand clear of another: to its left if the seat has room, or else above it.
 * @param {DOMRect} other @param {DOMRect} box @param {DOMRect} seatBox
 */
function clearOf(other, box, seatBox) {
  const isBeside = box.right <= other.left || box.left >= other.right;
  if (isBeside || box.bottom <= other.top || box.top >= other.bottom) return box;
  const [x, y] = [other.left - box.width - GAP, other.top - box.height - GAP];
  return x >= seatBox.left ? { x, y: box.y } : { x: box.x, y: Math.max(0, y) };
}
