/** Diominoes on the score pad. The throws end a hand by themselves; else its points are typed. */

import { t } from "../../lib/words.js";
import { amount } from "../pad-answers.js";
import { throwPanel } from "./pad-panel.js";
import { followThrows, WORTH } from "./pad-throws.js";

/** @type {Partial<import("../pad-types.js").PadRules>} */
export const pad = {
  played: followThrows,
  questions: ({ sides, options: { players, tiles } }) =>
    sides.map((side) => amount("points", side, (WORTH.thrown + players - 1) * tiles)),
  panel: throwPanel,
  note: (hand, plays, seat) => t("count-tiles", { count: followThrows(hand, plays).held[seat] }),
};
