/** What the screens say of a table's part in a tournament or a class. */

/** @import {Hosting, State} from "../types.js" */
import { t } from "../lib/words.js";

/** @typedef {{line: import("./round-line.js").RoundLine, wayOn: import("./way-on.js").WayOn}} Round */

/** @param {Pick<State, "hosting">} state */
export const allowsReactions = ({ hosting }) => hosting?.imposed.reactions !== false;

/** A pupil's table offers only play. @param {Pick<State, "hosting">} state */
export const isClass = ({ hosting }) => hosting?.kind === "class";

/** The page of the table's tournament or class. @param {Hosting} hosting */
export const roundAddress = ({ kind, tournament }) => `/${kind}/${tournament}`;

/** @param {Hosting} hosting */
export const backLabel = ({ kind }) => t(`hosted-back-${kind}`);

/** @param {Hosting} hosting */
export const placeInRound = ({ round, table }) => t("hosted-place", { round, table });

/** Why a match ended, where neither its rules nor a resignation ended it. @param {Pick<State, "hosting">} state */
export function whyItEnded({ hosting }) {
  if (!hosting?.ending) return "";
  const { ending, kind, last_hand } = hosting;
  return t(`hosted-ended-${ending}`, { byTeacher: kind === "class", number: last_hand ?? 0 });
}
