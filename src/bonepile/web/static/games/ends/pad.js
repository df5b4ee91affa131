/** For the score pad: settling a hand by the pips left in it, as `rules/ends/settling.py` does. */

/** @import {Answers, Before, Choice, HandStart, Lead, Question} from "../pad-types.js" */
import { t } from "../../lib/words.js";
import { amount, fullSet, named, pipsHeld, sideOf, sum, whichSeat } from "../pad-answers.js";

/** @typedef {{seats: number[], pips: number}} Weight */

export const BLOCKED = "blocked";

/** @type {Lead} */
export const HIGHEST_DOUBLE = { seat: null, how: "double" };

/** Its answer is the seat that went out, or `BLOCKED`. @param {Before} hand @returns {Choice} */
export function howItEnded(hand) {
  const question = whichSeat(hand, "out", () => t("pad-who-went-out"));
  question.choices.push({ value: BLOCKED, label: () => t("pad-blocked") });
  return question;
}

/** @param {Before} hand @param {Answers} answers */
export const endingText = ({ names }, { out }) =>
  `${out === BLOCKED ? t("end-blocked") : t("went-out", { name: names[out], you: false })}.`;

/** @param {Before} hand @param {Weight} weight */
export const termText = (hand, { seats, pips }) =>
  t("ends-term", { pips, names: named(hand, seats) });

/** @param {Before} hand @param {number[]} seats @param {boolean} draws Whether a hand can grow. */
export const pipsLeft = ({ options }, seats, draws) =>
  amount("pips", seats, draws ? fullSet(options.set).length : options.tiles * seats.length);

/**
 * The seats whose pips are needed, in the largest groups that will do.
 * @param {HandStart} hand @param {Answers} answers
 */
function counted(hand, { out }) {
  const { sides, options, names } = hand;
  if (out === undefined) return [];
  // After a block the lighter partner is the winner, and so opens.
  if (out === BLOCKED) return options.lead === "winner" ? names.map((_, seat) => [seat]) : sides;
  const partner = sideOf(hand, out).filter((seat) => seat !== out);
  const others = sides.filter((side) => !side.includes(out));
  return options.scoring === "all" && partner.length ? [...others, partner] : others;
}

/** @param {HandStart} hand @param {Answers} answers @returns {Question[]} */
export function questions(hand, answers) {
  const draws = hand.options.drawing !== "none";
  return [howItEnded(hand), ...counted(hand, answers).map((seats) => pipsLeft(hand, seats, draws))];
}

/** @param {HandStart} hand @param {Answers} answers */
export function settlement(hand, answers) {
  const groups = counted(hand, answers).map((seats) => ({ seats, pips: pipsHeld(answers, seats) }));
  const within = (/** @type {number[]} */ side) =>
    groups.filter(({ seats }) => side.includes(seats[0]));
  const sides = hand.sides.map((seats) => ({
    seats,
    pips: sum(within(seats).map(({ pips }) => pips)),
  }));
  const isBlocked = answers.out === BLOCKED;
  const [lightest, next] = byWeight(sides);
  const fewest = lightest.pips;
  const won = isBlocked ? lightest : sides.find(({ seats }) => seats.includes(answers.out));
  if (!won || (isBlocked && fewest === next.pips)) {
    return { winners: [], winner: null, total: 0, fewest, isSum: false, terms: () => "" };
  }
  const { scoring } = hand.options;
  const plus = sides.filter((side) => side !== won);
  if (scoring === "all" && won.pips) plus.push(won);
  const minus = scoring === "difference" && isBlocked ? [won] : [];
  const term = (/** @type {Weight} */ weight) => termText(hand, weight);
  return {
    winners: won.seats,
    winner: /** @type {number} */ (
      isBlocked ? byWeight(within(won.seats))[0].seats[0] : answers.out
    ),
    total: sum(plus.map(({ pips }) => pips)) - sum(minus.map(({ pips }) => pips)),
    fewest,
    isSum: plus.length + minus.length > 1,
    terms: () => [plus.map(term).join(" + "), ...minus.map(term)].join(" − "),
  };
}

/** Lightest first, and of equals the earlier. @param {Weight[]} weights */
export const byWeight = (weights) => [...weights].sort((a, b) => a.pips - b.pips);
