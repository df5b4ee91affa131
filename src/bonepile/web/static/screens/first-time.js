/** The offer of a guided hand, to someone who is about to play a game for the first time. */

import { describeFirstHand, firstHandAddress, noteFirstHand } from "../games/first-hands.js";
import { button } from "../lib/controls.js";
import { div, h } from "../lib/dom.js";
import { openSheet } from "../lib/sheet.js";
import { t } from "../lib/words.js";

/** @param {string} game @returns {Promise<boolean>} Whether they would rather play at once. */
export function skipsFirstHand(game) {
  function skip() {
    noteFirstHand(game, "skipped");
    sheet.close("skipped");
  }
  const sheet = openSheet(
    t("first-time", { game: t(`${game}-name`) }),
    h("p", {}, describeFirstHand(game)),
    div(
      "stack",
      button(t("first-time-learn"), firstHandAddress(game), { primary: true }),
      button(t("first-time-play"), skip),
    ),
  );
  return new Promise((done) => sheet.addEventListener("close", () => done(!!sheet.returnValue)));
}
