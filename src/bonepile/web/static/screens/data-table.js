/** @import {Child} from "../lib/dom.js" */
import { h } from "../lib/dom.js";

/** A table whose first column names its rows. @param {string[]} heads @param {Child[][]} rows @param {Child[]} [totals] */
export function dataTable(heads, rows, totals) {
  /** @param {Child[]} cells */
  const row = ([name, ...cells]) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, name),
      cells.map((cell) => h("td", {}, cell)),
    );
  return h(
    "div",
    { class: "data", tabindex: 0, role: "group", "aria-label": heads.join(", ") },
    h(
      "table",
      {},
      h(
        "thead",
        {},
        h(
          "tr",
          {},
          heads.map((head) => h("th", { scope: "col" }, head)),
        ),
      ),
      h("tbody", {}, rows.map(row)),
      totals && h("tfoot", {}, row(totals)),
    ),
  );
}
