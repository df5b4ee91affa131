/** The counting aid of Diominoes: the totals in hand, and the exact odds of each throw. */

/** @import {Position} from "../../types.js" */
import { div, h, range } from "../../lib/dom.js";
import { imposed } from "../../lib/settings.js";
import { t } from "../../lib/words.js";
import { chanceMeter, dataGrid } from "../../parts/data-grid.js";
import { pairElement } from "./pair.js";
import { standing } from "./plan.js";

/**
 * @typedef {{dice: number, favourable: number, outcomes: number, win: number, lose: number}} Odds
 * @typedef {{totals: number[], throws: Odds[]}} Prospects
 */

/**
 * The coach would name the total and the tiles. Where a teacher leaves either to the pupils, they
 * are told how to look instead.
 * @param {Position} position
 */
export function insteadOfAdvice(position) {
  const { table, near, hand } = position;
  const { sums = true, highlight = true } = imposed.values;
  if ((sums && highlight) || !standing(position, near).mayAnswer) return "";
  const adding = !sums && table.dice.length > 1 && t("diominoes-method-dice");
  const looking = t(hand?.length === 1 ? "diominoes-method-last-tile" : "diominoes-method-pair");
  return [adding, looking].filter(Boolean).join(" ");
}

/**
 * @param {Prospects & {ways: string[], scraps: (Prospects & {tile: string})[]}} aid
 * @param {Position} position
 */
export function countingAid(aid, { table, near }) {
  // Even before a throw, the list of totals would say whether any tiles are going to fit.
  if (imposed.values.highlight === false) return [h("p", {}, t("diominoes-method-pair"))];
  const { ways, scraps } = aid;
  if (scraps.length) {
    return scraps.flatMap((after) => [
      h("h3", {}, t("diominoes-aid-after-scrap", { tile: after.tile })),
      h("p", { class: "help" }, t("diominoes-aid-totals")),
      totalChips(after),
      oddsGrid(after),
    ]);
  }
  const pairs = ways.map((way) => pairElement(way));
  // A thrower who can make the total must, and so will never throw with these tiles.
  const mustLay = table.thrower === near && ways.length > 0;
  return [
    ...(ways.length ? [h("h3", {}, t("diominoes-aid-ways")), div("ways", pairs)] : []),
    h("h3", {}, t("diominoes-aid-totals")),
    totalChips(aid),
    ...(mustLay ? [] : [h("h3", {}, t("diominoes-aid-odds")), oddsGrid(aid)]),
  ];
}

/** @param {Prospects} prospects */
function totalChips({ totals, throws }) {
  const chips = range(6 * throws.length).map((n) =>
    totals.includes(n + 1) ? h("b", {}, n + 1) : h("s", { "aria-hidden": "true" }, n + 1),
  );
  return h("p", { class: "totals" }, chips);
}

/** @param {Prospects} prospects */
function oddsGrid({ throws }) {
  const rows = throws.map(({ dice, favourable, outcomes, win, lose }) => [
    dice,
    chanceMeter(favourable / outcomes, `${favourable}/${outcomes} · `),
    `+${win}`,
    lose ? `−${lose}` : 0,
  ]);
  return dataGrid(
    ["dice", "chance", "win", "lose"].map((key) => t(`diominoes-aid-${key}`)),
    rows,
  );
}
