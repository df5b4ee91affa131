/** The end of a hand and of a match. */

/** @import {FinishedHand, GameModule, Roster, State} from "../types.js" */
import { h, range, scrolling, span, unseen } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { about, listed, signedWhole, t } from "../lib/words.js";
import { nameLabel } from "../parts/name-label.js";
import { tileRow } from "../pieces/tile.js";

/** A longer list scrolls on a phone, so those who scored come first. */
const ROWS_IN_SIGHT = 4;

/** Everyone's tiles and the arithmetic. @param {FinishedHand} hand @param {GameModule} game @param {Roster} roster */
export function handResult(hand, game, roster) {
  const { headline = "", bySeat, sum } = game.summarise(hand, roster);
  const rows = hand.held.map((tiles, seat) =>
    h(
      "li",
      {},
      span("name", nameLabel(roster.names, seat)),
      span("left-with", tileRow(tiles), span("terms", bySeat?.[seat])),
      h("b", { class: "gain" }, hand.points[seat] !== 0 && signedWhole(hand.points[seat])),
      span("running", unseen(`${t("total")} `), hand.scores[seat]),
    ),
  );
  const order = range(rows.length);
  if (rows.length > ROWS_IN_SIGHT)
    order.sort((a, b) => Math.abs(hand.points[b]) - Math.abs(hand.points[a]));
  const heads = h(
    "li",
    { class: "heads", "aria-hidden": "true" },
    h("span", {}, t("hand-column")),
    h("span", {}, t("total")),
  );
  const list = h(
    "ul",
    { class: "hand-summary" },
    heads,
    order.map((seat) => rows[seat]),
  );
  return [h("h2", {}, headline), scrolling("scrolling", headline, list), sum];
}

/** @param {Pick<State, "winners" | "status">} state @param {Roster} roster */
export function verdict({ winners, status }, roster) {
  if (!winners.length) return t(status === "abandoned" ? "abandoned" : "unfinished");
  if (winners.length === 1) return about(roster, winners[0], "wins");
  const names = listed(winners.map((seat) => roster.names[seat]));
  if (!roster.sides.some((side) => `${side}` === `${winners}`)) return t("share-win", { names });
  return t("team-wins", { names, you: winners.includes(roster.you ?? -1) });
}

/** @param {State} state @param {Roster} roster */
export function matchResult(state, roster) {
  const { scores, winners, sides, ranking } = state;
  const bestFirst = ranking.flatMap((place) => sides.filter(([seat]) => place.includes(seat)));
  const best = scores[ranking[0][0]];
  const rows = bestFirst.map((side) => {
    const [score, isWinner] = [scores[side[0]], winners.includes(side[0])];
    // How near it came to the best, from below or from above.
    const share = isWinner ? 1 : Math.max(0, Math.min(score, best)) / Math.max(1, score, best);
    const name = span("name", listed(side.map((seat) => roster.names[seat])));
    return h("li", { class: isWinner && "winner", vars: { share } }, name, h("b", {}, score));
  });
  const headline = verdict(state, roster);
  const cheered = winners.some((seat) =>
    roster.you === null ? !roster.computers[seat] : seat === roster.you,
  );
  return [
    h("h2", { class: "verdict" }, cheered && icon("trophy"), headline),
    scrolling("scrolling", headline, h("ol", { class: "standings" }, rows)),
  ];
}
