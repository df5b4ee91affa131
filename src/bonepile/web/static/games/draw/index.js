/** Draw in the browser: what it adds to the games that match ends. */

/** @import {FinishedHand, GameEvent, Roster} from "../../types.js" */
import { countAttribute, h, span } from "../../lib/dom.js";
import { about, t } from "../../lib/words.js";
import { nameLabel } from "../../parts/name-label.js";
import { pipsOf } from "../../pieces/tile.js";
import { countPips, endsGame } from "../ends/index.js";

export { guide } from "./guide.js";

export const family = endsGame({
  onlyNumbersMatter: true,
  neverDraws: ({ drawing }) => drawing === "none",
});

/** @param {GameEvent[]} events @param {number} index @param {Roster} roster */
export function narrate(events, index, roster) {
  const { seat, move, outcome } = events[index];
  const [verb, tile, end] = move.split(" ");
  if (verb === "play") return about(roster, seat, end ? "ends-played" : "ends-opened", { tile });
  if (verb === "pass") return about(roster, seat, "passed");
  const seen = outcome && !roster.shared;
  return about(roster, seat, "ends-drew", { tile: seen ? outcome : "unseen" });
}

/** @param {FinishedHand} hand @param {Roster} roster */
export const summarise = ({ held, score }, roster) => ({
  bySeat: held.map(countPips),
  sum: score.winners.length ? sum(score, held, roster) : h("p", {}, t("ends-tie", score)),
});

/**
 * @param {{winners: number[], total: number, terms: {sign: number, seats: number[], pips: number}[]}} score
 * @param {string[][]} held @param {Roster} roster
 */
function sum({ winners, terms, total }, held, roster) {
  const blocked = held.every((tiles) => tiles.length);
  const each = terms.flatMap(({ sign, seats }) => seats.map((seat) => ({ sign, seat })));
  /** @param {string} sign @param {number} value @param {number[]} seats @param {string} [kind] */
  const term = (sign, value, seats, kind = "") => [
    sign && span("sign", ` ${sign} `),
    span(`term ${kind}`, h("b", {}, value), " ", h("small", {}, names(seats))),
  ];
  const names = (/** @type {number[]} */ seats) =>
    seats.map((seat) => nameLabel(roster.names, seat));
  const ownPips = terms.find(({ seats }) => seats[0] === winners[0]);
  const rule = !ownPips ? "opponents" : ownPips.sign < 0 ? "difference" : "all";
  const why = t(blocked ? "draw-fewest-wins" : "draw-out-wins");
  const added = each.flatMap(({ sign, seat }, n) =>
    term(sign < 0 ? "−" : n ? "+" : "", pipsOf(held[seat]), [seat]),
  );
  const whole = [...added, ...term("=", total, winners, "total")];
  return h(
    "div",
    {},
    h("p", { class: "help" }, `${why} ${t(`draw-sum-${rule}`)}`),
    each.length > 1 && h("p", { class: "sum", ...countAttribute(each.length) }, whole),
  );
}
