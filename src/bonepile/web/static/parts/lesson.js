/** The parts of "How to play". */

/** @import {Options} from "../types.js" */
import { h } from "../lib/dom.js";
import { gameKey, t } from "../lib/words.js";

/** @param {string} key @param {Node[]} [picture] @param {(string | false)[]} [sentences] */
export function lesson(key, picture = [], sentences = [t(key)]) {
  return h(
    "section",
    { class: "lesson" },
    h("h3", {}, t(`${key}-title`)),
    picture.length > 0 && h("figure", { "aria-hidden": "true" }, picture),
    h("p", {}, sentences.filter(Boolean).join(" ")),
  );
}

/** A sum or a sign in a picture. @param {string} text */
export const sign = (text) => h("b", { class: "sign" }, text);

/** How a match is won. @param {string} game @param {Options} options @param {number | null} [hands] */
export const goalOf = (game, options, hands = options.hands) =>
  t(gameKey(game, hands ? "goal-hands" : "goal-target"), { ...options, count: hands });
