/** Giving a table to those who came after the round was paired. */

/** @import {Tournament} from "../../connection/tournament.js" */
import { confirmed } from "../../lib/sheet.js";
import { t } from "../../lib/words.js";
import { playingIn, someNames } from "./wording.js";

/** Those who have neither a table nor a bye in the last round. @param {Tournament} tournament */
export function latecomers({ state, round }) {
  const paired = new Set([
    ...(round?.byes ?? []),
    ...(round?.tables ?? []).flatMap(({ entrants }) => entrants),
  ]);
  return playingIn(state).filter(({ entrant }) => !paired.has(entrant));
}

/** Bots fill a table online. Real tiles need a whole table, with those who have a bye. @param {Tournament} tournament */
export function canSeatLatecomers(tournament) {
  const { state, round } = tournament;
  const late = latecomers(tournament).length;
  const needed = state.pairs ? state.sides.length : state.seats;
  return late > 0 && (state.online || late + (round?.byes.length ?? 0) >= needed);
}

/** It cannot be taken back, and it takes a bye away, so the host hears that first. @param {Tournament} tournament */
export async function seatLatecomers(tournament) {
  const { state, round } = tournament;
  const namesOf = (/** @type {{name: string}[]} */ entrants) =>
    someNames(entrants.map(({ name }) => name));
  const resting = playingIn(state).filter(({ entrant }) => round?.byes.includes(entrant));
  const detail = [
    t("host-late", { names: namesOf(latecomers(tournament)) }),
    resting.length > 0 && t("host-seat-late-byes", { names: namesOf(resting) }),
    state.online && t("host-seat-late-bots"),
  ];
  if (
    await confirmed(
      t("host-seat-late-question"),
      detail.filter(Boolean).join(" "),
      t("host-seat-late"),
    )
  ) {
    await tournament.ask("POST", `/rounds/${round?.number}/tables`);
  }
}
