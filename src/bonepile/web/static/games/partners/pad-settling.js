/** For the score pad: how a hand of Partners comes out, as in `rules/partners/settling.py`. */

/** @import {Answers, Choice, HandStart, Played, Question, Settled} from "../pad-types.js" */
import { t } from "../../lib/words.js";
import { BLOCKED, byWeight, endingText, howItEnded, pipsLeft, termText } from "../ends/pad.js";
import { added, named, pipsHeld, pointsFor, sideOf, sum, whichSeat } from "../pad-answers.js";
import { countsPips } from "./about.js";

const SEATS = [0, 1, 2, 3];
const PREMIUMS = [100, 75, 50, 25];
/** What the last tile can earn. No tile earns two: 0-0 does not fit different ends. */
const LAST_TILES = ["capicu", "chuchazo", "key"];
const [BY_PIPS, TIED] = ["pips", "tie"];

/** @param {HandStart} hand */
export const premiumOf = ({ options, number }) => (options.premiums && PREMIUMS[number - 1]) || 0;

/** @param {number} seat */
const nextTo = (seat) => (seat + 1) % 4;

/** Where no pips are scored, the table can see who won a block with none typed. @param {HandStart} hand @param {Answers} answers @returns {Choice[]} */
function blockWinnerQuestion(hand, { out }) {
  if (out !== BLOCKED || countsPips(hand.options)) return [];
  const question = whichSeat(hand, "won", () => t("pad-who-won-block"));
  if (hand.options.block !== "blocker")
    question.choices.push({ value: TIED, label: () => t("pad-tied") });
  question.choices.push({ value: BY_PIPS, label: () => t("pad-count-pips") });
  return [{ ...question, usual: BY_PIPS }];
}

/** @param {HandStart} hand @param {Answers} answers */
const isDecidedByPips = ({ options }, { out, won }) =>
  out === BLOCKED && (countsPips(options) || won === BY_PIPS);

/** The groups of seats whose pips decide a block. @param {HandStart} hand @param {Answers} answers @returns {number[][]} */
function weighed(hand, answers) {
  if (!isDecidedByPips(hand, answers)) return [];
  const [{ options, sides }, { blocker }] = [hand, answers];
  if (options.block === "blocker")
    return blocker === undefined ? [] : [[blocker], [nextTo(blocker)]];
  // The lighter partner of the lighter side is the winner, which matters only to the lead.
  return options.block === "side" && options.lead === "rotate"
    ? sides
    : SEATS.map((seat) => [seat]);
}

/** Undefined while that cannot be told, and null for a tie. @param {HandStart} hand @param {Answers} answers */
function winnerOf(hand, answers) {
  if (answers.out !== BLOCKED) return /** @type {number | undefined} */ (answers.out);
  if (!isDecidedByPips(hand, answers))
    return /** @type {number | null | undefined} */ (answers.won === TIED ? null : answers.won);
  const groups = weighed(hand, answers);
  if (!groups.length || groups.some((seats) => !(pipsLeft(hand, seats, false).key in answers)))
    return;
  const weights = byWeight(groups.map((seats) => ({ seats, pips: pipsHeld(answers, seats) })));
  if (hand.options.block === "blocker") return weights[0].seats[0];
  const [lighter, heavier] = byWeight(
    hand.sides.map((seats) => {
      const own = weights.filter((weight) => seats.includes(weight.seats[0]));
      const pips = hand.options.block === "side" ? sum(own.map(({ pips }) => pips)) : own[0].pips;
      return { seats: own[0].seats, pips };
    }),
  );
  return lighter.pips < heavier.pips ? lighter.seats[0] : null;
}

/** @param {HandStart} hand @param {number} winner */
const losersTo = (hand, winner) => sideOf(hand, nextTo(winner));

/** The points that this win takes from the others. @param {HandStart} hand @param {number} winner */
const wipedBy = ({ options, scores }, winner) =>
  options.scoring === "love" ? scores[nextTo(winner)] : 0;

/** The groups of seats whose pips the winners score. @param {HandStart} hand @param {Answers} answers @param {number} winner */
function scored(hand, answers, winner) {
  if (!countsPips(hand.options)) return [];
  const all = SEATS.filter((seat) => seat !== answers.out);
  const seats = hand.options.scoring === "all" ? all : losersTo(hand, winner);
  const known = weighed(hand, answers).filter(([seat]) => seats.includes(seat));
  const rest = seats.filter((seat) => !known.flat().includes(seat));
  return rest.length ? [...known, rest] : known;
}

/** @param {HandStart} hand @param {number} winner @returns {Choice[]} */
function lastTileQuestion(hand, winner) {
  const bonuses = LAST_TILES.filter((bonus) => hand.options[bonus]);
  if (!bonuses.length || wipedBy(hand, winner)) return [];
  const choices = [
    { value: "plain", label: () => t("pad-plain-tile") },
    ...bonuses.map((value) => ({ value, label: () => t(`partners-option-${value}`) })),
  ];
  return [
    { kind: "choice", key: "last", label: () => t("pad-last-tile"), choices, usual: "plain" },
  ];
}

