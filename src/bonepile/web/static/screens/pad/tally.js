/** Totals, winner and lead, worked out afresh from what was entered. */

/** @import {Answers, PadRules, Play, Played, Settled} from "../../games/pad-types.js" */
/** @import {Options} from "../../types.js" */
/** @import {Hand} from "./answers.js" */
import { GAMES } from "../../games/index.js";
import { added } from "../../games/pad-answers.js";
import { range } from "../../lib/dom.js";
import { t } from "../../lib/words.js";
import { askedOf, refusalOf } from "./answers.js";

/**
 * @typedef {object} Entry What was entered of one hand.
 * @property {Play[]} plays
 * @property {Answers} answers
 * @property {Play} [pending] The next play, half entered.
 * @property {{plays: Play[], answers: Answers}} [draft] A correction that is not yet saved.
 * @property {{plays: Play[], answers: Answers}} [forgotten] A hand to go before this, not yet saved.
 *
 * @typedef {object} Sheet
 * @property {string} game
 * @property {Options} options Settled.
 * @property {string[]} names
 * @property {Entry[]} hands The last is in play, so its answers do not count yet.
 *
 * @typedef {{hand: Hand, played: Played, settled: Settled, scores: number[]}} Row With the scores after it.
 */

/** @param {Pick<Sheet, "game" | "options">} sheet */
export function sidesOf({ game, options }) {
  const seats = range(options.players);
  if (!GAMES[game].hasPartners(options)) return seats.map((seat) => [seat]);
  return [0, 1].map((side) => seats.filter((seat) => seat % 2 === side));
}

/** Unless the match is played to a target. @param {Options} options @returns {number | undefined} */
export const handsToPlay = ({ rounds, players, hands }) => (rounds ? rounds * players : hands);

/** The seats with the best score. @param {string} game @param {number[]} scores */
export function leadersOf(game, scores) {
  const best = (GAMES[game].penalties ? Math.min : Math.max)(...scores);
  return range(scores.length).filter((seat) => scores[seat] === best);
}

/**
 * A hand as far as it can be scored: `settled`, or else what it lacks or why it cannot be.
 * @param {PadRules} rules @param {Hand} hand @param {Pick<Entry, "plays" | "answers">} entry
 */
export function scoreHand(rules, hand, entry) {
  const played = rules.played(hand, entry.plays);
  if (played.ending) {
    return {
      played,
      questions: [],
      answers: {},
      open: [],
      refusal: "",
      settled: /** @type {Settled} */ (played),
    };
  }
  const asked = askedOf(rules, hand, entry.answers);
  const refusal = refusalOf(rules, hand, asked);
  // A correction can raise a question about the lead in a later hand, whose points still stand.
  const isWhole = asked.open.every((question) => "isForLead" in question);
  const settled = isWhole && !refusal ? rules.settle(hand, asked.answers, played) : null;
  return { played, ...asked, refusal, settled };
}

/**
 * `rows` are the hands that count. Entries after them are kept, and count again if a correction
 * reopens the match. `next` is the hand in play or, with a `fault`, the one that cannot be scored.
 * @param {PadRules} rules @param {Sheet} sheet
 */
export function tally(rules, sheet) {
  const { game, options, names, hands } = sheet;
  const sides = sidesOf(sheet);
  /** @type {Row[]} */
  const rows = [];
  let scores = names.map(() => 0);
  for (;;) {
    const isOver = options.target
      ? Math.max(...scores) >= options.target
      : rows.length === handsToPlay(options);
    if (isOver) return { rows, scores, winners: leadersOf(game, scores), next: null, fault: "" };
    const last = rows.at(-1)?.settled ?? null;
    const before = { game, options, names, sides, number: rows.length + 1, scores, last };
    const hand = { ...before, lead: rules.lead(before) };
    const { plays, answers } = hands[rows.length] ?? { plays: [] };
    const isInPlay = hand.number >= hands.length;
    const { played, settled, refusal } = scoreHand(rules, hand, {
      plays,
      answers: isInPlay ? {} : answers,
    });
    if (!settled) {
      const fault = isInPlay ? "" : refusal || t("pad-incomplete");
      return { rows, scores: added(scores, played.points), winners: [], next: hand, fault };
    }
    scores = added(scores, settled.points);
    rows.push({ hand, played, settled, scores });
  }
}

/** @typedef {ReturnType<typeof tally>} Tally */
