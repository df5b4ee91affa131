/** Every hand's points, the totals and who leads: looked up in mid-match, or shown between hands. */

/** @import {FinishedHand, GameModule, Roster, Scores} from "../types.js" */
/** @import {Session} from "../connection/session.js" */
/** @import {Child} from "../lib/dom.js" */
import { link } from "../lib/controls.js";
import { div, h, unseen } from "../lib/dom.js";
import { openSheet } from "../lib/sheet.js";
import { about, listed, signedWhole, t } from "../lib/words.js";
import { dataGrid } from "../parts/data-grid.js";
import { goalOf } from "../parts/lesson.js";
import { nameLabel } from "../parts/name-label.js";
import { faceOf } from "../parts/player-label.js";
import { fullName, isPaired, ownSideFirst, sideName } from "../parts/roster.js";
import { handResult } from "./result.js";

/**
 * How far the table has got, so that the sheet tells nothing before it has.
 * @typedef {Pick<Scores, "scores" | "ranking"> & {finished: number}} Shown
 */

/** With more, a column is headed by a face and as much of the name as fits. */
const ROOM_FOR_FULL_NAMES = 3;

/** @param {Session} session @param {GameModule} game @param {Roster} roster @param {Shown} shown */
export async function openScoreSheet(session, game, roster, shown) {
  const sides = ownSidesFirst(roster);
  const grid = await scoreGrid(session, game, roster, shown);
  openSheet(
    t("score-sheet"),
    tallies(
      game,
      sides.map((side) => sideName(roster, side)),
      sides.map(([seat]) => shown.scores[seat]),
    ),
    grid,
    goal(session, game),
  );
}

/**
 * Null for a game that shows none. It comes to null if the hands cannot be fetched: play must go on.
 * @param {Session} session @param {GameModule} game @param {Roster} roster @param {FinishedHand} hand
 */
export function sheetBetweenHands(session, game, roster, hand) {
  const { handNames } = game;
  if (!handNames) return null;
  const lead = whoLeads(hand, roster);
  const { text, picture } = handNames.introduce(session.state.options, hand.number + 1);
  const next = h("p", { class: "next-hand" }, text, h("span", { "aria-hidden": "true" }, picture));
  return scoreGrid(session, game, roster, { ...hand, finished: hand.number }).then(
    (grid) => ({
      content: [h("h2", {}, lead), goal(session, game), grid, next],
      summary: `${lead}. ${text}.`,
    }),
    () => null,
  );
}

/** @param {Roster} roster */
const ownSidesFirst = (roster) => (isPaired(roster) ? ownSideFirst(roster) : roster.sides);

/** @param {Session} session @param {GameModule} game */
const goal = ({ state }, { name }) =>
  h("p", { class: "help" }, goalOf(name, state.options, state.hands_to_play));

/** @param {Pick<Scores, "ranking">} scores @param {Roster} roster */
function whoLeads({ ranking: [leaders, ...others] }, roster) {
  if (!others.length) return t("all-level");
  if (leaders.length === 1) return about(roster, leaders[0], "leads");
  return t("share-lead", { names: listed(leaders.map((seat) => roster.names[seat])) });
}

/** @param {Session} session @param {GameModule} game @param {Roster} roster @param {Shown} shown */
async function scoreGrid(session, game, roster, { scores, ranking, finished }) {
  const hands = (await session.hands()).slice(0, finished);
  const sides = ownSidesFirst(roster);
  const running = scores.map(() => 0);
  // No penalty is the best that a hand can bring, and deserves its figure.
  const nothing = game.penalties ? 0 : "–";
  /** Two columns leave room to add up as a scorekeeper does. @param {number[]} points */
  const cells = (points) =>
    sides.map(([seat]) => {
      running[seat] += points[seat];
      if (isPaired(roster) && points[seat]) return withTotal(points[seat], running[seat]);
      return `${points[seat] || nothing}`.replace("-", "−");
    });
  /** @type {Child[][]} */
  const rows = hands
    .filter(({ end }) => end)
    .map(({ number, points }) => [handLink(session, game, roster, number), ...cells(points)]);
  const thisHand = scores.map((score, seat) =>
    hands.reduce((rest, { end, points }) => rest - (end ? points[seat] : 0), score),
  );
  if (thisHand.some(Boolean)) rows.push([t("this-hand"), ...cells(thisHand)]);
  const heads = sides.map((side) => sideHeading(roster, side));
  const totals = sides.map(([seat]) => {
    const leads = ranking.length > 1 && ranking[0].includes(seat);
    return leads ? h("mark", { title: t("in-the-lead") }, scores[seat]) : scores[seat];
  });
  const corner = game.handNames?.heading() ?? t("hand-column");
  const grid = dataGrid([corner, ...heads], rows, [t("total"), ...totals], t("score-sheet"));
  grid.classList.add("score-sheet");
  return grid;
}

/** @param {Roster} roster @param {number[]} side */
function sideHeading(roster, side) {
  if (side.length > 1) return sideName(roster, side);
  const [seat] = side;
  if (roster.sides.length <= ROOM_FOR_FULL_NAMES) return fullName(roster, seat);
  const heading = div("seat-heading", faceOf(roster, seat), nameLabel(roster.names, seat));
  return h("div", { role: "img", "aria-label": fullName(roster, seat) }, heading);
}

/** @param {Session} session @param {GameModule} game @param {Roster} roster @param {number} number */
function handLink(session, game, roster, number) {
  const { options } = session.state;
  const [title, name] = [t("hand", { number }), game.handNames?.nameOf(options, number)];
  const open = async () => {
    const result = handResult(await session.hand(number), game, roster);
    openSheet(title, result).dataset.set = options.set;
  };
  return link(name ?? title, open, { "aria-label": name && `${name}, ${title}` });
}

/** @param {number} points @param {number} total */
const withTotal = (points, total) =>
  h(
    "span",
    { class: "with-total" },
    h("small", {}, signedWhole(points)),
    unseen(` ${t("total")} `),
    h("b", {}, total),
  );

/** @param {GameModule} game @param {string[]} names @param {number[]} scores Of each side. */
function tallies({ name, tally }, names, scores) {
  if (!tally) return null;
  const sides = scores.flatMap((score, side) => [
    h("dt", {}, names[side], " ", h("b", {}, score)),
    h("dd", {}, tally(score)),
  ]);
  const help = h("p", { class: "help" }, t(`${name}-tally-help`));
  return h("div", {}, h("dl", { class: "tallies" }, sides), help);
}
