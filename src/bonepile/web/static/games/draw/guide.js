/** How to play Draw under a table's own rules, with pictures. */

/** @import {Options} from "../../types.js" */
import { span } from "../../lib/dom.js";
import { t } from "../../lib/words.js";
import { goalOf, lesson, sign } from "../../parts/lesson.js";
import { tileBacks, tileElement, tileRow } from "../../pieces/tile.js";

const MOST_BACKS = 5;

/** @param {string} text */
const end = (text) => span("end", text);
/** @param {...Node} pieces */
const line = (...pieces) => span("touching", pieces);
/** @param {string} kind @param {number} count */
const backs = (kind, count) => span(`tile-row ${kind}`, tileBacks(Math.min(count, MOST_BACKS)));

/** @param {Options} options */
export function guide(options) {
  const { set, players, tiles, drawing, reserve, lead, teams, scoring } = options;
  const undealt = ((set + 1) * (set + 2)) / 2 - players * tiles;
  const drawable = drawing === "none" ? 0 : Math.max(0, undealt - reserve);
  const out = teams ? (scoring === "all" ? "partners-all" : "partners") : "alone";
  return [
    lesson(
      "draw-guide-aim",
      [tileRow(["6-6", "6-3", "5-2", "4-4", "4-1", "3-0", "2-1"])],
      [
        t("draw-guide-deal", { tiles }),
        undealt > 0 && t(drawable ? "draw-guide-boneyard" : "draw-guide-out-of-play"),
        t(`draw-guide-lead-${lead}`),
      ],
    ),
    ...(teams ? [lesson("draw-guide-partners")] : []),
    lesson("draw-guide-match", [
      end("2"),
      line(
        tileElement("2-6"),
        tileElement("6-6", "standing"),
        tileElement("6-3"),
        tileElement("3-5"),
      ),
      end("5"),
    ]),
    drawable ? drawLesson(options, drawable) : lesson("draw-guide-pass"),
    lesson(
      "draw-guide-out",
      [tileRow(["6-6", "5-1"]), sign("12 + 6 = 18")],
      [t(`draw-guide-out-${out}`)],
    ),
    blockedLesson(options, drawable),
    lesson("draw-guide-win", [], [goalOf("draw", options), t("guide-house-rules")]),
  ];
}

/** @param {Options} options @param {number} drawable */
function drawLesson({ drawing, reserve }, drawable) {
  const piles = [backs("", drawable), ...(reserve ? [backs("reserve", reserve)] : [])];
  return lesson("draw-guide-draw", piles, [
    t("draw-guide-draw"),
    t(`draw-guide-draw-${drawing}`),
    reserve > 0 && t("draw-guide-reserve", { count: reserve }),
    t("draw-guide-then-pass"),
  ]);
}

/** @param {Options} options @param {number} drawable */
function blockedLesson({ scoring, teams, closed }, drawable) {
  const own = (/** @type {string} */ operation) => [sign(operation), tileRow(["2-1"])];
  /** @type {Record<string, Node[]>} */
  const sums = {
    difference: [...own("−"), sign("= 15")],
    opponents: [sign("= 18")],
    all: [...own("+"), sign("= 21")],
  };
  return lesson(
    "draw-guide-blocked",
    [tileRow(["6-6", "5-1"]), ...sums[scoring]],
    [
      t(drawable ? `draw-guide-blocked-${closed}` : "draw-guide-blocked"),
      t(teams ? "draw-guide-fewest-partners" : "draw-guide-fewest"),
      t(`draw-sum-${scoring}`),
      t("draw-guide-tie"),
    ],
  );
}
