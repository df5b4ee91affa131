/** How a try at a puzzle compares with the move that was played, and with the best. */

/** @import {Decision} from "./review.js" */
import { decimal, t } from "../lib/words.js";
import { isError, isNegligible, quoted } from "./review.js";

/**
 * @param {Decision} puzzle @param {string} move
 * @param {(move: string) => string} name Gives one name to moves that come to the same.
 */
export function judgeTry(puzzle, move, name) {
  const tried = puzzle.moves.find((each) => each.move === move) ?? puzzle;
  const gain = puzzle.loss - tried.loss;
  const values = {
    move: quoted(name(move)),
    played: quoted(name(puzzle.played)),
    gap: decimal(Math.abs(gain)),
    loss: decimal(tried.loss),
  };
  let result = gain > 0 ? "better" : "worse";
  if (isNegligible(gain)) result = name(move) === name(puzzle.played) ? "same" : "no-better";
  const text = t(`retry-${result}-by`, values);
  if (isError(tried)) {
    return {
      solved: false,
      headline: t(`retry-${result}`),
      text: `${text} ${t("retry-short", values)}`,
    };
  }
  const headline = t(name(move) === name(puzzle.best) ? "retry-solved" : "retry-good-too");
  return { solved: true, headline, text };
}
