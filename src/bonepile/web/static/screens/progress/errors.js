/** A player's error rate in one game, and the kinds of mistake that cost most. */

/** @import {Child} from "../../lib/dom.js" */
import { figure } from "../../coach/review.js";
import { h } from "../../lib/dom.js";
import { knows, t } from "../../lib/words.js";
import { roundTicks } from "../../parts/axis.js";
import { headline, MOST_TICKS, trendChart } from "./trend-chart.js";

/**
 * @typedef {object} Progress
 * @property {{time: string, decisions: number, loss: number}[]} matches
 * @property {number} left_out
 * @property {number} recent
 * @property {{kind: string, count: number, lost: number}[]} mistakes
 * @property {number} decimals
 * @property {Record<string, number>} levels
 */

const SMOOTHED_OVER = 5;
const MOST_KINDS = 4;

/** @param {Progress} progress @returns {Child[]} */
export function errorSections({ matches, left_out, recent, mistakes, decimals }) {
  const leftOut = left_out > 0 && t("progress-left-out", { count: left_out });
  const help = (/** @type {string} */ text) =>
    h("p", { class: "help" }, [text, leftOut].filter(Boolean).join(" "));
  if (!matches.length) return [headline(t("progress-errors"), null), help(t("progress-ungraded"))];
  const written = (/** @type {number} */ loss) => figure(loss, decimals + 1);
  const line = matches.map((_, place) =>
    meanLoss(matches.slice(Math.max(0, place + 1 - SMOOTHED_OVER), place + 1)),
  );
  const dots = matches.map(({ loss }) => loss);
  const ticks = roundTicks(0, Math.max(...dots, 10 ** -decimals), MOST_TICKS, 10 ** -decimals);
  const [first, last] = [line[0], line[line.length - 1]].map(written);
  const trend = {
    line,
    dots,
    marks: ticks.map((value) => ({ value, label: figure(value, decimals) })),
    times: matches.map(({ time }) => time),
    description: t("progress-errors-chart", { first, last }),
  };
  const count = Math.min(SMOOTHED_OVER, matches.length);
  return [
    headline(t("progress-errors"), last),
    trendChart(trend),
    help(t("progress-errors-help", { count })),
    h("h2", {}, t("progress-mistakes")),
    mistakes.length ? kindList(mistakes, decimals) : null,
    h(
      "p",
      { class: "help" },
      t(mistakes.length ? "progress-mistakes-help" : "progress-no-mistakes", { count: recent }),
    ),
  ];
}

/** Over all their decisions. @param {Progress["matches"]} matches */
function meanLoss(matches) {
  const decisions = matches.reduce((sum, each) => sum + each.decisions, 0);
  return matches.reduce((sum, each) => sum + each.loss * each.decisions, 0) / decisions;
}

/** @param {Progress["mistakes"]} mistakes @param {number} decimals */
function kindList(mistakes, decimals) {
  const known = mistakes.filter(({ kind }) => knows(`mistake-kind-${kind}`));
  const items = known
    .slice(0, MOST_KINDS)
    .map(({ kind, count, lost }) =>
      h(
        "li",
        { vars: { share: lost / mistakes[0].lost } },
        h("h3", {}, t(`mistake-kind-${kind}`)),
        h("small", {}, t("progress-cost", { count, points: figure(lost, decimals) })),
        h("p", {}, t(`mistake-kind-${kind}-help`)),
      ),
    );
  return h("ol", { class: "kinds" }, items);
}
