/** "How to play". */

/** @import {Options} from "../types.js" */
import { GAMES } from "../games/index.js";
import { h } from "../lib/dom.js";
import { openSheet } from "../lib/sheet.js";
import { t } from "../lib/words.js";
import { settle } from "./plans.js";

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

/** @param {string} game @param {Options} [options] Settled, as a table's are. By default, the usual. */
export async function openGuide(game, options) {
  const [{ guide }, settled] = await Promise.all([GAMES[game].load(), options ?? settle(game, {})]);
  const keys = h("div", { class: "for-keyboards" }, lesson("guide-keys"));
  openSheet(t("how-to-play-game", { game: t(`${game}-name`) }), guide(settled), keys);
}
