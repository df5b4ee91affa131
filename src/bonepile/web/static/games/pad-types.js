/** What a game tells the score pad. `plain-pad.js` has a default for each part. */

/** @import {Options} from "../types.js" */

/**
 * @typedef {Record<string, any>} Play Something that was entered during a hand, such as a score.
 * @typedef {Record<string, any>} Answers By a question's key. An amount is a typed sum such as
 *   "12+5", or a list of tiles.
 *
 * @typedef {object} Lead Who starts a hand.
 * @property {number | null} seat Null where the tiles decide, or where it cannot be known.
 * @property {"starts" | "opens" | "double" | "either" | "unknown"} how
 *
 * @typedef {object} Before All that is known as a hand begins.
 * @property {Options} options Settled.
 * @property {string[]} names
 * @property {number[][]} sides
 * @property {number} number
 * @property {number[]} scores By seat.
 * @property {Settled | null} last
 *
 * @typedef {Before & {lead: Lead}} HandStart
 *
 * @typedef {object} Played What the plays of a hand come to.
 * @property {number[]} points By seat.
 * @property {string | null} ending Set if they end the hand: "target" if that is because they end the match.
 * @property {(() => string)[]} told One for each play up to that ending. Later ones do not count.
 * @property {() => string[]} explain
 *
 * @typedef {object} Settled A finished hand.
 * @property {number[]} points By seat, with those of its plays.
 * @property {() => string[]} explain Its arithmetic.
 * @property {number | null} [winner] The seat, if the next lead may follow from it.
 * @property {number | null} [opener]
 *
 * @typedef {object} Choice
 * @property {"choice"} kind
 * @property {string} key
 * @property {() => string} label
 * @property {{value: number | string, label: () => string}[]} choices
 * @property {number | string} [usual] The answer until another is given.
 * @property {boolean} [isForLead] No points depend on it.
 *
 * @typedef {object} Amount Pips, which can also be given as tiles; or points.
 * @property {"pips" | "points"} kind
 * @property {string} key
 * @property {number[]} seats Whose they are, together.
 * @property {number} most Of pips, the most tiles that they can be on; or the most points.
 * @property {boolean} [mayBeOut] Whether there may be no tiles at all.
 *
 * @typedef {Choice | Amount} Question
 *
 * @typedef {{label: string, note?: string, play: Play, isRare?: boolean}} Offer A rare one gets no button of its own.
 *
 * @typedef {object} Controls What a game's own `panel` can do.
 * @property {(play: Play) => void} add
 * @property {Play} pending The next play, as far as it has been entered.
 * @property {(pending: Play, isStep?: boolean) => void} keep Stores that. A step can be undone.
 * @property {boolean} isLive False when an earlier play is being changed.
 *
 * @typedef {object} PadRules All but `panel` and `emblem` are pure. Words are made only when asked for.
 * @property {string[]} unasked Options that bear on neither the score nor the lead.
 * @property {(before: Before) => Lead} lead
 * @property {(hand: HandStart, plays: Play[]) => Played} played
 * @property {(hand: HandStart, answers: Answers) => Question[]} questions What must be known to settle
 *   a hand that its plays did not end. Each may depend on the answers to those before it.
 * @property {(hand: HandStart, answers: Answers) => string} refusal Why they cannot be true, if so.
 * @property {(hand: HandStart, answers: Answers, played: Played) => Settled} settle
 * @property {(hand: HandStart, plays: Play[], side: number[]) => Offer[]} offers What a side can score in play.
 * @property {((hand: HandStart, plays: Play[], controls: Controls) => HTMLElement) | null} panel In place of offers.
 * @property {(hand: HandStart, plays: Play[], seat: number) => string} note Under a seat's score.
 * @property {(hand: HandStart) => (string | Node)[]} reminder What else is special about this hand.
 */

export {};
