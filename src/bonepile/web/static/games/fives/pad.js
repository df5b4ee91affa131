/** All Fives on the score pad. A play is a count that scored: `{seat, points}`. */

/** @import {Options} from "../../types.js" */
import { range } from "../../lib/dom.js";
import { t } from "../../lib/words.js";
import { BLOCKED, endingText, HIGHEST_DOUBLE, questions, settlement } from "../ends/pad.js";
import { added, inTurn, named, pointsFor, sideOf, sum } from "../pad-answers.js";

const HIGHEST_COMMON_COUNT = 20;

/** What a side with this score gets of some points. @param {Options} options @param {number} points @param {number} score */
const allowed = ({ entry }, points, score) => (score || points >= entry ? points : 0);

/** With the highest doubles at every end. @param {Options} options */
const highestCount = ({ set, spinner }) =>
  sum(range(spinner ? 4 : 2).map((end) => 2 * (set - end)));

/** @type {Partial<import("../pad-types.js").PadRules>} */
export const pad = {
  unasked: ["reserve"],
  lead(before) {
    const { lead } = before.options;
    if (lead === "rotate") return inTurn(before, "opens");
    const seat = lead === "out" ? (before.last?.winner ?? null) : null;
    return seat === null ? HIGHEST_DOUBLE : { seat, how: "opens" };
  },

  offers: ({ options }, _plays, [seat]) =>
    range(Math.floor(highestCount(options) / 5)).map((step) => {
      const points = 5 * (step + 1);
      return { label: `${points}`, play: { seat, points }, isRare: points > HIGHEST_COMMON_COUNT };
    }),

  played(hand, plays) {
    const { options, scores } = hand;
    let points = pointsFor(hand, [], 0);
    /** @type {(() => string)[]} */
    const told = [];
    const inPlay = () =>
      hand.sides
        .filter(([seat]) => points[seat])
        .map((side) => ({ names: named(hand, side), count: side.length, points: points[side[0]] }))
        .map((values) => t("fives-in-play", values));
    for (const { seat, points: count } of plays) {
      const side = sideOf(hand, seat);
      const gain = allowed(options, count, scores[seat] + points[seat]);
      points = added(points, pointsFor(hand, side, gain));
      const values = () => ({ names: named(hand, side), points: count, entry: options.entry });
      told.push(() => t(gain ? "pad-side-points" : "pad-under-entry", values()));
      if (options.target && scores[seat] + points[seat] >= options.target) {
        const explain = () => [...inPlay(), t("fives-pips-not-counted")];
        return { points, ending: "target", told, explain };
      }
    }
    return { points, ending: null, told, explain: inPlay };
  },

  questions,
  settle(hand, answers, played) {
    const { winners, winner, total, fewest, isSum, terms } = settlement(hand, answers);
    const rounded = 5 * Math.round(total / 5);
    const score = winner === null ? 0 : hand.scores[winner] + played.points[winner];
    const gain = allowed(hand.options, rounded, score);
    function closing() {
      if (winner === null) return t("fives-tie", { fewest });
      return t(gain < rounded ? "fives-under-entry" : "fives-pips", {
        names: named(hand, winners),
        count: winners.length,
        pips: isSum ? `${terms()} = ${total}` : terms(),
        rounded,
        exact: rounded === total,
        entry: hand.options.entry,
      });
    }
    return {
      points: added(played.points, pointsFor(hand, winners, gain)),
      winner: answers.out === BLOCKED ? null : winner, // winning a block earns no lead
      explain: () => [...played.explain(), endingText(hand, answers), closing()],
    };
  },
};
