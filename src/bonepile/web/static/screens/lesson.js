/** "How to play". */

import { GAMES } from "../games/index.js";
import { h } from "../lib/dom.js";
import { openSheet } from "../lib/sheet.js";
import { t } from "../lib/words.js";

/** @param {string} key @param {...Node} picture */
export function lesson(key, ...picture) {
  return h(
    "section",
    { class: "lesson" },
    h("h3", {}, t(`${key}.title`)),
    picture.length > 0 && h("figure", { "aria-hidden": "true" }, picture),
    h("p", {}, t(key)),
  );
}

/** @param {string} game */
export async function openGuide(game) {
  const { guide } = await GAMES[game].load();
  const keys = h("div", { class: "for-keyboards" }, lesson("guide.keys"));
  openSheet(t("howToPlayGame", { game: t(`game.${game}`) }), guide(), keys);
}
