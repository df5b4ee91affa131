/** A field for each question about a hand's end. Each is made once, and updated in place. */

/** @import {Amount, Choice} from "../../games/pad-types.js" */
/** @import {Hand} from "./answers.js" */
import { named, totalOf } from "../../games/pad-answers.js";
import { h, refill, span } from "../../lib/dom.js";
import { t } from "../../lib/words.js";
import { pipsOf, tileRow } from "../../pieces/tile.js";

export const LONGEST_SUM = 80;

/** @typedef {{element: HTMLElement, control: HTMLElement, show: (answer: any, isActive: boolean) => void}} Field */

/** @param {Choice} question @param {(value: number | string) => void} choose @returns {Field} */
export function choiceField({ label, choices }, choose) {
  const buttons = choices.map((choice) =>
    h("button", { type: "button", onclick: () => choose(choice.value) }, span("", choice.label())),
  );
  const element = h(
    "fieldset",
    {},
    h("legend", {}, label()),
    h("div", { class: "pad-choices", "data-count": buttons.length }, buttons),
  );
  /** @param {unknown} answer */
  function show(answer) {
    for (const [place, { value }] of choices.entries())
      buttons[place].setAttribute("aria-pressed", `${value === answer}`);
  }
  return { element, control: buttons[0], show };
}

/** @param {Hand} hand @param {Amount} question @param {{activate: () => void, type: (typed: string) => void}} on @returns {Field} */
export function amountField(hand, { kind, seats }, { activate, type }) {
  const names = named(hand, seats);
  const control = h("input", {
    type: "text",
    inputmode: "none", // the pad has keys of its own, which cover nothing
    autocomplete: "off",
    maxlength: LONGEST_SUM,
    "aria-label": t(kind === "pips" ? "pad-pips-of" : "pad-points-for", { names }),
    onfocus: activate,
    oninput: () => type(control.value.replace(/\s/g, "")),
  });
  const working = span("pad-working");
  const caption = t(kind === "pips" ? "pad-pips-left" : "pad-hand-points", { count: seats.length });
  const element = h(
    "label",
    { class: "pad-amount" },
    span("pad-whose", h("b", {}, names), h("small", {}, caption)),
    control,
    working,
  );

  /** @param {string | string[] | undefined} answer @param {boolean} isActive */
  function show(answer = "", isActive) {
    const isTiles = Array.isArray(answer);
    const text = isTiles ? `${totalOf(answer)}` : answer;
    if (control.value !== text) control.value = text;
    element.classList.toggle("active", isActive);
    const terms = isTiles
      ? answer.map((tile) => pipsOf([tile]))
      : answer.split("+").filter(Boolean);
    const isSum = terms.length > 1 && !Number.isNaN(totalOf(answer));
    refill(working, answer, () => [
      isTiles && answer.length > 0 && tileRow(answer, "lying"),
      isSum && span("", `${terms.join(" + ")} = ${totalOf(answer)}`),
    ]);
  }
  return { element, control, show };
}
