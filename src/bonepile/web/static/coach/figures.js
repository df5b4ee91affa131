/** How the coach writes its figures. */

import { decimal } from "../lib/words.js";

/** @param {number} points */
export const signedWhole = (points) =>
  decimal(points, {
    minimumFractionDigits: 0,
    maximumFractionDigits: 0,
    signDisplay: "exceptZero",
  });

/** Whether a difference would be written as 0.0. @param {number} points */
export const isNegligible = (points) => Math.abs(points) < 0.05;
