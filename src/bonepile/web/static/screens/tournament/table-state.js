/** How a round's table stands, from its result and the running match. */

/** @import {Tournament} from "../../connection/tournament.js" */
/** @import {Round, RoundTable, TableProgress} from "../../connection/tournament-types.js" */
import { range } from "../../lib/dom.js";
import { t } from "../../lib/words.js";

/** @param {Tournament} tournament @param {Round} round @param {RoundTable} table */
export const liveOf = ({ progress }, round, table) =>
  progress?.round === round.number && !table.scores
    ? progress.tables.find(({ number }) => number === table.number)
    : undefined;

/** The people for whom it waits. @param {RoundTable} table @param {TableProgress} [live] */
export const absentSeats = ({ entrants }, live) =>
  range(entrants.length).filter(
    (seat) =>
      live?.status === "waiting" &&
      entrants[seat] !== null &&
      !live.seated[seat] &&
      !live.stand_in[seat],
  );

/**
 * @param {RoundTable} table @param {TableProgress} [live]
 * @returns {{kind: "done" | "playing" | "waiting" | "broken", text: string}}
 */
export function stateOf({ scores, forfeit }, live) {
  if (scores) return { kind: "done", text: t(forfeit.length ? "night-forfeited" : "night-done") };
  if (!live || live.status === "over") return { kind: "playing", text: t("night-no-result") };
  if (live.status === "waiting") return { kind: "waiting", text: t("night-not-started") };
  if (live.status !== "playing") return { kind: "broken", text: t("night-abandoned") };
  return { kind: "playing", text: t("night-hand", { number: live.hand_number }) };
}
