/** "How to play". */

/** @import {Options} from "../types.js" */
import { h } from "../lib/dom.js";
import { t } from "../lib/words.js";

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

/** How a match is won, in a sentence. @param {Options} options */
export const goalOf = ({ hands, target }) =>
  hands ? t("goal-hands", { count: hands }) : t("goal-target", { target });
