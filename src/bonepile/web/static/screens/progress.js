/** How a player is getting on in one game: their rating, error rate and costliest mistakes. */

/** @import {Child} from "../lib/dom.js" */
import { figure } from "../coach/review.js";
import { GAMES } from "../games/index.js";
import { request } from "../lib/api.js";
import { button } from "../lib/controls.js";
import { div, h, range, refill } from "../lib/dom.js";
import { attempt } from "../lib/notices.js";
import { loadStyles } from "../lib/styles.js";
import { knows, loadWords, t } from "../lib/words.js";
import { roundTicks } from "../parts/axis.js";
import { numberedLevel } from "../parts/levels.js";
/** @import {GameRating} from "../parts/me.js" */
import { loadMe, ratingText } from "../parts/me.js";
import { page } from "../parts/page.js";
import { chip, chipRow } from "./chips.js";
import { openTable } from "./open-table.js";
import { againstLevel, aloneAgainst, rememberPlan } from "./plans.js";
import { gradingNotice } from "./practice/grading.js";
import { trendChart } from "./practice/trend-chart.js";
import { drillSummary, fetchDrills, summaryText } from "./practice/waiting-drills.js";
import { answeredPlan } from "./question.js";

/**
 * @typedef {{time: string, rating: number}} Result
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
const MOST_RESULTS = 200;
/** The share of the chart's height that a label needs. */
const LABEL_ROOM = 0.19;
const MOST_TICKS = 4;

/** @param {string} [asked] */
export async function open(asked = "") {
  const [me, { games }] = await Promise.all([
    loadMe(),
    request("GET", "games"),
    loadWords("practice", "progress", "mistakes"),
    loadStyles(["progress"]),
  ]);
  const names = Object.keys(GAMES);
  let game = [asked, games[0]?.game].find((each) => names.includes(each)) ?? names[0];
  let wanted = game;
  const [rating, errors, drills] = range(3).map(() => h("section", { class: "stack" }));
  const chips = names.map((name) =>
    chip(
      t(`${name}-name`),
      () => name === game,
      attempt(() => show(name)),
    ),
  );

  /** @param {string} chosen */
  async function show(chosen) {
    wanted = chosen;
    const [{ results }, progress, waiting] = await Promise.all([
      request("GET", `me/ratings/${chosen}`),
      request("GET", `me/progress/${chosen}`),
      fetchDrills(),
    ]);
    if (chosen !== wanted || closed.signal.aborted) return;
    game = chosen;
    for (const { update } of chips) update();
    refill(rating, game, () => ratingSection(game, me.ratings[game], results, progress.levels));
    refill(errors, progress, () => errorSections(progress));
    refill(drills, summaryText(waiting), () => [
      h("h2", {}, t("drills")),
      ...drillSummary(waiting),
    ]);
    if (rating.isConnected) history.replaceState(null, "", `#/progress/${game}`);
  }

  const closed = new AbortController();
  await show(game);
  const element = page(
    t("progress"),
    chipRow("chips games", t("progress-game"), chips),
    rating,
    gradingNotice(closed.signal, () => show(wanted)),
    errors,
    drills,
  );
  return { element, close: () => closed.abort() };
}

/** @param {string} time */
const dateOf = (time) =>
  new Date(time).toLocaleDateString(t("language-tag"), { day: "numeric", month: "short" });

/** @param {string} title @param {Child} value */
const headline = (title, value) => div("headline", h("h2", {}, title), value && h("b", {}, value));

/**
 * @param {string} game @param {GameRating | undefined} now @param {Result[]} results
 * @param {Record<string, number>} levels @returns {Child[]}
 */
function ratingSection(game, now, results, levels) {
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
    trendChart(trend, dateOf),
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

/** @param {Progress} progress @returns {Child[]} */
function errorSections({ matches, left_out, recent, mistakes, decimals }) {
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
    trendChart(trend, dateOf),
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
