/** The two scores of a table of partners. */

/** @import {Position} from "../types.js" */
import { div, h, refill, unseen } from "../lib/dom.js";
import { animate } from "../lib/motion.js";
import { t } from "../lib/words.js";
import { pairLabel } from "../parts/player-label.js";
import { ownSideFirst } from "../parts/roster.js";

export class PairScores {
  #columns = [div("side"), div("side")];
  element = h(
    "div",
    { class: "pair-scores", role: "group", "aria-label": t("both-scores") },
    this.#columns,
  );

  /** @param {Position} position @param {boolean} isNews Whether one move has led here. */
  show({ roster, scores }, isNews) {
    ownSideFirst(roster).forEach((side, place) => {
      const [column, score] = [this.#columns[place], scores[side[0]]];
      const changed = refill(column, [roster.names, score], () => [
        pairLabel(roster, side),
        h("b", { class: "score" }, score, unseen(` ${t("points", { count: score })}`)),
      ]);
      if (changed && isNews && column.lastElementChild)
        animate(column.lastElementChild, { scale: [1.7, 1] }, { duration: 900 });
    });
  }
}
