/** @import {Options} from "../types.js" */
import { button } from "../lib/controls.js";
import { div } from "../lib/dom.js";
import { isOffline } from "../lib/network.js";
import { openSheet } from "../lib/sheet.js";
import { loadStyles } from "../lib/styles.js";
import { loadWords, t } from "../lib/words.js";
import { lesson } from "../parts/lesson.js";
import { firstHandAddress, hasFirstHand } from "./first-hands.js";
import { GAMES, loadGame } from "./index.js";
import { withDefaultOptions } from "./option-defaults.js";
import { answerName } from "./option-words.js";

/** "How to play". @param {string} game @param {Options} [options] Settled. By default, the usual. */
export async function openGuide(game, options) {
  const [{ guide }, settled] = await Promise.all([
    loadGame(game),
    options ?? withDefaultOptions(game, {}),
    loadStyles(["lesson"]),
    loadWords("first-hand", ...GAMES[game].familyWords.map((family) => `${family}-guide`)),
  ]);
  const keys = div("for-keyboards", lesson("guide-keys"));
  const answer = answerName(game, settled);
  const title = t("how-to-play-game", { game: t(`${game}-name`) });
  openSheet(answer ? `${title} · ${answer}` : title, firstHandOffer(game), guide(settled), keys);
}

/** Not at a table, which the player would leave without meaning to. @param {string} game */
function firstHandOffer(game) {
  const isAtTable = document.querySelector(".stage") || location.hash.startsWith("#/t/");
  if (!hasFirstHand(game) || isAtTable || isOffline) return null;
  return button(t("first-hand-offer"), firstHandAddress(game), { primary: true });
}
