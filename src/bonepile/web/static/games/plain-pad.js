/** The score pad of a game that says nothing about one: each side's points are typed. */

/** @import {PadRules} from "./pad-types.js" */
import { t } from "../lib/words.js";
import { amount, inTurn, named, sideOf, totalOf } from "./pad-answers.js";

const MOST_POINTS = 9999;

/** @type {PadRules} */
export const plainPad = {
  unasked: [],
  lead: (before) => inTurn(before, "starts"),
  played: ({ names }) => ({
    points: names.map(() => 0),
    ending: null,
    told: [],
    explain: () => [],
  }),
  questions: ({ sides }) => sides.map((side) => amount("points", side, MOST_POINTS)),
  refusal: () => "",
  settle(hand, answers) {
    const typed = (/** @type {number} */ seat) => amount("points", sideOf(hand, seat), 0).key;
    const points = hand.names.map((_, seat) => totalOf(answers[typed(seat)]));
    /** @param {number[]} side */
    const told = (side) =>
      t("pad-side-points", { names: named(hand, side), points: points[side[0]] });
    return { points, explain: () => hand.sides.map(told) };
  },
  offers: () => [],
  panel: null,
  note: () => "",
  reminder: () => [],
};
