/** What the rack needs to know to show a planned train, and to ask the coach for one. */

import { t } from "../../lib/words.js";

/** The open number of the near seat's own train. @param {import("../../types.js").Position} position */
const firstNumber = ({ table, near }) => table.arms[near].number;

/** @param {import("./aid.js").Aid["plan"]} plan @param {import("../../types.js").Position} position */
function described({ tiles: { length: count }, spare, now = count }, position) {
  if (!count) return t("train-rack-nothing", { number: firstNumber(position) });
  if (now < count) return t("train-rack-first", { now, kept: count - now });
  return t("train-rack-planned", { count, spare: spare.length });
}

/** @type {import("../../types.js").Arranging} */
export const arranging = {
  firstNumber,
  planner: {
    shortcut: "t",
    /** @param {import("./aid.js").Aid} aid */
    read: ({ plan }, position) => ({
      tiles: plan.tiles.map((ends) => ends.join("-")),
      staged: plan.now,
      text: described(plan, position),
    }),
  },
};