/** Only where the next lead follows from an opener whom the pad does not know. @param {HandStart} hand @param {boolean} isVoid After a tie, or a wiped score. @returns {Choice[]} */
function openerQuestion(hand, isVoid) {
  const { options, lead } = hand;
  const matters = options.lead === "rotate" || (isVoid && options.opening === "any");
  if (!matters || lead.how === "opens") return [];
  const seats = lead.seat === null ? SEATS : sideOf(hand, lead.seat);
  return [{ ...whichSeat(hand, "opener", () => t("pad-who-opened"), seats), isForLead: true }];
}

/** @param {HandStart} hand @param {Answers} answers @returns {Question[]} */
export function questions(hand, answers) {
  const winner = winnerOf(hand, answers);
  const isWon = typeof winner === "number";
  const isBlocked = answers.out === BLOCKED;
  const opener = openerQuestion(hand, winner === null || (isWon && wipedBy(hand, winner) > 0));
  const groups = weighed(hand, answers);
  const others = isWon ? scored(hand, answers, winner) : [];
  const rest = others.filter(([seat]) => !groups.flat().includes(seat));
  const isFirst = hand.options.lead === "rotate";
  return [
    ...(isFirst ? opener : []),
    howItEnded(hand),
    ...blockWinnerQuestion(hand, answers),
    ...(isDecidedByPips(hand, answers) && hand.options.block === "blocker"
      ? [whichSeat(hand, "blocker", () => t("pad-who-blocked"))]
      : []),
    ...(isWon && !isBlocked ? lastTileQuestion(hand, winner) : []),
    ...[...groups, ...rest].map((seats) => pipsLeft(hand, seats, false)),
    ...(isFirst ? [] : opener),
  ];
}

/** @param {HandStart} _hand @param {Answers} answers */
export function refusal(_hand, answers) {
  const isBlankHeld = Object.values(answers).flat().includes("0-0");
  return answers.last === "chuchazo" && isBlankHeld ? t("pad-blank-was-played") : "";
}

/** @param {HandStart} hand @param {Answers} answers @param {number | null} winner */
function blockText(hand, answers, winner) {
  if (!isDecidedByPips(hand, answers))
    return winner === null ? t("pad-block-tied") : t("pad-block-won", { name: hand.names[winner] });
  const rule = hand.options.block;
  const groups = weighed(hand, answers);
  const pipsOfSide = (/** @type {number[]} */ side) =>
    sum(groups.filter(([seat]) => side.includes(seat)).map((seats) => pipsHeld(answers, seats)));
  const weights = (rule === "side" ? hand.sides : groups)
    .map((seats) => termText(hand, { seats, pips: pipsOfSide(seats) }))
    .join(", ");
  if (winner === null) return t("partners-block-tied", { weights });
  const seats = rule === "side" ? sideOf(hand, winner) : [winner];
  return t("partners-block-won", { rule, weights, winner: named(hand, seats) });
}

/** What the hand itself is worth, and then its bonuses. @param {HandStart} hand @param {Answers} answers @param {number} winner */
function itemsOf(hand, answers, winner) {
  const { options } = hand;
  const pips = sum(scored(hand, answers, winner).map((seats) => pipsHeld(answers, seats)));
  const bonuses = [
    { kind: "premium", points: premiumOf(hand) },
    { kind: answers.last, points: Number(options[answers.last] ?? 0) },
  ];
  const own = countsPips(options)
    ? { kind: options.scoring, points: pips }
    : { kind: "hand", points: 1 };
  return [own, ...bonuses.filter(({ points }) => points)];
}

/** @param {HandStart} hand @param {Answers} answers @param {Played} played @returns {Settled} */
export function settle(hand, answers, played) {
  const winner = winnerOf(hand, answers) ?? null;
  const opener = hand.lead.how === "opens" ? hand.lead.seat : (answers.opener ?? null);
  /** @param {number[]} seats @param {number} points @param {() => string[]} closing */
  const settled = (seats, points, closing) => ({
    points: added(played.points, pointsFor(hand, seats, points)),
    winner,
    opener,
    explain: () => [
      ...played.explain(),
      endingText(hand, answers),
      ...(answers.out === BLOCKED ? [blockText(hand, answers, winner)] : []),
      ...closing(),
    ],
  });
  if (winner === null) return settled([], 0, () => []);
  const wiped = wipedBy(hand, winner);
  if (wiped) {
    const losers = losersTo(hand, winner);
    return settled(losers, -wiped, () => [
      t("partners-wiped", { names: named(hand, losers), points: wiped }),
    ]);
  }
  const winners = sideOf(hand, winner);
  const items = itemsOf(hand, answers, winner);
  const total = sum(items.map(({ points }) => points));
  return settled(winners, total, () => {
    const terms = items.map((item) => t("partners-item", item)).join(" + ");
    return [
      t("partners-scored", { names: named(hand, winners), terms, count: items.length, total }),
    ];
  });
}
