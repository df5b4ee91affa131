/** Who sits at a seat: a face, a name and, for a computer, its level. */

/** @import {Roster} from "../types.js" */
import { h, span } from "../lib/dom.js";
import { face } from "../pieces/face.js";
import { levelTitle } from "./levels.js";
import { nameLabel } from "./name-label.js";
import { sideName } from "./roster.js";

/** @param {Roster} roster @param {number} seat */
export const faceOf = ({ levels, faces }, seat) => face(seat, !!levels[seat], faces?.[seat]);

/** @param {Roster} roster @param {number} seat */
export function levelLabel({ levels }, seat) {
  const level = levels[seat];
  const parts = level ? levelTitle(level).split(/(?= · )/) : [];
  return (
    level &&
    h(
      "small",
      { class: "level numbered" },
      parts.map((part) => span("", part)),
    )
  );
}

/** @param {Roster} roster @param {number} seat */
export const playerLabel = (roster, seat) =>
  span(
    "player",
    faceOf(roster, seat),
    span("name", nameLabel(roster.names, seat)),
    levelLabel(roster, seat),
  );

/** "Us", "Them", or a pair's names for a narrow place. @param {Roster} roster @param {number[]} side */
export function pairLabel(roster, side) {
  const names = side.map((seat) => nameLabel(roster.names, seat));
  return span("pair-names", roster.you === null ? names : sideName(roster, side));
}
