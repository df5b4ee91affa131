/** How the coach writes its figures. */

import { h } from "../lib/dom.js";
import { decimal, percent } from "../lib/words.js";

/** @param {number} points */
export const signedWhole = (points) =>
  decimal(points, {
    minimumFractionDigits: 0,
    maximumFractionDigits: 0,
    signDisplay: "exceptZero",
  });

/** Whether a difference would be written as 0.0. @param {number} points */
export const isNegligible = (points) => Math.abs(points) < 0.05;

/** Never 0% for what can happen, nor 100% for what can fail. @param {number} share */
export function chanceMeter(share, preface = "") {
  const shown = share > 0 && share < 1 ? Math.min(Math.max(share, 0.01), 0.99) : share;
  return h("span", { class: "meter", vars: { share } }, preface, percent(shown));
}
