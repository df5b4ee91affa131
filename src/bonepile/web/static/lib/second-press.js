/**
 * Drops the second half of a double tap, click or key press before any control hears of it.
 * The first half has often put another control under the finger, or made the same move legal again.
 */

/** Milliseconds within which a second press is taken for a slip. */
const DOUBLE_PRESS = 400;
/** Nobody can have meant a control that they have seen for less time than this. */
const REACTION_TIME = 250;
/** How long a slow answer may take to bring such a control. */
const SLOW_ANSWER = 2000;
/** Pixels by which the halves of a double tap may miss each other. */
const FINGER = 44;

const CONTROLS = "button, a, input, select, label, summary";
const MEANT_TO_REPEAT = "input, select, label, summary, .stepper, .zoom, .nudge";

/**
 * @typedef {object} Press
 * @property {Element} target
 * @property {number} until When the next press stops being its second half.
 * @property {string} [key]
 * @property {{x: number, y: number, places: Map<Element, string>}} [tap] With the controls in sight.
 */

/** The last that was let through. @type {Press | null} */
let first = null;
/** When the finger or mouse went down, until its click. @type {number | null} */
let downAt = null;
let isKeyDropped = false;

export function dropSecondPresses() {
  addEventListener("pointerdown", notePointer, true);
  addEventListener("mousedown", filterMouseDown, true);
  addEventListener("click", filterClick, true);
  addEventListener("keydown", filterKey, true);
  // Space presses a button on its way up.
  addEventListener("keyup", (event) => isKeyDropped && event.preventDefault(), true);
}

/** @param {PointerEvent} event */
function notePointer(event) {
  downAt = event.timeStamp;
}

/** This is what moves the focus and opens a list. Text can still be selected. @param {MouseEvent} event */
function filterMouseDown(event) {
  if (targetOf(event).matches(CONTROLS) && isSecondTap(event)) event.preventDefault();
}

/** @param {MouseEvent} event */
function filterClick(event) {
  // A key, a label and a script all click without a pointer.
  if (downAt === null) return;
  const isSecond = isSecondTap(event);
  downAt = null;
  if (isSecond) return drop(event);
  const { x, y } = event;
  const target = targetOf(event);
  const inSight = (target.closest("dialog") ?? document).querySelectorAll(CONTROLS);
  const places = new Map([...inSight].map((control) => [control, placeOf(control)]));
  const press = { target, until: event.timeStamp + DOUBLE_PRESS, tap: { x, y, places } };
  watch(press, () => document.elementFromPoint(x, y));
}

/** @param {MouseEvent} event */
function isSecondTap(event) {
  if (!first?.tap || downAt === null || downAt >= first.until) return false;
  const { x, y, places } = first.tap;
  const target = targetOf(event);
  if (Math.hypot(event.x - x, event.y - y) > FINGER) return false;
  if (target === first.target) return !target.closest(MEANT_TO_REPEAT);
  // A neighbour that has stood still was aimed at.
  return places.get(target) !== placeOf(target);
}

/** @param {KeyboardEvent} event */
function filterKey(event) {
  const target = targetOf(event);
  const activates = event.key === "Enter" || (event.key === " " && target.matches(CONTROLS));
  const isShortcut = /^\S$/.test(event.key) && !target.matches("input, select");
  const key = activates ? "Enter" : event.key?.toLowerCase();
  const isAgain = event.repeat || (first?.key === key && event.timeStamp < first.until);
  const mayRepeat = target === first?.target && target.closest(MEANT_TO_REPEAT);
  const isCommand = event.ctrlKey || event.metaKey || event.altKey;
  downAt = null;
  isKeyDropped = (activates || isShortcut) && isAgain && !mayRepeat && !isCommand;
  if (isKeyDropped) drop(event);
  else watch({ target, key, until: event.timeStamp + DOUBLE_PRESS }, () => document.activeElement);
}

/**
 * Make this the first press, and lengthen its time whenever another control comes within its reach.
 * @param {Press} press @param {() => Element | null} withinReach
 */
function watch(press, withinReach) {
  first = press;
  const end = performance.now() + SLOW_ANSWER;
  /** @type {Element | null | undefined} */
  let seen = press.target;
  requestAnimationFrame(function look() {
    if (first !== press || performance.now() > end) return;
    const control = withinReach()?.closest(CONTROLS);
    if (control && control !== seen) {
      press.until = Math.max(press.until, performance.now() + REACTION_TIME);
    }
    seen = control;
    requestAnimationFrame(look);
  });
}

/** @param {Event} event */
function targetOf({ target }) {
  return target instanceof Element ? (target.closest(CONTROLS) ?? target) : document.body;
}

/** @param {Element} element */
const placeOf = (element) => JSON.stringify(element.getBoundingClientRect());

/** @param {Event} event */
function drop(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}
