/** Who is in a class. */

/** @import {Tournament} from "../../connection/tournament.js" */
/** @import {Entrant} from "../../connection/tournament-types.js" */
import { t } from "../../lib/words.js";

/** Everyone, by name. @param {Tournament} lesson */
export const pupilsOf = ({ state }) =>
  [...state.entrants].sort((a, b) => a.name.localeCompare(b.name, [], { numeric: true }));

/** Those who will be in the next round. @param {Tournament} lesson */
export const presentIn = (lesson) => pupilsOf(lesson).filter(({ status }) => status === "playing");

/** @param {Entrant} pupil */
export const hasTablet = ({ members }) => members[0].phone;

/** Why new rounds leave them out, or "" if they do not. @param {Entrant} [pupil] */
export function absenceOf(pupil) {
  if (!pupil || pupil.status === "playing") return "";
  return t(hasTablet(pupil) ? "class-on-a-break" : "class-no-tablet");
}

/** @param {Tournament} lesson @param {number | null} entrant */
export const pupilNumbered = ({ state }, entrant) =>
  state.entrants.find((each) => each.entrant === entrant);

/** Their table in the last round. @param {Tournament} lesson @param {number} entrant */
export const tableOf = ({ round }, entrant) =>
  round?.tables.find(({ entrants }) => entrants.includes(entrant));

/** Those who came after the round in play was paired, until its bell. @param {Tournament} lesson */
export const lateIn = (lesson) =>
  lesson.state.status === "playing" && (lesson.secondsLeft ?? 1) > 0
    ? presentIn(lesson).filter(({ entrant }) => !tableOf(lesson, entrant))
    : [];

/** @param {string | null} name Null for a bot's seat. */
export const seatName = (name) => name ?? t("class-computer");

/** The lesson's state in a few words. @param {Tournament} lesson */
export function headline(lesson) {
  const { state, round } = lesson;
  const count = presentIn(lesson).length;
  return t(`class-status-${state.status}`, { number: round?.number ?? 0, count });
}
