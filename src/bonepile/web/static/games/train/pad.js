/** Mexican Train on the score pad. */

/** @import {Answers, HandStart} from "../pad-types.js" */
import { t } from "../../lib/words.js";
import { endsOf, tileElement } from "../../pieces/tile.js";
import { pipsLeft } from "../ends/pad.js";
import { pipsHeld, whichSeat } from "../pad-answers.js";
import { engineOf } from "./about.js";

const DOUBLE_BLANK = "0-0";

/** @param {HandStart} hand */
const pipQuestions = (hand) =>
  hand.sides.map((side) => ({ ...pipsLeft(hand, side, true), mayBeOut: true }));

/** The seat among whose tapped tiles 0-0 is, or -1. @param {HandStart} hand @param {Answers} answers */
const seenWithBlank = (hand, answers) =>
  pipQuestions(hand).findIndex(
    ({ key }) => Array.isArray(answers[key]) && answers[key].includes(DOUBLE_BLANK),
  );

/** @type {Partial<import("../pad-types.js").PadRules>} */
export const pad = {
  unasked: ["opening", "doubles"],

  questions(hand, answers) {
    const pips = pipQuestions(hand);
    const typed = pips
      .filter(({ key }) => typeof answers[key] === "string")
      .flatMap(({ seats }) => seats);
    const matters = hand.options.blank && engineOf(hand.options, hand.number) !== DOUBLE_BLANK;
    // A typed total does not show whether 0-0 is in it.
    if (
      !matters ||
      !typed.length ||
      pips.some(({ key }) => !(key in answers)) ||
      seenWithBlank(hand, answers) >= 0
    )
      return pips;
    const holder = whichSeat(hand, "blank", () => t("pad-who-holds-blank"), typed);
    holder.choices.push({ value: "nobody", label: () => t("pad-nobody") });
    return [...pips, holder];
  },

  settle(hand, answers) {
    const holder = answers.blank ?? seenWithBlank(hand, answers);
    const costs = hand.names.map((name, seat) => {
      const [pips, blank] = [pipsHeld(answers, [seat]), seat === holder ? hand.options.blank : 0];
      return { name, you: false, pips, blank, points: pips + blank };
    });
    return {
      points: costs.map(({ points }) => points),
      explain: () => costs.map((cost) => t("train-adds", cost)),
    };
  },

  reminder: ({ options, number }) => {
    const tile = engineOf(options, number);
    return [t("pad-engine", { number: endsOf(tile)[0] }), tileElement(tile)];
  },
};
