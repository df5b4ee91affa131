/** The end of a hand of Mexican Train, and its line in the score sheet. */

/** @import {FinishedHand, HandNames, HandSummary} from "../../types.js" */
import { h } from "../../lib/dom.js";
import { t } from "../../lib/words.js";
import { tileElement, tilesIn } from "../../pieces/tile.js";
import { engineOf } from "./about.js";

/** @param {FinishedHand} hand @returns {HandSummary} */
export function summarise({ end, held, events, score }) {
  /** The penalty stands beside it, so only what the tiles do not show is said. @param {number} seat */
  function noteOn(seat) {
    const [pips, blank] = [score.pips[seat], score.blank[seat]];
    if (held[seat].length) return blank ? t("train-result-blank", { pips, blank }) : "";
    const last = events.findLast((event) => event.seat === seat)?.move ?? "";
    return t("train-result-out", { tile: tilesIn(last)[0] });
  }
  const why = [end === "blocked" && t("train-result-blocked"), t("train-result-pips")];
  return {
    bySeat: held.map((_, seat) => noteOn(seat)),
    sum: h("p", { class: "help" }, why.filter(Boolean).join(" ")),
  };
}

/** @type {HandNames} */
export const handNames = {
  heading: () => t("train-sheet-engine"),
  nameOf: engineOf,
  introduce(options, hand) {
    const engine = engineOf(options, hand);
    return { text: t("train-next-engine", { engine }), picture: tileElement(engine) };
  },
};
