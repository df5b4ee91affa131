/** @import {Child} from "../lib/dom.js" */
import { countAttribute, h, scrolling } from "../lib/dom.js";
import { percent } from "../lib/words.js";

/** A name with such a word may be broken, or it would push the figures out of sight. */
const LONG_WORD = /\S{10}/;

/** @param {"row" | "col"} scope @param {Child} content */
function heading(scope, content) {
  const isLong = typeof content === "string" && LONG_WORD.test(content);
  const shown = content instanceof HTMLDivElement ? content : h("span", {}, content);
  return h("th", { scope, class: isLong && "long" }, shown);
}

/** @param {Child} content */
const cell = (content) => h("td", {}, content);

/**
 * Figures whose first column names its rows.
 * @param {Child[]} heads @param {Child[][]} rows @param {Child[]} [totals]
 */
export function dataGrid(heads, rows, totals, label = heads.join(", ")) {
  /** @param {Child[]} cells */
  const row = ([name, ...cells]) => h("tr", {}, heading("row", name), cells.map(cell));
  const top = heads.map((head) => heading("col", head));
  const parts = [
    h("thead", {}, h("tr", {}, top)),
    h("tbody", {}, rows.map(row)),
    totals && h("tfoot", {}, row(totals)),
  ];
  return scrolling("data", label, h("table", {}, parts), countAttribute(heads.length));
}

/** Never 0% for what can happen, nor 100% for what can fail. @param {number} share */
export function chanceMeter(share, preface = "") {
  const shown = share > 0 && share < 1 ? Math.min(Math.max(share, 0.01), 0.99) : share;
  return h("span", { class: "meter", vars: { share } }, preface, percent(shown));
}
