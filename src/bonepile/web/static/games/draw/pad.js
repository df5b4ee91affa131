/** Draw on the score pad. */

import { t } from "../../lib/words.js";
import { endingText, HIGHEST_DOUBLE, questions, settlement } from "../ends/pad.js";
import { inTurn, named, pointsFor } from "../pad-answers.js";

/** @type {Partial<import("../pad-types.js").PadRules>} */
export const pad = {
  unasked: ["reserve", "closed"],
  lead(before) {
    const { lead } = before.options;
    if (lead === "rotate") return inTurn(before, "opens");
    const seat = lead === "winner" ? (before.last?.winner ?? null) : null;
    return seat === null ? HIGHEST_DOUBLE : { seat, how: "opens" };
  },
  questions,
  settle(hand, answers) {
    const { winners, winner, total, fewest, isSum, terms } = settlement(hand, answers);
    const scored = () => {
      const values = { names: named(hand, winners), count: winners.length, terms: terms(), total };
      if (isSum) return t("ends-scored", values);
      const losers = hand.sides.filter(([seat]) => seat !== winners[0]).flat();
      return t("pad-scored", { ...values, losers: named(hand, losers) });
    };
    return {
      points: pointsFor(hand, winners, total),
      winner,
      explain: () => [
        endingText(hand, answers),
        winner === null ? t("ends-tie", { fewest }) : scored(),
      ],
    };
  },
};
