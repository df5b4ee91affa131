/** Who sits where at a real table, as seen from one's own chair. */

/** @import {RoundTable} from "../../connection/tournament-types.js" */
import { h, span } from "../../lib/dom.js";
import { t } from "../../lib/words.js";
import { letterOf } from "../../parts/roster.js";

/** @param {RoundTable & {seat: number}} table */
export function seatingPlan({ number, names, sides, seat: own }) {
  const chairs = names.map((name, seat) => {
    const angle = (2 * Math.PI * (seat - own)) / names.length;
    const vars = { x: (-Math.sin(angle)).toFixed(3), y: Math.cos(angle).toFixed(3) };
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
