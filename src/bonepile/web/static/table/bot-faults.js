/** Why a stand-in has taken over from a custom bot. */

/** @import {State} from "../types.js" */
import { toast } from "../lib/notices.js";
import { t } from "../lib/words.js";
import { levelName, rosterOf } from "../parts/roster.js";

/** For each such seat, what happened and what follows. @param {State} state */
export function faultNotes(state) {
  return state.seats.flatMap(({ fault, stand_in }, seat) => {
    if (!fault || !stand_in) return [];
    const [name, level] = [rosterOf(state, []).names[seat], levelName(stand_in)];
    const since = t(state.status === "playing" ? "bot-replaced" : "bot-was-replaced", { level });
    return [`${t(`bot-fault-${fault}`, { name })} ${since}`];
  });
}

/** Tells of each fault once, while the match is on screen. */
export class FaultWatch {
  /** @type {string[]} */
  #told = [];

  /** @param {State} state */
  update(state) {
    if (state.status !== "playing") return;
    const news = faultNotes(state).filter((note) => !this.#told.includes(note));
    if (news.length) toast(news.join(" "));
    this.#told.push(...news);
  }
}
