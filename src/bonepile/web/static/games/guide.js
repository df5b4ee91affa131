/** @import {Options} from "../types.js" */
import { settle } from "../lib/api.js";
import { div } from "../lib/dom.js";
import { openSheet } from "../lib/sheet.js";
import { loadStyles } from "../lib/styles.js";
import { t } from "../lib/words.js";
import { lesson } from "../parts/lesson.js";
import { loadGame } from "./index.js";

/** "How to play". @param {string} game @param {Options} [options] Settled. By default, the usual. */
export async function openGuide(game, options) {
  const [{ guide }, settled] = await Promise.all([
    loadGame(game),
    options ?? settle(game, {}),
    loadStyles(["lesson"]),
  ]);
  const keys = div("for-keyboards", lesson("guide-keys"));
  openSheet(t("how-to-play-game", { game: t(`${game}-name`) }), guide(settled), keys);
}
