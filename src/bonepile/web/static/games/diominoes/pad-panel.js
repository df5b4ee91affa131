/** For the score pad: the dice, who made their total, and stopping. */

/** @import {Controls, HandStart, Play} from "../pad-types.js" */
import { button } from "../../lib/controls.js";
import { div, fill, h, range, span } from "../../lib/dom.js";
import { announce } from "../../lib/notices.js";
import { t } from "../../lib/words.js";
import { nameLabel } from "../../parts/name-label.js";
import { dieElement, tumble } from "../../pieces/die.js";
import { sum } from "../pad-answers.js";
import { asked, followThrows } from "./pad-throws.js";

/** The bytes below this fall evenly on six faces. */
const EVEN_BYTES = 252;

/** @returns {number} */
export function throwDie() {
  const [byte] = crypto.getRandomValues(new Uint8Array(1));
  return byte < EVEN_BYTES ? 1 + (byte % 6) : throwDie();
}

/** @param {HandStart} hand @param {Play[]} plays @param {Controls} controls */
export function throwPanel(hand, plays, { add, pending, keep, isLive }) {
  const state = followThrows(hand, plays);
  const { held } = state;
  /** A throw that is being changed stays its thrower's. @type {number} */
  const thrower = pending.seat ?? state.thrower;
  const atRisk = thrower === state.thrower ? state.atRisk : 0;
  /** @type {{made?: number[], dice?: number[]}} */
  let { made = [], dice } = pending;

  /** @param {number} count */
  function roll(count) {
    dice = range(count).map(throwDie);
    keep({ made, dice }, true);
    showDice();
    for (const [place, die] of [...tray.querySelectorAll("span.die")].entries()) {
      tumble(/** @type {HTMLElement} */ (die), place, 30);
    }
    announce(t("pad-threw-total", { name: hand.names[thrower], total: sum(dice) }));
    update();
    toggles[thrower].focus();
  }

  function showDice() {
    if (dice) return fill(tray, span("dice", dice.map(dieElement)), h("b", {}, sum(dice)));
    const counts = range(isLive ? hand.options.set / 3 : 0).map((place) => place + 1);
    const buttons = counts.map((count) => {
      const element = button(
        span(
          "dice",
          range(count).map((place) => dieElement(5, place)),
        ),
        () => roll(count),
      );
      element.setAttribute("aria-label", t("pad-throw-dice", { count }));
      return element;
    });
    fill(tray, isLive && span("help", t("pad-dice")), buttons);
  }

  /** @param {number} seat */
  function flip(seat) {
    const wanted = made.includes(seat) ? made.filter((each) => each !== seat) : [...made, seat];
    made = asked(held, thrower, wanted).filter((each) => wanted.includes(each));
    keep({ made, dice });
    update();
  }

  function update() {
    const mayAnswer = asked(held, thrower, made);
    toggles.forEach((toggle, seat) => {
      toggle.setAttribute("aria-pressed", `${made.includes(seat)}`);
      toggle.disabled = !mayAnswer.includes(seat);
    });
    enter.textContent = t(made.length ? "pad-enter-throw" : "pad-nobody-made");
    stop.hidden = !atRisk || (isLive && (!!dice || made.length > 0));
  }

  const tray = div("pad-dice");
  const toggles = hand.names.map((name, seat) =>
    h(
      "button",
      { type: "button", "aria-label": name, onclick: () => flip(seat) },
      nameLabel(hand.names, seat),
    ),
  );
  const stop = button(t("pad-stop", { points: atRisk }), () => add({ seat: thrower, stops: true }));
  const enter = button("", () => add({ seat: thrower, made, dice }), { primary: true });
  const question = t("pad-who-made-it");
  showDice();
  update();
  return div(
    "pad-throw",
    h(
      "p",
      { class: "pad-thrower" },
      h("b", {}, t("pad-throws", { name: hand.names[thrower] })),
      atRisk > 0 && span("pad-risk", t("pad-at-risk", { points: atRisk })),
    ),
    tray,
    h("p", { class: "help" }, question),
    h(
      "div",
      { class: "pad-choices", role: "group", "aria-label": question, "data-count": held.length },
      toggles,
    ),
    div("buttons", stop, enter),
  );
}
