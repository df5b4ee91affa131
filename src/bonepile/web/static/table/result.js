/** The end of a hand and of a match. */

/** @import {FinishedHand, GameModule, HandSummary, Roster, State} from "../types.js" */
import { div, h, range, scrolling, span, unseen } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { about, listed, signedWhole, t } from "../lib/words.js";
import { pairLabel, playerLabel } from "../parts/player-label.js";
import { isPaired, ownSideFirst, sideName } from "../parts/roster.js";
import { tileRow } from "../pieces/tile.js";
import { whyItEnded } from "./round.js";

/** A longer list scrolls on a phone, so those who did best come first. */
const ROWS_IN_SIGHT = 4;
/** More tiles than this take a line of their own on a phone. */
const TILES_BESIDE_A_NAME = 6;

/** Everyone's tiles and the arithmetic. @param {FinishedHand} hand @param {GameModule} game @param {Roster} roster */
export function handResult(hand, game, roster) {
  const summary = game.summarise(hand, roster);
  const { headline = "", items, sum } = summary;
  const title = h("h2", { class: items?.some(({ cheered }) => cheered) && "cheered" }, headline);
  const layOut = isPaired(roster) ? columnForEachPair : rowForEachSeat;
  const hands = layOut(hand, summary, roster, game.penalties);
  return [title, scrolling("scrolling", headline, hands), sum];
}

/** For screen readers. @param {FinishedHand} hand @param {GameModule} game @param {Roster} roster */
export function spokenPoints({ points }, game, roster) {
  const said = (/** @type {number} */ count) =>
    game.penalties ? t("penalty-points", { count }) : signedWhole(count);
  return roster.sides
    .filter(([seat]) => points[seat])
    .map((side) => `${sideName(roster, side)} ${said(points[side[0]])}.`)
    .join(" ");
}

/** What a hand added to a score. @param {number} points @param {boolean} penalties */
const added = (points, penalties) =>
  penalties
    ? span("penalty", unseen(`${t("penalty-column")} `), points)
    : h("b", { class: "gain" }, points !== 0 && signedWhole(points));

/** @param {number} seat @param {HandSummary["items"]} items */
function itemsOf(seat, items = []) {
  const lines = items
    .filter(({ seats }) => seats.includes(seat))
    .map(({ label, points, cheered }) =>
      h(
        "li",
        { class: cheered && "cheered" },
        span("", label),
        " ",
        h("b", {}, `${points}`.replace("-", "−")),
      ),
    );
  return lines.length > 0 && h("ul", { class: "items" }, lines);
}

/** @param {FinishedHand} hand @param {HandSummary} summary @param {Roster} roster @param {boolean} penalties */
function columnForEachPair({ held, points, scores }, { bySeat, items }, roster, penalties) {
  /** @param {number} seat */
  const leftWith = (seat) =>
    h(
      "li",
      {},
      playerLabel(roster, seat),
      span("left-with", tileRow(held[seat]), span("terms", bySeat?.[seat])),
    );
  const columns = ownSideFirst(roster).map((side) => {
    const [gain, total] = [points[side[0]], scores[side[0]]];
    return h(
      "section",
      { class: gain > 0 && !penalties && "gained" },
      h(
        "header",
        {},
        h("h3", {}, pairLabel(roster, side)),
        gain !== 0 && added(gain, penalties),
        span("running", h("small", {}, t("total")), " ", total),
      ),
      h("ul", { class: "pair-hands" }, side.map(leftWith)),
      itemsOf(side[0], items),
    );
  });
  return div("pair-summary", columns);
}

/** @param {FinishedHand} hand @param {HandSummary} summary @param {Roster} roster @param {boolean} penalties */
function rowForEachSeat(hand, { bySeat, items }, roster, penalties) {
  const rows = hand.held.map((tiles, seat) =>
    h(
      "li",
      { class: tiles.length > TILES_BESIDE_A_NAME && "many-tiles" },
      playerLabel(roster, seat),
      span("left-with", tileRow(tiles), span("terms", bySeat?.[seat])),
      added(hand.points[seat], penalties),
      span("running", unseen(`${t("total")} `), hand.scores[seat]),
      itemsOf(seat, items),
    ),
  );
  const order = range(rows.length);
  if (penalties) order.sort((a, b) => hand.points[a] - hand.points[b]);
  else if (rows.length + (items?.length ?? 0) > ROWS_IN_SIGHT)
    order.sort((a, b) => Math.abs(hand.points[b]) - Math.abs(hand.points[a]));
  const heads = h(
    "li",
    { class: "heads", "aria-hidden": "true" },
    h("span", {}, t(penalties ? "penalty-column" : "hand-column")),
    h("span", {}, t("total")),
  );
  return h(
    "ul",
    { class: "hand-summary" },
    heads,
    order.map((seat) => rows[seat]),
  );
}

