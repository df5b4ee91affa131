/** The counting aid: the unseen tiles, and who is likely to hold each number. */

/** @import {Position} from "../../types.js" */
import { div, h, range } from "../../lib/dom.js";
import { t } from "../../lib/words.js";
import { chanceMeter, dataGrid } from "../../parts/data-grid.js";
import { endsOf, tileRow } from "../../pieces/tile.js";

/** @param {{unseen: string[], chances: number[][]}} aid @param {Position} position */
export function countingAid({ unseen, chances }, { roster, near, options }) {
  const others = range(chances.length).filter((seat) => seat !== near);
  const rows = range(options.set + 1).map((number) => [
    number,
    unseen.filter((tile) => endsOf(tile).includes(number)).length,
    ...others.map((seat) => chanceMeter(chances[seat][number])),
  ]);
  return [
    h("h3", {}, t("ends-aid-unseen", { count: unseen.length })),
    div("unseen-tiles", tileRow(unseen)),
    h("h3", {}, t("ends-aid-chances")),
    dataGrid(
      [t("ends-aid-number"), t("ends-aid-left"), ...others.map((s) => roster.names[s])],
      rows,
    ),
  ];
}
