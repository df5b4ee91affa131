/** How a try at a puzzle compares with the move that was played, and with the best. */

/** @import {Decision} from "./review.js" */
import { t } from "../lib/words.js";
import { figure, isError, isNegligible, quoted } from "./review.js";

/**
 * @param {Decision} puzzle @param {string} move
 * @param {(move: string) => string} name Gives one name to moves that come to the same.
 */
export function judgeTry(puzzle, move, name, decimals = 1) {
  // The puzzle's own loss may be that of a whole turn.
  const [played, tried] = [puzzle.played, move].map(
    (wanted) => puzzle.moves.find((each) => each.move === wanted) ?? puzzle,
  );
  const gain = played.loss - tried.loss;
  const values = {
    move: quoted(name(move)),
    played: quoted(name(puzzle.played)),
    gap: figure(Math.abs(gain), decimals),
    loss: figure(tried.loss, decimals),
  };
  let result = gain > 0 ? "better" : "worse";
  if (isNegligible(gain, decimals))
    result = name(move) === name(puzzle.played) ? "same" : "no-better";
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
