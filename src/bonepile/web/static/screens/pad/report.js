/** A pad for a table of a tournament: opening it, the bell, and reporting its result. */

/** @import {Keeper} from "./keeper.js" */
/** @import {Pad, Seating} from "./store.js" */
import { keptOf, Tournament } from "../../connection/tournament.js";
import { withDefaultOptions } from "../../games/option-defaults.js";
import { named, sideOf } from "../../games/pad-answers.js";
import { isInconclusive, Refusal } from "../../lib/api.js";
import { button, field, form } from "../../lib/controls.js";
import { div, fill, go, h, refill } from "../../lib/dom.js";
import { unlessUnreachable } from "../../lib/network.js";
import { confirmed, openSheet } from "../../lib/sheet.js";
import { t } from "../../lib/words.js";
import { noteReport, reportOf, reports, sendWaiting, tableIn } from "./outbox.js";
import { scoreLine } from "./scores.js";
import { allPads, newPad } from "./store.js";
import { sidesOf } from "./tally.js";

const PATIENCE = 1500;
const MOST_POINTS = 9999;

/** @param {Seating} seating */
export const tableTitle = ({ title, round, number }) =>
  t("pad-table-title", { title, round, number });

/** The pad that this device has for that table, or else a new one. @param {string} id @param {number} round @param {number} number @returns {Promise<Pad>} */
export async function padForTable(id, round, number) {
  const kept = allPads().filter(
    ({ table }) => table?.tournament === id && table.round === round && table.number === number,
  );
  const tournament = await unlessUnreachable(Tournament.open(id), PATIENCE).catch((error) => {
    if (!kept.length || !isInconclusive(error)) throw error;
  });
  if (!tournament && kept.length) return kept[0];
  if (!tournament) throw new Refusal({ code: "offline" });
  const { game, name: title, online, rounds, options: given } = tournament.state;
  const paired = rounds.find((each) => each.number === round);
  const table = paired?.tables.find((each) => each.number === number);
  /** @param {string} key */
  const refusal = (key) => new Refusal({ code: "bad_request", words: { key, values: {} } });
  if (!paired || !table) throw refusal("pad-no-such-table");
  if (online) throw refusal("pad-table-is-online");
  const own = kept.find((pad) => pad.table?.roundId === paired.id);
  if (own) return own;
  if (!tournament.hostToken && !table.entrants.includes(tournament.me?.entrant ?? -1))
    throw refusal("pad-not-your-table");
  const names = table.names.map((name) => name ?? "");
  const first = given.first < names.length ? given.first : 0;
  const chosen = { ...given, players: names.length, first };
  const options = await withDefaultOptions(game, chosen);
  return newPad({
    game,
    options,
    chosen,
    names,
    table: { tournament: id, title, round, roundId: paired.id, number },
  });
}

/** Keeps the bell and the table's result as the tournament has them. @param {string} id @param {Seating} seating @param {AbortSignal} signal */
function follow(id, seating, signal) {
  const tournament = new Tournament(seating.tournament);
  tournament.token = keptOf(seating.tournament).entrant;
  function change() {
    if (!tournament.state.rounds) return;
    const table = tableIn(tournament.state, seating);
    const seconds = tournament.round?.id === seating.roundId ? tournament.secondsLeft : null;
    noteReport(id, {
      known: table?.scores,
      isGone: !table,
      bell: seconds === null ? null : Date.now() + 1000 * seconds,
    });
  }
  tournament.listen({
    change,
    link: (status) => status === "gone" && noteReport(id, { isGone: true }),
  });
  signal.addEventListener("abort", () => tournament.close());
}

/** @param {Keeper} keeper @param {Seating} seating @param {AbortSignal} signal */
export function reportPart(keeper, seating, signal) {
  const { id } = keeper.pad;
  const home = `/tournament/${seating.tournament}`;
  const [clock, news, early] = [h("b"), h("div", { role: "status" }), h("div")];
  const send = h("div", { class: "stack" });
  const line = (/** @type {number[]} */ scores) => scoreLine(keeper.pad, scores);

  /** @param {number[]} scores */
  async function report(scores) {
    const { known } = reportOf(id);
    const replaces = known && `${known}` !== `${scores}` ? known : undefined;
    const lines = [h("p", {}, h("b", {}, line(scores)))];
    if (replaces) lines.push(h("p", {}, t("pad-report-replaces", { scores: line(replaces) })));
    if (!(await confirmed(t("pad-report-question"), lines, t("pad-report-yes")))) return;
    noteReport(id, { waiting: { scores, replaces }, refusal: "" });
    await sendWaiting(keeper.pad);
    const { waiting, refusal } = reportOf(id);
    if (!waiting && !refusal && !signal.aborted) go(home);
  }

  /** For a table that kept its score on paper. */
  function typeResult() {
    const sides = sidesOf(keeper.pad);
    const inputs = sides.map(() =>
      h("input", {
        type: "number",
        inputmode: "numeric",
        min: 0,
        max: MOST_POINTS,
        required: true,
      }),
    );
    const submit = () => {
      sheet.close();
      return report(
        keeper.pad.names.map(
          (_, seat) => inputs[sides.indexOf(sideOf({ sides }, seat))].valueAsNumber,
        ),
      );
    };
    const fields = sides.map((side, place) => field(named(keeper.pad, side), inputs[place]));
    const sheet = openSheet(t("pad-type-result"), form(t("pad-report"), submit, ...fields));
  }

  function newsText() {
    const { known, waiting, refusal, isGone } = reportOf(id);
    if (isGone) return [t("pad-table-gone")];
    if (waiting) return [t("pad-report-waiting", { scores: line(waiting.scores) })];
    return [refusal, known && t("pad-report-known", { scores: line(known) })];
  }

  function update() {
    const { known, waiting, bell, isGone } = reportOf(id);
    const { scores, next, rows, fault } = keeper.tally;
    const seconds = bell && !known && next ? Math.ceil((bell - Date.now()) / 1000) : null;
    const hasRung = seconds !== null && seconds <= 0;
    const time = seconds && `${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, "0")}`;
    fill(clock, seconds !== null && !hasRung && t("pad-time-left", { time }));
    const order =
      !known && !rows.length && t("pad-seating", { names: keeper.pad.names.join(", ") });
    const lines = [order, hasRung && !waiting && t("pad-bell"), ...newsText()].filter(Boolean);
    refill(news, lines, () => lines.map((text) => h("p", {}, text)));
    const isDue = !isGone && !fault && `${waiting?.scores ?? known}` !== `${scores}`;
    const mayEndEarly = isDue && !!next && rows.length > 0;
    refill(
      early,
      [mayEndEarly, hasRung],
      () =>
        mayEndEarly &&
        button(t("pad-report-now"), () => report(keeper.tally.scores), { primary: hasRung }),
    );
    refill(send, isDue, () =>
      isDue
        ? button(t("pad-report"), () => report(keeper.tally.scores), { primary: true })
        : button(t("pad-to-tournament"), `#${home}`, { primary: true }),
    );
  }

  reports.addEventListener("change", update, { signal });
  const ticking = setInterval(update, 1000);
  signal.addEventListener("abort", () => clearInterval(ticking));
  follow(id, seating, signal);
  const heading = h(
    "p",
    {},
    h("a", { class: "link", href: `#${home}` }, tableTitle(seating)),
    " ",
    clock,
  );
  return { element: div("pad-report", heading, news, early), send, update, typeResult };
}
