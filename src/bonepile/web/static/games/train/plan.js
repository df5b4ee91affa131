/** What the rack needs to know to show a planned train, and to ask the coach for one. */

import { t } from "../../lib/words.js";

/** The open number of the near seat's own train. @param {import("../../types.js").Position} position */
const firstNumber = ({ table, near }) => table.arms[near].number;

/** @type {import("../../types.js").Arranging} */
export const arranging = {
  firstNumber,
  planner: {
    shortcut: "t",
    /** @param {{plan: {tiles: number[][], spare: string[]}}} aid */
    read: ({ plan: { tiles, spare } }, position) => ({
      tiles: tiles.map((ends) => ends.join("-")),
      text: tiles.length
        ? t("train-rack-planned", { count: tiles.length, spare: spare.length })
        : t("train-rack-nothing", { number: firstNumber(position) }),
    }),
  },
};
