/** The counting aid of Diominoes: the totals in hand, and the exact odds of each throw. */

import { h, range } from "../../lib/dom.js";
import { percent, t } from "../../lib/words.js";
import { dataTable } from "../../screens/data-table.js";
import { pairElement } from "./pair.js";

/** @typedef {{dice: number, favourable: number, outcomes: number, win: number, lose: number}} Odds */

/** @param {{totals: number[], throws: Odds[], ways: string[]}} aid */
export function countingAid({ totals, throws, ways }) {
  const chips = range(6 * throws.length).map((n) =>
    totals.includes(n + 1) ? h("b", {}, n + 1) : h("s", { "aria-hidden": "true" }, n + 1),
  );
  const rows = throws.map(({ dice, favourable, outcomes, win, lose }) => [
    dice,
    h(
      "span",
      { class: "meter", vars: { share: favourable / outcomes } },
      `${favourable}/${outcomes} · ${percent(favourable / outcomes)}`,
    ),
    `+${win}`,
    lose ? `−${lose}` : 0,
  ]);
  const pairs = ways.map((way) => pairElement(way));
  return [
    ...(ways.length ? [h("h3", {}, t("dio.aid.ways")), h("div", { class: "ways" }, pairs)] : []),
    h("h3", {}, t("dio.aid.totals")),
    h("p", { class: "totals" }, chips),
    h("h3", {}, t("dio.aid.odds")),
    dataTable(
      ["dice", "chance", "win", "lose"].map((key) => t(`dio.aid.${key}`)),
      rows,
    ),
  ];
}
