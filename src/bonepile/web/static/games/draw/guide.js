/** How to play Draw, with pictures. */

import { h, range } from "../../lib/dom.js";
import { tileBack, tileElement, tileRow } from "../../pieces/tile.js";
import { lesson } from "../../screens/lesson.js";

/** @param {string} text */
const end = (text) => h("span", { class: "end still" }, text);
/** @param {string} text */
const sign = (text) => h("b", { class: "sign" }, text);
/** @param {...Node} pieces */
const line = (...pieces) => h("span", { class: "touching" }, pieces);

export const guide = () => [
  lesson("draw.guide.aim", tileRow(["6-6", "6-3", "5-2", "4-4", "4-1", "3-0", "2-1"])),
  lesson(
    "draw.guide.match",
    end("2"),
    line(
      tileElement("2-6"),
      tileElement("6-6", "standing"),
      tileElement("6-3"),
      tileElement("3-5"),
    ),
    end("5"),
  ),
  lesson(
    "draw.guide.draw",
    h(
      "span",
      { class: "tile-row" },
      range(5).map(() => tileBack()),
    ),
    h(
      "span",
      { class: "tile-row reserve" },
      range(2).map(() => tileBack()),
    ),
  ),
  lesson("draw.guide.out", tileRow(["6-6", "5-1"]), sign("12 + 6 = 18")),
  lesson("draw.guide.blocked", tileRow(["6-6", "5-1"]), sign("−"), tileRow(["2-1"]), sign("= 15")),
  lesson("draw.guide.win"),
];
