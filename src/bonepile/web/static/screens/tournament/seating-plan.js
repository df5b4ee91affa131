/** Who sits where at a real table, as seen from one's own chair. */

/** @import {RoundTable} from "../../connection/tournament-types.js" */
import { h, span } from "../../lib/dom.js";
import { t } from "../../lib/words.js";
import { letterOf } from "../../parts/roster.js";

/**
 * Clockwise from the bottom, in evenly spaced rows, so that no name covers another.
 * @param {number} steps @param {number} seats @returns {{x: number, y: number}} From -1 to 1.
 */
function chairAt(steps, seats) {
  const row = Math.min(steps, seats - steps);
  return { x: steps && Math.sign(steps - seats / 2), y: 1 - (2 * row) / Math.floor(seats / 2) };
}

/** @param {RoundTable & {seat: number}} table */
export function seatingPlan({ number, names, sides, seat: own }) {
  const chairs = names.map((name, seat) => {
    const vars = chairAt((seat - own + names.length) % names.length, names.length);
    const side = sides.find((each) => each.includes(seat)) ?? [];
    const shown = name || names[side[0]];
    return h(
      "li",
      { vars, class: side.includes(own) && "ours" },
      h("b", {}, letterOf(seat)),
      " ",
      span("", shown),
    );
  });
  const label = t("night-seating", { number });
  return h(
    "ol",
    { class: "seating-plan", "aria-label": label, "data-seats": names.length },
    chairs,
  );
}
