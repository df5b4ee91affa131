/** Partners on the score pad: the lead, and the bonuses of play. A play is `{seat, kind}`. */

/** @import {Offer, Play} from "../pad-types.js" */
/** @import {Options} from "../../types.js" */
import { t } from "../../lib/words.js";
import { HIGHEST_DOUBLE } from "../ends/pad.js";
import { added, named, pointsFor, sideOf } from "../pad-answers.js";
import { premiumOf, questions, refusal, settle } from "./pad-settling.js";

/** @param {Options} options @param {Play} play */
const worth = (options, { kind, isTwice }) => options[kind] * (isTwice ? 2 : 1);

/** @type {Partial<import("../pad-types.js").PadRules>} */
export const pad = {
  lead({ options, last }) {
    const isAny = options.opening === "any";
    if (!last) return isAny ? { seat: options.first, how: "opens" } : HIGHEST_DOUBLE;
    const { winner = null, opener = null, points } = last;
    if (options.lead !== "rotate") {
      const how = options.lead === "side" ? "either" : "opens";
      if (winner !== null && Math.min(...points) >= 0) return { seat: winner, how };
      if (!isAny) return HIGHEST_DOUBLE;
    }
    return opener === null
      ? { seat: null, how: "unknown" }
      : { seat: (opener + 1) % 4, how: "opens" };
  },

  offers({ options, lead }, plays, side) {
    const [seat] = side;
    const mayHaveOpened = lead.seat === null || side.includes(lead.seat);
    /** @type {Play[]} */
    const possible = [{ seat, kind: "sweep" }];
    if (mayHaveOpened && !plays.some(({ kind }) => kind === "salida")) {
      possible.push({ seat, kind: "salida" }, { seat, kind: "salida", isTwice: true });
    }
    /** @param {Play} play @returns {Offer} */
    const offer = (play) => ({
      play,
      label: `${t(`partners-option-${play.kind}`)} ${worth(options, play)}`,
      ...(play.kind === "salida" && { note: t("pad-opened-with", { double: !play.isTwice }) }),
    });
    return possible.filter((play) => worth(options, play)).map(offer);
  },

  played(hand, plays) {
    const { options, scores } = hand;
    let points = pointsFor(hand, [], 0);
    const told = plays.map((play) => {
      const { seat, kind } = play;
      const side = sideOf(hand, seat);
      // A match ends only with a hand.
      const isWithheld =
        scores[seat] + points[seat] + worth(options, play) >= (options.target ?? Infinity);
      const gain = isWithheld ? 0 : worth(options, play);
      points = added(points, pointsFor(hand, side, gain));
      return () =>
        t(isWithheld ? "pad-bonus-withheld" : "pad-bonus", {
          bonus: t(`partners-option-${kind}`),
          names: named(hand, side),
          points: gain,
        });
    });
    return { points, ending: null, told, explain: () => told.map((tell) => tell()) };
  },

  questions,
  refusal,
  settle,
  reminder: (hand) => (premiumOf(hand) ? [t("pad-premium", { points: premiumOf(hand) })] : []),
};
