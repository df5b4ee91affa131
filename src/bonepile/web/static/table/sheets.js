/** What can be looked up in mid-match: the score sheet and the log of moves. */

/** @import {FinishedHand, GameEvent, GameModule, Roster} from "../types.js" */
/** @import {Session} from "../connection/session.js" */
import { h } from "../lib/dom.js";
import { attempt } from "../lib/notices.js";
import { openSheet } from "../lib/sheet.js";
import { listed, t } from "../lib/words.js";
import { dataGrid } from "../parts/data-grid.js";
import { goalOf } from "../parts/lesson.js";
import { handResult } from "./result.js";

/**
 * @param {Session} session @param {GameModule} game @param {Roster} roster
 * @param {{scores: number[], finished: number}} shown So that it tells nothing before the table has.
 */
export async function openScoreSheet(session, game, roster, { scores, finished }) {
  /** @type {FinishedHand[]} */
  const hands = (await session.ask("GET", "/hands")).hands.slice(0, finished);
  const { options, hands_to_play, sides } = session.state;
  /** @param {number} number */
  const link = (number) => {
    const onclick = attempt(async () => {
      const hand = await session.ask("GET", `/hands/${number}`);
      openSheet(t("hand", { number }), handResult(hand, game, roster));
    });
    return h("button", { class: "link", type: "button", onclick }, t("hand", { number }));
  };
  /** @param {number[]} points */
  const cells = (points) => sides.map(([seat]) => points[seat] || "–");
  /** @type {import("../lib/dom.js").Child[][]} */
  const rows = hands
    .filter(({ end }) => end)
    .map(({ number, points }) => [link(number), ...cells(points)]);
  const thisHand = scores.map((score, seat) =>
    hands.reduce((rest, { end, points }) => rest - (end ? points[seat] : 0), score),
  );
  if (thisHand.some(Boolean)) rows.push([t("this-hand"), ...cells(thisHand)]);
  const heads = [
    t("hand-column"),
    ...sides.map((side) => listed(side.map((seat) => roster.names[seat]))),
  ];
  const totals = [t("total"), ...sides.map(([seat]) => scores[seat])];
  openSheet(
    t("score-sheet"),
    dataGrid(heads, rows, totals),
    h("p", { class: "help" }, goalOf(game.name, options, hands_to_play)),
  );
}

/** @param {GameEvent[]} events @param {GameModule} game @param {Roster} roster */
export function openLog(events, game, roster) {
  const lines = events.map((_, index) => h("li", {}, game.narrate(events, index, roster)));
  const list = h("ol", { class: "log", reversed: true }, lines.reverse());
  openSheet(t("log"), events.length ? list : h("p", {}, t("log-empty")));
}
