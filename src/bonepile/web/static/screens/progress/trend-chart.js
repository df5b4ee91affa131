/** A figure over a player's matches, as a line. */

import { div, h, svg } from "../../lib/dom.js";
import { t } from "../../lib/words.js";

/**
 * @typedef {object} Trend
 * @property {number[]} line A value for each match.
 * @property {number[]} [dots] The values that the line smooths. By default, the line's own.
 * @property {{value: number, label: string}[]} marks Labelled heights, all of which are shown.
 * @property {string[]} times Of each match.
 * @property {string} description For whoever cannot see it.
 */

const MARGIN = 0.07;
const MOST_DOTS = 60;
export const MOST_TICKS = 4;

/** @param {string} time */
const dateOf = (time) =>
  new Date(time).toLocaleDateString(t("language-tag"), { day: "numeric", month: "short" });

/** Over a chart. @param {string} title @param {string | null} latest */
export const headline = (title, latest) =>
  div("headline", h("h2", {}, title), latest && h("b", {}, latest));

/** @param {Trend} trend */
export function trendChart({ line, dots = line, marks, times, description }) {
  const values = [...line, ...dots, ...marks.map(({ value }) => value)];
  const [low, high] = [Math.min(...values), Math.max(...values)];
  const down = (/** @type {number} */ value) =>
    MARGIN + ((1 - 2 * MARGIN) * (high - value)) / (high - low || 1);
  const across = (/** @type {number} */ place) =>
    line.length > 1 ? 0.03 + (0.94 * place) / (line.length - 1) : 0.5;
  const spot = (/** @type {number} */ value, /** @type {number} */ place) =>
    `${across(place)} ${down(value)}`;
  const drawing = svg(
    "svg",
    { viewBox: "0 0 1 1", preserveAspectRatio: "none" },
    svg("path", { class: "grid", d: marks.map(({ value }) => `M0 ${down(value)}H1`).join("") }),
    svg("path", {
      class: dots.length > MOST_DOTS ? "dots many" : "dots",
      d: dots.map((value, place) => `M${spot(value, place)}h0.0001`).join(""),
    }),
    svg("path", { class: "course", d: `M${line.map(spot).join("L")}` }),
  );
  const labels = marks.map(({ value, label }) => h("span", { vars: { y: down(value) } }, label));
  const dates = [...new Set([times[0], times[times.length - 1]].map(dateOf))];
  return h(
    "div",
    { class: "trend", role: "img", "aria-label": description },
    div("heights", labels),
    drawing,
    div(
      "dates",
      dates.map((date) => h("span", {}, date)),
    ),
  );
}
