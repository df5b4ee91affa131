/** What is said and offered in place of a turn, when its player has left, is late or is away. */

/** @import {Action, Roster, State} from "../types.js" */
/** @import {Session} from "../connection/session.js" */
import { attempt } from "../lib/notices.js";
import { t } from "../lib/words.js";
import { USUAL_LEVEL } from "../parts/roster.js";
import { isOutOfTime } from "./position.js";
import { isClass } from "./round.js";

/** @param {Session} session @param {State} viewer @param {Roster} roster @returns {{prompt?: string, actions?: Action[]}} */
export function aboutAbsence(session, viewer, roster) {
  const { to_move } = viewer;
  const { seats, online, status } = session.state;
  // A host can seat the computer for somebody whose page is still open.
  const isReplaced = (/** @type {number} */ seat) => viewer.hosting && seats[seat].stand_in;
  const left = session.seats.find((seat) => seats[seat].left || isReplaced(seat));
  if (left !== undefined && status === "playing") {
    if (seats[left].resigned) return { prompt: t("you-resigned"), actions: [] };
    const token = session.tokenOf(left);
    const run = attempt(() => session.ask("DELETE", `/seats/${left}/stand-in`, { token }));
    const comeBack = { key: "come-back", label: t("come-back"), run, primary: true };
    return { prompt: t(seats[left].left ? "you-left" : "hosted-replaced"), actions: [comeBack] };
  }
  if (isOutOfTime(viewer)) return { prompt: t("time-ran-out"), actions: [] };
  if (!online || to_move === null || session.seats.includes(to_move)) return {};
  const { kind, connected, stand_in } = seats[to_move];
  if (kind === "bot" || connected || stand_in || !session.seats.length) return {};
  if (isClass(viewer))
    return { prompt: t("hosted-is-away", { name: roster.names[to_move] }), actions: [] };
  const body = { level: USUAL_LEVEL };
  const run = attempt(() => session.ask("PUT", `/seats/${to_move}/stand-in`, { body }));
  const standIn = { key: "stand-in", label: t("seat-stand-in"), run };
  return { prompt: t("is-away", { name: roster.names[to_move] }), actions: [standIn] };
}
