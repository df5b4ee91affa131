/** A player's rating in one game, beside the levels', and the level to try next. */

/** @import {Child} from "../../lib/dom.js" */
/** @import {GameRating} from "../../parts/me.js" */
import { button } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { t } from "../../lib/words.js";
import { roundTicks } from "../../parts/axis.js";
import { numberedLevel } from "../../parts/levels.js";
import { ratingText } from "../../parts/me.js";
import { openTable } from "../open-table.js";
import { againstLevel, aloneAgainst, rememberPlan } from "../plans.js";
import { answeredPlan } from "../question.js";
import { headline, MOST_TICKS, trendChart } from "./trend-chart.js";

/** @typedef {{time: string, rating: number}} Result */

const MOST_RESULTS = 200;
/** The share of the chart's height that a label needs. */
const LABEL_ROOM = 0.19;

/**
 * @param {string} game @param {GameRating | undefined} now @param {Result[]} results
 * @param {Record<string, number>} levels @returns {Child[]}
 */
export function ratingSection(game, now, results, levels) {
  if (!now) {
    return [
      headline(t("progress-rating"), null),
      h("p", {}, t("progress-unrated", { game: t(`${game}-name`) })),
    ];
  }
  const charted = results.slice(-MOST_RESULTS);
  const line = charted.map(({ rating }) => rating);
  const trend = {
    line,
    marks: ratingMarks(line, levels),
    times: charted.map(({ time }) => time),
    description: t("progress-rating-chart", { first: line[0], last: now.rating }),
  };
  const { suggested } = now;
  return [
    headline(t("progress-rating"), ratingText(now)),
    trendChart(trend),
    h(
      "p",
      { class: "help" },
      t(now.provisional ? "progress-provisional" : "progress-rated", { count: now.matches }),
    ),
    suggested &&
      button(
        t("progress-suggested", { level: numberedLevel(suggested) }),
        () => playLevel(game, suggested),
        { primary: true },
      ),
  ];
}

/** Play on the first page then starts that level too. @param {string} game @param {string} level */
async function playLevel(game, level) {
  const plan = await answeredPlan(game);
  if (!plan) return;
  await openTable(aloneAgainst(plan, level));
  rememberPlan(againstLevel(plan, level));
}

/**
 * The levels that the line passes and the next on each side, and round figures where there is room.
 * @param {number[]} line @param {Record<string, number>} levels
 */
function ratingMarks(line, levels) {
  const all = Object.entries(levels).map(([level, value]) => ({
    value,
    label: `${numberedLevel(level)}\n${value}`,
  }));
  const below = all.findLastIndex(({ value }) => value <= Math.min(...line));
  const above = all.findIndex(({ value }) => value > Math.max(...line));
  const near = all.slice(Math.max(0, below), above < 0 ? undefined : above + 1);
  const heights = [...line, ...near.map(({ value }) => value)];
  const [low, high] = [Math.min(...heights), Math.max(...heights)];
  const figures = roundTicks(low, high, MOST_TICKS)
    .filter((value) => value < all[0].value || value > all[all.length - 1].value)
    .map((value) => ({ value, label: `${value}` }));
  /** @type {typeof all} */
  const marks = [];
  for (const mark of [...near, ...figures]) {
    const isClear = marks.every(
      ({ value }) => Math.abs(value - mark.value) >= LABEL_ROOM * (high - low),
    );
    if (isClear) marks.push(mark);
  }
  return marks;
}
