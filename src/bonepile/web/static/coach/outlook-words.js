/** The sentences of an outlook, as `coach/outlook/wording.py` makes them. */

/** @import {GameModule, Roster} from "../types.js" */
/** @import {Claim, Clause, Line, Prospect} from "./outlook.js" */
import { signedWhole, t } from "../lib/words.js";
import { isPaired, sideOf } from "../parts/roster.js";
import { tilesIn } from "../pieces/tile.js";

/** @param {Claim | null} claim @param {boolean} exact @param {Roster} roster */
export function claimText(claim, exact, roster) {
  const other = t("outlook-other-move");
  if (!claim) return t("outlook-nothing", { other });
  const { clauses, ...often } = claim;
  const [first, second] = clauses.map((clause) => clauseText(clause, roster));
  const what = second ? t("outlook-both", { first, second }) : first;
  const direction = claim.times > claim.other_times ? "more" : "less";
  return t(exact ? `outlook-exact-${direction}` : `outlook-${direction}`, {
    ...often,
    what,
    other,
  });
}

/** @param {Clause} clause @param {Roster} roster */
function clauseText({ kind, seat, team, count, exact, number, tile }, roster) {
  const values = { count, exact, number: number ?? "", tile: tile ?? "" };
  const you = !team && seat === roster.you;
  return t(`outlook-${kind}`, { ...values, you, name: nameOf(seat, team, roster) });
}

/** @param {number} seat @param {boolean} team @param {Roster} roster */
function nameOf(seat, team, roster) {
  const you = (team ? sideOf(roster.sides, seat) : [seat]).some((each) => each === roster.you);
  return t("side-inner", { name: roster.names[seat], team, you });
}

/**
 * A move with the rest of its choice.
 * @param {Prospect} prospect @param {GameModule} game @param {Roster} roster
 */
export function choiceName({ move, then, line }, game, roster) {
  const table = { ...line.table, ...line.steps[0].table };
  const [first, next] = [move, ...then].map((each) => game.nameMove(each, table, roster));
  const alike = then.filter((each) => tilesIn(each).length && verbOf(each) === verbOf(move));
  if (alike.length) return t("outlook-then-more", { move: first, count: alike.length });
  return next ? t("outlook-then", { move: first, next }) : first;
}

const verbOf = (/** @type {string} */ move) => move.split(" ")[0];

/** What the last move of a finished line did to the scores of these seats. @param {Line} line @param {number[]} seats @param {Roster} roster */
export function endingText({ steps }, seats, roster) {
  const [before, after] = steps.slice(-2).map(({ scores }) => scores);
  const gains = seats
    .filter((seat) => after[seat] !== before[seat])
    .map((seat) => {
      const gain = signedWhole(after[seat] - before[seat]);
      return `${nameOf(seat, isPaired(roster), roster)}\u00a0${gain}`;
    });
  return gains.length ? t("outlook-ended-for", { gains: gains.join(", ") }) : t("outlook-ended");
}
