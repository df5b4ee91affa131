/** A round's tables, each with its people, its state and its scores. */

/** @import {Tournament} from "../../connection/tournament.js" */
/** @import {Round, RoundTable} from "../../connection/tournament-types.js" */
/** @import {FormPart} from "../../types.js" */
import { button, select, setChoices } from "../../lib/controls.js";
import { div, h, refill, span } from "../../lib/dom.js";
import { listed, t } from "../../lib/words.js";
import { keptRows } from "./kept-rows.js";
import { openResult } from "./results.js";
import { sideRows } from "./side-rows.js";
import { absentSeats, liveOf, stateOf } from "./table-state.js";
import { entrantOf, namesAt, roundName } from "./wording.js";

/** @param {Tournament} tournament @returns {FormPart} */
export function tableList(tournament) {
  /** Null follows the last round. @type {number | null} */
  let chosen = null;
  /** @param {number} number */
  function choose(number) {
    chosen = number === tournament.state.rounds.length ? null : number;
    update();
  }
  const rounds = select([], 0, choose, t("night-which-round"));
  const list = h("ul", { class: "table-cards" });
  const byes = h("p", { class: "help" });
  /** @typedef {{round: Round, table: RoundTable}} Placed */
  const show = keptRows(
    list,
    (/** @type {Placed} */ { round, table }) => `${round.id}/${table.number}`,
    (placed) => card(tournament, placed),
  );
  function update() {
    const { state } = tournament;
    const round = state.rounds.find(({ number }) => number === chosen) ?? tournament.round;
    if (!round) return;
    setChoices(
      rounds,
      state.rounds.map(({ number }) => [number, roundName(state, number)]),
      round.number,
    );
    rounds.hidden = state.rounds.length < 2;
    show(round.tables.map((table) => ({ round, table })));
    const names = listed(round.byes.map((entrant) => entrantOf(state, entrant)?.name ?? ""));
    refill(byes, names, () => names && t("night-byes", { names }));
  }
  return { element: div("stack", rounds, list, byes), update };
}

/** @param {Tournament} tournament @param {{round: Round, table: RoundTable}} first */
function card(tournament, first) {
  let { round, table } = first;
  const { number } = table;
  const [state, sides, absent] = [span("state"), div("sides"), h("p", { class: "help" })];
  const watch = button("", "#/");
  const result = button("", () => openResult(tournament, round, table));
  const title = h("h3", { id: `table-card-${number}` }, t("night-table", { number }));
  for (const each of [watch, result]) each.setAttribute("aria-describedby", title.id);
  const element = h(
    "li",
    {},
    h("header", {}, title, state),
    sides,
    absent,
    div("buttons", watch, result),
  );
  /** @param {typeof first} placed */
  function update(placed) {
    ({ round, table } = placed);
    const live = liveOf(tournament, round, table);
    const { kind, text } = stateOf(table, live);
    element.dataset.state = kind;
    element.classList.toggle("ours", table.entrants.includes(tournament.me?.entrant ?? -1));
    refill(state, text, () => text);
    refill(sides, [table, live?.scores, live?.status], () => sideRows(table, live));
    const names = namesAt(table, absentSeats(table, live));
    refill(absent, names, () => names && t("night-not-seated", { names }));
    watch.hidden = !table.id || kind === "broken" || (!!table.scores && !table.played);
    refill(watch, !table.scores, () => t(table.scores ? "night-view" : "night-watch"));
    watch.setAttribute("href", `#/t/${table.id}`);
    result.hidden = !tournament.hostToken;
    const label = table.scores
      ? "host-correct"
      : kind === "waiting"
        ? "host-no-show"
        : "host-result";
    refill(result, label, () => t(label));
  }
  return { element, update };
}
