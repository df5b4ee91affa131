/** The teacher's view of every table, in which whoever needs help stands out. */

/** @import {Tournament} from "../../connection/tournament.js" */
/** @import {RoundTable} from "../../connection/tournament-types.js" */
import { request } from "../../lib/api.js";
import { arrange, h, refill, span } from "../../lib/dom.js";
import { t } from "../../lib/words.js";
import { Keyed } from "./following.js";
import { openPupil } from "./pupil-sheet.js";
import { seatName } from "./roll.js";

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
  #parts = new Keyed();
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
    arrange(
      this.element,
      tables.map((table) => this.#card(table)),
    );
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

  /** @param {RoundTable} table @param {number} seat */
  #seatAt({ id, scores }, seat) {
    return scores ? undefined : this.#overviews.get(id)?.seats[seat];
  }

  /** @param {RoundTable} table */
  #card(table) {
    const { id, number, scores, names } = table;
    const card = this.#parts.get(id, () => h("li", { class: "group" }));
    const title = this.#parts.get(`${id} title`, () => h("h3", {}));
    refill(title, !!scores, () => [
      t("class-table", { number }),
      scores && h("small", {}, t("class-table-over")),
    ]);
    const seats = names.map((_, seat) => this.#seatAt(table, seat));
    card.classList.toggle("over", !!scores);
    card.classList.toggle("needs-help", seats.some(needsHelp));
    arrange(card, [title, ...seats.map((overview, seat) => this.#row(table, seat, overview))]);
    return card;
  }

  /** @param {RoundTable} table @param {number} seat @param {SeatOverview} [overview] */
  #row({ id, entrants, names, winners }, seat, overview) {
    const entrant = entrants[seat];
    const row = this.#parts.get(`${id} ${seat}`, () =>
      entrant === null
        ? h("p", { class: "pupil" })
        : h("button", { type: "button", class: "pupil", onclick: () => this.open(entrant) }),
    );
    const note = winners.includes(seat) ? t("class-winner") : overview ? noteOf(overview) : "";
    row.dataset.doing = needsHelp(overview) ? overview?.doing : "";
    row.classList.toggle("to-move", !!overview?.to_move);
    refill(row, [names[seat], note], () => [
      span("name", seatName(names[seat])),
      " ",
      h("small", {}, note),
    ]);
    return row;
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
