/** A table's sides, each with its score. */

/** @import {RoundTable, TableProgress} from "../../connection/tournament-types.js" */
import { div, h, span, unseen } from "../../lib/dom.js";
import { t } from "../../lib/words.js";
import { namesAt } from "./wording.js";

/** @param {RoundTable} table @param {TableProgress} [live] */
export function sideRows(table, live) {
  const scores = table.scores ?? (live?.status === "waiting" ? null : live?.scores);
  return table.sides.map((side) => {
    const hasWon = table.winners.includes(side[0]);
    const isAbsent = side.some((seat) => table.forfeit.includes(seat));
    const score = table.forfeit.length
      ? t(isAbsent ? "night-absent" : "night-present")
      : scores?.[side[0]];
    return div(
      hasWon ? "side won" : "side",
      span("names", namesAt(table, side)),
      " ",
      h("b", {}, score, hasWon && unseen(` ${t("night-winner")}`)),
    );
  });
}
