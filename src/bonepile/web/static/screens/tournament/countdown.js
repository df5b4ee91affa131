/** The time until a round's bell. */

/** @import {Tournament} from "../../connection/tournament.js" */
import { h, refill } from "../../lib/dom.js";
import { t } from "../../lib/words.js";

const NEARLY_OVER = 60;

/**
 * It is hidden while no timed round is in play. Needs the words "room" and the sheet "countdown".
 * @param {Tournament} tournament @param {() => void} [rang] Called when the time runs out.
 */
export function countdown(tournament, rang) {
  const element = h("p", { class: "countdown", role: "timer" });
  function update() {
    const { secondsLeft, state } = tournament;
    element.hidden = secondsLeft === null || state.status !== "playing";
    const left = Math.max(0, Math.ceil(secondsLeft ?? 0));
    element.dataset.time = left > NEARLY_OVER ? "ample" : left ? "short" : "up";
    const time = `${Math.floor(left / 60)}:${`${left % 60}`.padStart(2, "0")}`;
    refill(element, left, () => [
      h("b", {}, left ? time : t("countdown-up")),
      " ",
      h("small", {}, t(left ? "countdown-left" : "countdown-finish")),
    ]);
  }
  const timer = setInterval(() => {
    const before = element.dataset.time;
    update();
    if (element.dataset.time === "up" && before !== "up") rang?.();
  }, 250);
  update();
  return { element, update, close: () => clearInterval(timer) };
}
