/** Typing a table's result: a player's report, and the host's say on it. */

/** @import {Tournament} from "../../connection/tournament.js" */
/** @import {Round, RoundTable} from "../../connection/tournament-types.js" */
import { GAMES } from "../../games/index.js";
import { isRefusal } from "../../lib/api.js";
import { button, field, form, toggle } from "../../lib/controls.js";
import { div, h, range } from "../../lib/dom.js";
import { toast } from "../../lib/notices.js";
import { confirmed, openSheet } from "../../lib/sheet.js";
import { t } from "../../lib/words.js";
import { sideRows } from "./side-rows.js";
import { absentSeats, liveOf } from "./table-state.js";
import { namesAt } from "./wording.js";

const MOST_POINTS = 9999;

/** One number for each side. @param {Tournament} tournament @param {RoundTable} table @param {(scores: number[]) => unknown} save */
function scoreForm({ state }, table, save) {
  const inputs = table.sides.map(([seat]) =>
    h("input", {
      type: "number",
      inputmode: "numeric",
      required: true,
      min: 0,
      max: MOST_POINTS,
      value: table.forfeit.length ? null : table.scores?.[seat],
      onfocus: (/** @type {{target: HTMLInputElement}} */ { target }) => target.select(),
    }),
  );
  const scoreOf = (/** @type {number} */ seat) =>
    inputs[table.sides.findIndex((side) => side.includes(seat))].valueAsNumber;
  const element = form(
    t("night-save-result"),
    () => save(range(table.entrants.length).map(scoreOf)),
    ...table.sides.map((side, place) => field(namesAt(table, side), inputs[place])),
    h(
      "p",
      { class: "help" },
      t(GAMES[state.game].penalties ? "night-lowest-wins" : "night-highest-wins"),
    ),
  );
  element.classList.add("tournament-scores");
  return element;
}

/** @param {Tournament} tournament @param {number} round @param {RoundTable} table */
export function openReport(tournament, round, table) {
  const roundId = tournament.state.rounds[round - 1]?.id;
  /** @param {number[]} scores */
  async function report(scores) {
    const body = { scores, replaces: table.scores ?? undefined, round_id: roundId };
    try {
      await tournament.ask(
        "POST",
        `/rounds/${round}/tables/${table.number}/report`,
        body,
        tournament.token,
      );
    } catch (error) {
      if (!isRefusal(error, "reported")) throw error;
      sheet.close();
      return toast(t("night-reported-already"));
    }
    sheet.close();
  }
  const sheet = openSheet(
    t("night-table", { number: table.number }),
    scoreForm(tournament, table, report),
  );
  sheet.querySelector("input")?.focus();
}

/** @param {Tournament} tournament @param {Round} round @param {RoundTable} table */
export function openResult(tournament, round, table) {
  const { number } = table;
  const live = liveOf(tournament, round, table);

  /** @param {string} method @param {object} [body] @param {string} [below] */
  async function change(method, body, below = "") {
    // Another of the host's devices may have paired the round again.
    if (tournament.state.rounds[round.number - 1]?.id !== round.id)
      return toast(t("host-round-changed"));
    await tournament.ask(method, `/rounds/${round.number}/tables/${number}${below}`, body);
    sheet.close();
  }
  /** The table as it is by now, which may not be as the sheet shows it. */
  const current = () => tournament.state.rounds[round.number - 1]?.tables[number - 1] ?? table;
  /** @param {object} result */
  async function settle(result) {
    const now = current();
    if (now.scores && `${now.scores}` !== `${table.scores}`) {
      const shown = [div("tournament-sides", sideRows(now))];
      if (await confirmed(t("host-replace-question"), shown, t("host-replace-yes")))
        await change("PUT", result);
      return;
    }
    const isInPlay = liveOf(tournament, round, table)?.status === "playing";
    if (
      isInPlay &&
      !(await confirmed(t("host-close-question"), t("host-close-help"), t("host-close-yes")))
    )
      return;
    await change("PUT", result);
  }
  async function clear() {
    const isLast = round.id === tournament.round?.id;
    const isReplayed = table.id && !table.played && isLast && (tournament.secondsLeft ?? 1) > 0;
    const help = [t("host-clear-help"), isReplayed ? t("host-clear-replays") : ""].join(" ");
    if (await confirmed(t("host-clear-question"), help, t("host-clear"))) await change("DELETE");
  }
  /** @param {number} seat */
  function seatBot(seat) {
    const hasCome = absent.includes(seat) && liveOf(tournament, round, table)?.seated[seat];
    if (!hasCome) return change("PUT", undefined, `/seats/${seat}/stand-in`);
    sheet.close();
    return toast(t("host-has-come", { name: namesAt(table, [seat]) }));
  }

  const absent = absentSeats(table, live);
  const isLive = live?.status === "waiting" || live?.status === "playing";
  const replaceable = live?.status === "waiting" ? absent : range(table.entrants.length);
  const bots = replaceable
    .filter((seat) => isLive && table.entrants[seat] !== null && !live.stand_in[seat])
    .map((seat) =>
      button(t("host-seat-bot", { name: namesAt(table, [seat]) }), () => seatBot(seat), {
        icon: "computer",
      }),
    );
  /** @param {string} title @param {boolean} open @param {...Node} content */
  const part = (title, open, ...content) =>
    h("details", { open }, h("summary", {}, h("b", {}, title)), div("stack", content));
  const scores = scoreForm(tournament, table, (scores) => settle({ scores }));
  const isWaiting = absent.length > 0;
  const isBroken = live?.status === "abandoned" || live?.status === "deleted";
  const sheet = openSheet(
    `${t("night-round", { number: round.number })} · ${t("night-table", { number })}`,
    !isWaiting && scores,
    bots.length > 0 &&
      part(
        t("host-bots"),
        isWaiting,
        h("p", { class: "help" }, t("host-bots-help")),
        div("menu", bots),
      ),
    part(
      t("host-forfeit-title"),
      isWaiting,
      forfeitForm(table, isWaiting ? absent : table.forfeit, (forfeit) => settle({ forfeit })),
    ),
    isWaiting && part(t("night-type-result"), false, scores),
    table.scores && table.source !== "play" && button(t("host-clear"), clear, { icon: "undo" }),
    isBroken &&
      (tournament.secondsLeft ?? 1) > 0 &&
      button(t("host-play-again"), () => change("DELETE"), { icon: "again" }),
  );
  if (!table.id) sheet.querySelector("input")?.focus();
}

/** @param {RoundTable} table @param {number[]} absent @param {(seats: number[]) => unknown} forfeit */
function forfeitForm(table, absent, forfeit) {
  const entrants = [...new Set(table.entrants)].filter((entrant) => entrant !== null);
  const rows = entrants.map((entrant) => {
    const seats = range(table.entrants.length).filter((seat) => table.entrants[seat] === entrant);
    return {
      seats,
      control: toggle(
        seats.some((seat) => absent.includes(seat)),
        () => {},
      ),
    };
  });
  function send() {
    const seats = rows.flatMap(({ seats, control }) => (control.checked ? seats : []));
    return seats.length ? forfeit(seats) : toast(t("host-forfeit-nobody"));
  }
  return div(
    "stack tournament-scores",
    h("p", { class: "help" }, t("host-forfeit-help")),
    rows.map(({ seats, control }) => field(namesAt(table, seats), control)),
    button(t("host-forfeit"), send, { icon: "resign" }),
  );
}
