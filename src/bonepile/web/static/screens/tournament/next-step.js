/** Where the evening stands, and the host's next step. */

/** @import {Tournament} from "../../connection/tournament.js" */
/** @import {Night} from "../../connection/tournament-types.js" */
/** @import {FormPart} from "../../types.js" */
import { button } from "../../lib/controls.js";
import { div, h, refill } from "../../lib/dom.js";
import { announce } from "../../lib/notices.js";
import { listed, t } from "../../lib/words.js";
import {
  addTime,
  canUndo,
  EXTRA_MINUTES,
  finish,
  offerNextEvening,
  reopen,
  ringBell,
  undoRound,
} from "./commands.js";
import { canSeatLatecomers, latecomers, seatLatecomers } from "./latecomers.js";
import { csvButton } from "./standings.js";
import { absentSeats, liveOf, stateOf } from "./table-state.js";
import { headCount, memberName, playingIn, roundName, someNames, verdict } from "./wording.js";

/** So few are named, to save looking for them. */
const FEW_TABLES = 6;

/** @param {Tournament} tournament @param {HTMLElement} clock @returns {FormPart} */
export function nextStep(tournament, clock) {
  const [above, headline, notes] = [
    h("p", { class: "above" }),
    h("h2", { tabindex: -1 }),
    div("stack step-notes"),
  ];
  /** The round that the button names: a second press, or a second device, then pairs no other. */
  let number = 1;
  const startRound = () => tournament.ask("POST", "/rounds", { number });
  const start = button("", startRound, { primary: true });
  const seatLate = button(t("host-seat-late"), () => seatLatecomers(tournament));
  const more = button(t("host-add-time", { count: EXTRA_MINUTES }), () => addTime(tournament));
  const ring = button(t("host-ring"), () => ringBell(tournament));
  const undo = button(t("host-undo-short"), () => undoRound(tournament), { icon: "undo" });
  const end = button(t("host-finish"), () => finish(tournament));
  const evening = button(t("host-next-evening"), () => offerNextEvening(tournament));
  const again = button(t("host-reopen"), () => reopen(tournament));
  const csv = div("buttons lesser");

  function update() {
    const { state, round, secondsLeft } = tournament;
    const { status } = state;
    const now = describe(tournament);
    refill(above, now.above, () => now.above);
    const isFirst = !headline.textContent;
    if (refill(headline, now.headline, () => now.headline) && !isFirst) announce(now.headline);
    refill(notes, now.notes, () => now.notes.filter(Boolean).map((note) => h("p", {}, note)));
    number = state.rounds.length + 1;
    refill(start, number, () => t("host-start", { number }));
    start.hidden = !["joining", "between"].includes(status) || playingIn(state).length < 2;
    const hasTime = status === "playing" && (secondsLeft ?? 1) > 0;
    seatLate.hidden = !hasTime || !canSeatLatecomers(tournament);
    more.hidden = status !== "playing" || !round?.ends;
    ring.hidden = more.hidden || !hasTime;
    undo.hidden = !canUndo(tournament);
    end.hidden = status !== "between";
    evening.hidden = status !== "finished";
    const hasAllMet = state.format === "round-robin" && state.rounds.length === state.last_round;
    again.hidden = evening.hidden || hasAllMet;
    csv.hidden = evening.hidden;
    refill(csv, state.evening, () => csvButton(state));
  }
  const lesser = div("buttons lesser", more, ring, undo, seatLate, end, again, evening);
  return {
    element: h(
      "section",
      { class: "notice next-step" },
      above,
      headline,
      clock,
      notes,
      start,
      csv,
      lesser,
    ),
    update,
  };
}

/** @param {Tournament} tournament @returns {{above: string, headline: string, notes: (string | false)[]}} */
function describe(tournament) {
  const { state, round } = tournament;
  if (state.status === "finished")
    return { above: t("night-over"), headline: verdict(state), notes: [] };
  if (state.status === "playing" && round) {
    const open = round.tables.filter(({ scores }) => !scores);
    const live = open.map((table) => ({ table, now: liveOf(tournament, round, table) }));
    const absent = live.flatMap(({ table, now }) =>
      absentSeats(table, now).map((seat) => table.names[seat] ?? ""),
    );
    const broken = live
      .filter(({ table, now }) => stateOf(table, now).kind === "broken")
      .map(({ table }) => `${table.number}`);
    const late = latecomers(tournament).map(({ name }) => name);
    return {
      above: roundName(state),
      headline: t("host-tables-open", { count: open.length }),
      notes: [
        open.length <= FEW_TABLES &&
          open.length < round.tables.length &&
          t("host-tables-left", {
            count: open.length,
            tables: listed(open.map(({ number }) => `${number}`)),
          }),
        absent.length > 0 && t("night-not-seated", { names: someNames(absent) }),
        broken.length > 0 && t("host-broken", { count: broken.length, tables: someNames(broken) }),
        late.length > 0 && t("host-late", { names: someNames(late) }),
        !state.online && open.length === round.tables.length && t("host-results-help"),
        ...clearedResults(state),
      ],
    };
  }
  const playing = playingIn(state);
  const phoneless = playing.flatMap((entrant) =>
    entrant.members.flatMap(({ phone }, member) => (phone ? [] : memberName(entrant, member))),
  );
  const notes = [
    playing.length < 2 && t(state.online ? "host-too-few" : "host-too-few-tiles"),
    state.online && phoneless.length > 0 && t("host-phoneless", { names: someNames(phoneless) }),
  ];
  if (!round) return { above: "", headline: headCount(state), notes };
  const cleared = clearedResults(state);
  const headline = t(cleared.length ? "host-result-missing" : "host-round-done");
  return { above: roundName(state), headline, notes: [...cleared, ...notes] };
}

/** A sentence for each table of an earlier round that has no result. @param {Night} state */
const clearedResults = ({ rounds }) =>
  rounds
    .slice(0, -1)
    .flatMap(({ number: round, tables }) =>
      tables.flatMap(({ number, scores }) =>
        scores ? [] : t("host-no-result", { round, number }),
      ),
    );
