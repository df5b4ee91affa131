/** Which of a hand's answers count, and whether tiles could bear them out. */

/** @import {Amount, Answers, HandStart, PadRules, Question} from "../../games/pad-types.js" */
import { GAMES } from "../../games/index.js";
import { fullSet, named, sum, totalOf } from "../../games/pad-answers.js";
import { t } from "../../lib/words.js";
import { pipsOf } from "../../pieces/tile.js";

/** @typedef {HandStart & {game: string}} Hand */

const TYPED_SUM = /^\d+(\+\d+)*\+?$/;

/** @param {Question} question @param {any} answer */
function isAnswer(question, answer) {
  if (question.kind === "choice") return question.choices.some(({ value }) => value === answer);
  if (Array.isArray(answer)) return answer.length > 0 || !!question.mayBeOut;
  return !!answer;
}

/**
 * The questions that apply, with only their answers. Others may be left from a change of mind.
 * @param {PadRules} rules @param {HandStart} hand @param {Answers} given
 */
export function askedOf(rules, hand, given) {
  /** @type {Answers} */
  let answers = {};
  // An answer can bring more questions, but takes none away that came before it.
  for (let known = -1; Object.keys(answers).length > known; ) {
    known = Object.keys(answers).length;
    answers = Object.fromEntries(
      rules.questions(hand, answers).flatMap((question) => {
        const { key } = question;
        if (isAnswer(question, given[key])) return [[key, given[key]]];
        return "usual" in question ? [[key, question.usual]] : [];
      }),
    );
  }
  const questions = rules.questions(hand, answers);
  return { questions, answers, open: questions.filter(({ key }) => !(key in answers)) };
}

/** The tiles that can be left in a hand. @param {Hand} hand */
export function tilesInPlay({ game, options, number }) {
  const setAside = GAMES[game].setAside(options, number);
  return fullSet(options.set).filter((tile) => !setAside.includes(tile));
}

/** Why these answers cannot be true, if so. @param {PadRules} rules @param {Hand} hand @param {ReturnType<typeof askedOf>} asked */
export function refusalOf(rules, hand, { questions, answers }) {
  const amounts = /** @type {Amount[]} */ (
    questions.filter(({ kind, key }) => kind !== "choice" && key in answers)
  );
  const tiles = tilesInPlay(hand);
  const weights = tiles.map((tile) => pipsOf([tile])).sort((a, b) => a - b);
  const pips = amounts.filter(({ kind }) => kind === "pips");
  const refusals = amounts.map((amount) =>
    amountRefusal(hand, amount, answers[amount.key], tiles, weights),
  );
  return (
    refusals.find(Boolean) ||
    jointRefusal(hand, pips, answers, weights) ||
    rules.refusal(hand, answers)
  );
}

/** @param {Hand} hand @param {Amount} amount @param {string | string[]} answer @param {string[]} tiles @param {number[]} weights Of those, rising. */
function amountRefusal(hand, { kind, seats, most }, answer, tiles, weights) {
  const total = totalOf(answer);
  /** @param {string} key @param {object} values */
  const refusal = (key, values) => t(key, { names: named(hand, seats), total, ...values });
  if (!Array.isArray(answer) && !TYPED_SUM.test(answer)) return refusal("pad-not-a-sum", {});
  if (kind === "points") return total > most ? refusal("pad-too-many-points", { most }) : "";
  if (Array.isArray(answer)) {
    const tile = answer.find((each) => !tiles.includes(each));
    if (tile) return refusal("pad-not-in-play", { tile });
    if (answer.length > most) return refusal("pad-too-many-tiles", { most });
    if (answer.length && answer.length < seats.length)
      return refusal("pad-too-few-tiles", { count: seats.length });
  }
  const heaviest = sum(weights.slice(-most));
  if (total <= heaviest) return "";
  return refusal(most < tiles.length ? "pad-too-heavy" : "pad-above-set", {
    most: heaviest,
    tiles: most,
  });
}

/** What is wrong only because no tile is in two hands. @param {Hand} hand @param {Amount[]} pips @param {Answers} answers @param {number[]} weights */
function jointRefusal(hand, pips, answers, weights) {
  const tapped = pips.flatMap(({ key }) => (Array.isArray(answers[key]) ? answers[key] : []));
  const twice = tapped.find((tile, place) => tapped.indexOf(tile) !== place);
  if (twice) return t("pad-tile-twice", { tile: twice });
  /** @param {string} key @param {Amount[]} some @param {object} values */
  const refusal = (key, some, values) =>
    t(key, {
      names: named(
        hand,
        some.flatMap(({ seats }) => seats),
      ),
      total: totalFor(some),
      ...values,
    });
  const totalFor = (/** @type {Amount[]} */ some) =>
    sum(some.map(({ key }) => totalOf(answers[key])));
  const most = sum(weights);
  if (totalFor(pips) > most) return refusal("pad-above-set", pips, { most });
  const holding = pips
    .filter(({ mayBeOut }) => !mayBeOut)
    .sort((a, b) => totalFor([a]) - totalFor([b]));
  for (let count = 1; count <= holding.length; count += 1) {
    const lightest = holding.slice(0, count);
    const least = sum(weights.slice(0, sum(lightest.map(({ seats }) => seats.length))));
    if (totalFor(lightest) < least) return refusal("pad-too-light", lightest, { least });
  }
  return "";
}
