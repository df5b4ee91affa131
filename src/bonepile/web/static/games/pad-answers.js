/** Questions that the score pad asks in several games, and reading their answers. */

/** @import {Amount, Answers, Before, Choice, Lead} from "./pad-types.js" */
import { range } from "../lib/dom.js";
import { listed, t } from "../lib/words.js";
import { pipsOf } from "../pieces/tile.js";

/** @param {number[]} numbers */
export const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

/** @param {number} highest */
export const fullSet = (highest) =>
  range(highest + 1).flatMap((high) => range(high + 1).map((low) => `${high}-${low}`));

/** What a typed sum or some tiles come to. @param {string | string[] | undefined} answer */
export const totalOf = (answer = "") =>
  Array.isArray(answer) ? pipsOf(answer) : sum(answer.split("+").map(Number));

/** @param {Pick<Before, "names">} hand @param {number[]} seats */
export const named = ({ names }, seats) => listed(seats.map((seat) => names[seat]));

/** @param {Pick<Before, "sides">} hand @param {number} seat */
export const sideOf = ({ sides }, seat) => sides.find((side) => side.includes(seat)) ?? [];

/** Points for some seats, and none for the others. @param {Before} hand @param {number[]} seats @param {number} points */
export const pointsFor = ({ names }, seats, points) =>
  names.map((_, seat) => (seats.includes(seat) ? points : 0));

/** @param {number[]} some @param {number[]} more */
export const added = (some, more) => some.map((points, seat) => points + more[seat]);

/** @param {Before} hand @param {Lead["how"]} how @returns {Lead} */
export const inTurn = ({ options, number }, how) => ({
  seat: (options.first + number - 1) % options.players,
  how,
});

/** @param {Amount["kind"]} kind @param {number[]} seats @param {number} most @returns {Amount} */
export const amount = (kind, seats, most) => ({
  kind,
  key: `${kind} ${seats.join(" ")}`,
  seats,
  most,
});

/** @param {Answers} answers @param {number[]} seats As they were asked about. */
export const pipsHeld = (answers, seats) => totalOf(answers[amount("pips", seats, 0).key]);

/** @param {Before} hand @param {string} key @param {() => string} label @param {number[]} [seats] @returns {Choice} */
export const whichSeat = ({ names }, key, label, seats = range(names.length)) => ({
  kind: "choice",
  key,
  label,
  choices: seats.map((seat) => ({ value: seat, label: () => names[seat] })),
});

/** @param {Before} hand @param {number} seat @param {number | string} points */
export const scoredBy = ({ names }, seat, points) =>
  t("scored", { name: names[seat], you: false, sum: points });