/** Whether the last hand was finished. @param {Pick<State, "over" | "conceded" | "hosting">} state */
export const isPlayedOut = ({ over, conceded, hosting }) =>
  over && !conceded && hosting?.ending !== "time";

/** Who has resigned, but for the reader. @param {Pick<State, "seats">} state @param {Roster} roster */
export function resignations({ seats }, roster) {
  const names = roster.names.filter((_, seat) => seats[seat].resigned && seat !== roster.you);
  return names.length ? t("resigned", { names: listed(names), count: names.length }) : "";
}

/** @param {Pick<State, "winners" | "status" | "seats">} state @param {Roster} roster */
export function verdict(state, roster) {
  const hasResigned = roster.you !== null && state.seats[roster.you].resigned;
  return hasResigned ? t("resigned-yourself") : whoWon(state, roster);
}

/** @param {Pick<State, "winners" | "status">} state @param {Roster} roster */
function whoWon({ winners, status }, roster) {
  if (!winners.length) return t(status === "abandoned" ? "abandoned" : "unfinished");
  if (winners.length === 1) return about(roster, winners[0], "wins");
  const names = listed(winners.map((seat) => roster.names[seat]));
  if (!roster.sides.some((side) => `${side}` === `${winners}`)) return t("share-win", { names });
  return t("team-wins", { names, you: winners.includes(roster.you ?? -1) });
}

/** @param {State} state @param {GameModule} game @param {Roster} roster */
export function matchResult(state, game, roster) {
  const { scores, winners, sides, ranking } = state;
  const bestFirst = ranking.flatMap((place) => sides.filter(([seat]) => place.includes(seat)));
  const best = scores[ranking[0][0]];
  const rows = bestFirst.map((side) => {
    const [score, isWinner] = [scores[side[0]], winners.includes(side[0])];
    // How near it came to the best, from below or from above.
    const share = isWinner ? 1 : Math.max(0, Math.min(score, best)) / Math.max(1, score, best);
    const pair =
      isPaired(roster) && roster.you !== null && span("side-name", sideName(roster, side));
    const players = span(
      "players",
      side.map((seat) => playerLabel(roster, seat)),
    );
    return h(
      "li",
      { class: isWinner && "winner", vars: { share } },
      sides.length > 2 && span("place", placeOf(side[0], ranking, sides)),
      pair,
      players,
      h("b", {}, score),
    );
  });
  const [feat, headline] = [
    !state.conceded && !state.hosting?.ending && game.featOf(state),
    verdict(state, roster),
  ];
  const cheered = winners.some(
    (seat) =>
      !state.seats[seat].resigned &&
      (roster.you === null ? !roster.levels[seat] : seat === roster.you),
  );
  const isByScore = game.penalties && state.over && !state.conceded;
  const remark = [whyItEnded(state), resignations(state, roster) || (isByScore && t("lowest-wins"))]
    .filter(Boolean)
    .join(" ");
  return [
    h(
      "h2",
      { class: "verdict" },
      cheered && icon("trophy"),
      !!feat && [`${feat} `, h("br")],
      headline,
    ),
    ...(remark ? [h("p", { class: "help goal" }, remark)] : []),
    scrolling("scrolling", headline, h("ol", { class: "standings" }, rows)),
  ];
}

/** Equals share a place, and the next is skipped: 1, 2, 2, 4. @param {number} seat @param {number[][]} ranking @param {number[][]} sides */
function placeOf(seat, ranking, sides) {
  const ahead = ranking
    .slice(
      0,
      ranking.findIndex((place) => place.includes(seat)),
    )
    .flat();
  return 1 + sides.filter(([first]) => ahead.includes(first)).length;
}
