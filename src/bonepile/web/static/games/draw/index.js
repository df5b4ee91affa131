/** Draw in the browser: everything that `GameModule` asks for. */

/** @import {Cast, FinishedHand, GameEvent, Reckoning} from "../../types.js" */
import { countAttribute, h, loadStyle } from "../../lib/dom.js";
import { about, loadWords, t } from "../../lib/words.js";
import { endsOf } from "../../pieces/tile.js";
import { nameLabel } from "../../table/name-label.js";
import { ENDS, openEnds } from "./line.js";

export { countingAid } from "./aid.js";
export { guide } from "./guide.js";
export { createTable } from "./table.js";

await Promise.all([
  loadStyle(new URL("style.css", import.meta.url)),
  loadWords("draw-board", "draw-guide", "ends-coach"),
]);

/** @param {GameEvent[]} events @param {number} index @param {Cast} cast */
export function narrate(events, index, cast) {
  const { seat, move, outcome } = events[index];
  const [verb, tile, end] = move.split(" ");
  if (verb === "play") return about(cast, seat, end ? "draw-played" : "draw-opened", { tile });
  if (verb === "pass") return about(cast, seat, "passed");
  const seen = outcome && !cast.shared;
  return about(cast, seat, "draw-drew-tile", { tile: seen ? outcome : t("draw-a-tile") });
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

/** @param {FinishedHand} hand @param {Cast} cast @returns {Reckoning} */
export function reckon({ held, score }, cast) {
  const out = held.findIndex((tiles) => !tiles.length);
  return {
    headline: out < 0 ? t("draw-blocked") : about(cast, out, "went-out"),
    bySeat: held.map(countPips),
    sum: score.winners.length ? sum(score, held, cast) : h("p", {}, t("draw-tie")),
  };
}

const MOST_TERMS = 4;

/** @param {string[]} tiles */
const pipsOf = (tiles) => tiles.flatMap(endsOf).reduce((sum, end) => sum + end, 0);

/** @param {string[]} tiles */
function countPips(tiles) {
  const each = tiles.map((tile) => pipsOf([tile]));
  const total = t("draw-pips", { count: pipsOf(tiles) });
  if (!tiles.length) return "";
  return tiles.length > 1 && tiles.length <= MOST_TERMS ? `${each.join(" + ")} = ${total}` : total;
}

/**
 * @param {{winners: number[], total: number, terms: {sign: number, seats: number[], pips: number}[]}} score
 * @param {string[][]} held @param {Cast} cast
 */
function sum({ winners, terms, total }, held, cast) {
  const blocked = held.every((tiles) => tiles.length);
  const each = terms.flatMap(({ sign, seats }) => seats.map((seat) => ({ sign, seat })));
  /** @param {string} sign @param {number} value @param {number[]} seats @param {string} [kind] */
  const term = (sign, value, seats, kind = "") => [
    sign && h("span", { class: "sign" }, ` ${sign} `),
    h("span", { class: `term ${kind}` }, h("b", {}, value), " ", h("small", {}, names(seats))),
  ];
  const names = (/** @type {number[]} */ seats) => seats.map((seat) => nameLabel(cast.names, seat));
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
