/** The teacher's view of every table, in which whoever needs help stands out. */

/** @import {Tournament} from "../../connection/tournament.js" */
/** @import {RoundTable} from "../../connection/tournament-types.js" */
import { request } from "../../lib/api.js";
import { h, refill, span } from "../../lib/dom.js";
import { t } from "../../lib/words.js";
import { keptRows } from "../tournament/kept-rows.js";
import { openPupil } from "./pupil-sheet.js";
import { pupilNumbered, seatName } from "./roll.js";

/**
 * @typedef {"playing" | "coming" | "stuck" | "idle" | "away" | "computer" | "done"} Doing
 * @typedef {{entrant: number | null, doing: Doing, stand_in: boolean, to_move: boolean, tiles: number}} SeatOverview
 * @typedef {{id: string, status: string, seats: SeatOverview[]}} TableOverview
 */

const ASK_EVERY = 2000;

export class Tables {
  element = h("ul", { class: "groups" });
  /** By the table's id. @type {Map<string | null, TableOverview>} */
  #overviews = new Map();
  #show = keptRows(
    this.element,
    (/** @type {RoundTable} */ { id }) => `${id}`,
    (table) => this.#card(table),
  );
  #timer = 0;
  #isClosed = false;
  #lesson;
  #redraw;

  /** @param {Tournament} lesson @param {() => void} redraw */
  constructor(lesson, redraw) {
    this.#lesson = lesson;
    this.#redraw = redraw;
    this.#ask();
  }

  close() {
    this.#isClosed = true;
    clearTimeout(this.#timer);
  }

  /** The names of those whose table waits for them, or who may need a hand. */
  get needingHelp() {
    return (this.#lesson.round?.tables ?? []).flatMap((table) =>
      table.names.filter((_, seat) => needsHelp(this.#seatAt(table, seat))),
    );
  }

  /** @param {number} entrant */
  open(entrant) {
    const seats = [...this.#overviews.values()].flatMap(({ seats }) => seats);
    openPupil(this.#lesson, entrant, seats.find((seat) => seat.entrant === entrant)?.stand_in);
  }

  draw() {
    const { round, state } = this.#lesson;
    const tables = state.status === "finished" ? [] : (round?.tables ?? []);
    this.element.hidden = !tables.length;
    this.#show(tables);
  }

  /** Being stuck is a matter of time passing, of which no socket tells. */
  async #ask() {
    const { id, state, hostToken: token } = this.#lesson;
    if (state.status === "playing" && !document.hidden) {
      const asked = request("GET", `classes/${id}/tables`, { token, seconds: 10 });
      /** What is no longer known is not shown. @type {{tables: TableOverview[]}} */
      const { tables } = await asked.catch(() => ({ tables: [] }));
      if (this.#isClosed) return;
      this.#overviews = new Map(tables.map((table) => [table.id, table]));
      this.#redraw();
    }
    this.#timer = setTimeout(() => this.#ask(), ASK_EVERY);
  }

  /**
   * A pupil on a break is away because the teacher said so, and needs no help.
   * @param {RoundTable} table @param {number} seat @returns {SeatOverview | undefined}
   */
  #seatAt({ id, scores }, seat) {
    const overview = scores ? undefined : this.#overviews.get(id)?.seats[seat];
    if (!overview?.stand_in) return overview;
    const isExcused = pupilNumbered(this.#lesson, overview.entrant)?.status !== "playing";
    return isExcused ? { ...overview, doing: "computer" } : overview;
  }

  /** A table's seats never change hands, so its rows are made once. @param {RoundTable} table */
  #card({ entrants }) {
    const title = h("h3", {});
    const rows = entrants.map((entrant) =>
      entrant === null
        ? h("p", { class: "pupil" })
        : h("button", { type: "button", class: "pupil", onclick: () => this.open(entrant) }),
    );
    const element = h("li", { class: "group" }, title, rows);
    /** @param {RoundTable} table */
    const update = (table) => {
      const { number, scores } = table;
      refill(title, !!scores, () => [
        t("class-table", { number }),
        scores && h("small", {}, t("class-table-over")),
      ]);
      element.classList.toggle("over", !!scores);
      element.classList.toggle(
        "needs-help",
        rows.some((_, seat) => needsHelp(this.#seatAt(table, seat))),
      );
      for (const [seat, row] of rows.entries()) this.#drawRow(row, table, seat);
    };
    return { element, update };
  }

  /** @param {HTMLElement} row @param {RoundTable} table @param {number} seat */
  #drawRow(row, table, seat) {
    const [name, overview] = [table.names[seat], this.#seatAt(table, seat)];
    const note = table.winners.includes(seat)
      ? t("class-winner")
      : overview
        ? noteOf(overview)
        : "";
    row.dataset.doing = needsHelp(overview) ? overview?.doing : "";
    row.classList.toggle("to-move", !!overview?.to_move);
    refill(row, [name, note], () => [span("name", seatName(name)), " ", h("small", {}, note)]);
  }
}

/** @param {SeatOverview} [seat] */
const needsHelp = (seat) => ["stuck", "idle", "away"].includes(seat?.doing ?? "");

/** @param {SeatOverview} seat */
function noteOf({ doing, stand_in, tiles }) {
  if (doing === "away" && stand_in) return t("class-doing-away-covered");
  if (doing === "playing") return tiles ? t("count-tiles", { count: tiles }) : "";
  return doing === "done" ? "" : t(`class-doing-${doing}`);
}
