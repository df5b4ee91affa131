/** The log of a hand's moves. */

/** @import {GameEvent, GameModule, Roster} from "../types.js" */
import { h } from "../lib/dom.js";
import { openSheet } from "../lib/sheet.js";
import { t } from "../lib/words.js";
import { faceOf } from "../parts/player-label.js";

/** @param {GameEvent[]} events @param {GameModule} game @param {Roster} roster */
export function openLog(events, game, roster) {
  const lines = events.map(({ seat }, index) =>
    h("li", {}, faceOf(roster, seat), game.narrate(events, index, roster)),
  );
  const list = h("ol", { class: "log", reversed: true }, lines.reverse());
  openSheet(t("log"), events.length ? list : h("p", {}, t("log-empty")));
}
