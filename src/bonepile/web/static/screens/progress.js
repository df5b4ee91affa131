/** How a player is getting on in one game: their rating, error rate and costliest mistakes. */

import { GAMES } from "../games/index.js";
import { request } from "../lib/api.js";
import { h, range, refill } from "../lib/dom.js";
import { attempt } from "../lib/notices.js";
import { loadStyles } from "../lib/styles.js";
import { loadWords, t } from "../lib/words.js";
import { loadMe } from "../parts/me.js";
import { page } from "../parts/page.js";
import { chip, chipRow } from "./chips.js";
import { gradingNotice } from "./practice/grading.js";
import { drillSummary, fetchDrills, summaryText } from "./practice/waiting-drills.js";
import { errorSections } from "./progress/errors.js";
import { ratingSection } from "./progress/rating.js";

/** @param {string} [asked] */
export async function open(asked = "") {
  const [me, { games }] = await Promise.all([
    loadMe(),
    request("GET", "games"),
    loadWords("practice", "progress", "mistakes"),
    loadStyles(["progress"]),
  ]);
  const names = Object.keys(GAMES);
  let game = [asked, games[0]?.game].find((each) => names.includes(each)) ?? names[0];
  let wanted = game;
  const [rating, errors, drills] = range(3).map(() => h("section", { class: "stack" }));
  const chips = names.map((name) =>
    chip(
      t(`${name}-name`),
      () => name === game,
      attempt(() => show(name)),
    ),
  );

  /** @param {string} chosen */
  async function show(chosen) {
    wanted = chosen;
    const [{ results }, progress, waiting] = await Promise.all([
      request("GET", `me/ratings/${chosen}`),
      request("GET", `me/progress/${chosen}`),
      fetchDrills(),
    ]);
    if (chosen !== wanted || closed.signal.aborted) return;
    game = chosen;
    for (const { update } of chips) update();
    refill(rating, game, () => ratingSection(game, me.ratings[game], results, progress.levels));
    refill(errors, progress, () => errorSections(progress));
    refill(drills, summaryText(waiting), () => [
      h("h2", {}, t("drills")),
      ...drillSummary(waiting),
    ]);
    if (rating.isConnected) history.replaceState(null, "", `#/progress/${game}`);
  }

  const closed = new AbortController();
  await show(game);
  const element = page(
    t("progress"),
    chipRow("chips games", t("progress-game"), chips),
    rating,
    gradingNotice(closed.signal, () => show(wanted)),
    errors,
    drills,
  );
  return { element, close: () => closed.abort() };
}
