/** The counting aid of Diominoes: the totals in hand, and the exact odds of each throw. */

/** @import {Position} from "../../types.js" */
import { div, h, range } from "../../lib/dom.js";
import { t } from "../../lib/words.js";
import { chanceMeter, dataGrid } from "../../parts/data-grid.js";
import { pairElement } from "./pair.js";

/**
 * @typedef {{dice: number, favourable: number, outcomes: number, win: number, lose: number}} Odds
 * @typedef {{totals: number[], throws: Odds[]}} Prospects
 */

/**
 * @param {Prospects & {ways: string[], scraps: (Prospects & {tile: string})[]}} aid
 * @param {Position} position
 */
export function countingAid(aid, { table, near }) {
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
