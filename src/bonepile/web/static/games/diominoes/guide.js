/** How to play Diominoes, with pictures. */

import { h, span } from "../../lib/dom.js";
import { t } from "../../lib/words.js";
import { goalOf, lesson, sign } from "../../parts/lesson.js";
import { dieElement } from "../../pieces/die.js";
import { tileBack, tileElement } from "../../pieces/tile.js";
import { pairElement } from "./pair.js";

/** @param {...number} faces */
const dice = (...faces) => span("dice", faces.map(dieElement));
/** @param {string} kind @param {number} points */
const pot = (kind, points) =>
  h("span", { class: "pot", "data-kind": kind }, h("b", {}, points), t(`diominoes-pot-${kind}`));

/** @param {import("../../types.js").Options} options */
export function guide(options) {
  const { set, rounds, target } = options;
  return [
    lesson(
      set > 6 ? "diominoes-guide-throw-more" : "diominoes-guide-throw",
      [dice(5, 2), sign("= 7")],
      [set > 6 ? t("diominoes-guide-throw-more", { most: set / 3 }) : t("diominoes-guide-throw")],
    ),
    lesson("diominoes-guide-make", [pairElement("lay 1-4 3-6"), sign("4 + 3 = 7")]),
    lesson("diominoes-guide-scrap", [tileElement("1-4"), tileBack("lying")]),
    lesson("diominoes-guide-risk", [pot("risk", 8), pot("saved", 8), pot("lost", 8)]),
    lesson("diominoes-guide-out", [dice(5), pairElement("lay 3-2"), sign("3 + 2 = 5")]),
    lesson(
      "diominoes-guide-win",
      [],
      [
        rounds ? t("diominoes-guide-rounds", { count: rounds }) : goalOf("diominoes", options),
        !!target && t("diominoes-guide-target"),
        t("diominoes-guide-credit"),
      ],
    ),
  ];
}
