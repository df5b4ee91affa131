/** Draw in the browser: everything that `GameModule` asks for. */

/** @import {Roster, FinishedHand, GameEvent, HandSummary} from "../../types.js" */
import { countAttribute, h } from "../../lib/dom.js";
import { loadGameStyle } from "../../lib/styles.js";
import { about, loadWords, t } from "../../lib/words.js";
import { nameLabel } from "../../parts/name-label.js";
import { endsOf } from "../../pieces/tile.js";
import { ENDS, openEnds } from "../ends/arms.js";

export { countingAid } from "../ends/aid.js";
export { createBoard } from "../ends/board.js";
export { guide } from "./guide.js";

await Promise.all([
  loadGameStyle(new URL("../ends/style.css", import.meta.url)),
  loadWords("draw-board", "draw-guide", "ends-coach"),
]);

/** @param {GameEvent[]} events @param {number} index @param {Roster} roster */
export function narrate(events, index, roster) {
  const { seat, move, outcome } = events[index];
  const [verb, tile, end] = move.split(" ");
  if (verb === "play") return about(roster, seat, end ? "ends-played" : "ends-opened", { tile });
  if (verb === "pass") return about(roster, seat, "passed");
  const seen = outcome && !roster.shared;
  return about(roster, seat, "ends-drew", { tile: seen ? outcome : "unseen" });
}

/** @param {string} move @param {{line: number[][]}} table */
export function nameMove(move, table) {
  const [verb, tile, end] = move.split(" ");
  if (!tile) return t(`draw-${verb}`);
  const number = openEnds(table.line)[ENDS.indexOf(end)];
  return end ? t("draw-tile-on-the", { tile, number }) : tile;
}

/** @param {GameEvent} event @param {GameEvent} [before] */
export const pause = (event, before) => (before?.seat === event.seat ? 550 : 1000);

/** @param {GameEvent} event */
export const soundOf = ({ move }) =>
  move === "draw" ? "slide" : move === "pass" ? "knock" : "clack";

/** @param {FinishedHand} hand @param {Roster} roster @returns {HandSummary} */
export function summarise({ held, score }, roster) {
  const out = held.findIndex((tiles) => !tiles.length);
  return {
    headline: out < 0 ? t("end-blocked") : about(roster, out, "went-out"),
    bySeat: held.map(countPips),
    sum: score.winners.length ? sum(score, held, roster) : h("p", {}, t("ends-tie", score)),
  };
}

const MOST_TERMS = 4;

/** @param {string[]} tiles */
const pipsOf = (tiles) => tiles.flatMap(endsOf).reduce((sum, end) => sum + end, 0);

/** @param {string[]} tiles */
function countPips(tiles) {
  const each = tiles.map((tile) => pipsOf([tile]));
  const total = t("count-pips", { count: pipsOf(tiles) });
  if (!tiles.length) return "";
  return tiles.length > 1 && tiles.length <= MOST_TERMS ? `${each.join(" + ")} = ${total}` : total;
}

/**
 * @param {{winners: number[], total: number, terms: {sign: number, seats: number[], pips: number}[]}} score
 * @param {string[][]} held @param {Roster} roster
 */
function sum({ winners, terms, total }, held, roster) {
  const blocked = held.every((tiles) => tiles.length);
  const each = terms.flatMap(({ sign, seats }) => seats.map((seat) => ({ sign, seat })));
  /** @param {string} sign @param {number} value @param {number[]} seats @param {string} [kind] */
  const term = (sign, value, seats, kind = "") => [
    sign && h("span", { class: "sign" }, ` ${sign} `),
    h("span", { class: `term ${kind}` }, h("b", {}, value), " ", h("small", {}, names(seats))),
  ];
  const names = (/** @type {number[]} */ seats) =>
    seats.map((seat) => nameLabel(roster.names, seat));
  const ownPips = terms.find(({ seats }) => seats[0] === winners[0]);
  const rule = !ownPips ? "opponents" : ownPips.sign < 0 ? "difference" : "all";
  return h(
    "div",
    {},
    h(
      "p",
      { class: "help" },
      t(blocked ? "draw-fewest-wins" : "draw-out-wins"),
      " ",
      t(`draw-sum-${rule}`),
    ),
    each.length > 1 &&
      h(
        "p",
        { class: "sum", ...countAttribute(each.length) },
        each.flatMap(({ sign, seat }, n) =>
          term(sign < 0 ? "−" : n ? "+" : "", pipsOf(held[seat]), [seat]),
        ),
        term("=", total, winners, "total"),
      ),
  );
}
