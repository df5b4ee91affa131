/** Today's puzzles, the streak, and the player's drills. */

/** @import {Daily} from "./practice/today.js" */
import { GAMES } from "../games/index.js";
import { button, link } from "../lib/controls.js";
import { div, h, refill } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { loadStyles } from "../lib/styles.js";
import { loadWords, t } from "../lib/words.js";
import { page } from "../parts/page.js";
import { gradingNotice } from "./practice/grading.js";
import { fetchToday, puzzleAddress } from "./practice/today.js";
import { drillSummary, fetchDrills, summaryText } from "./practice/waiting-drills.js";

export async function open() {
  const drills = div("stack drills");
  async function showDrills() {
    const waiting = await fetchDrills();
    refill(drills, summaryText(waiting), () => drillSummary(waiting));
  }
  await Promise.all([loadWords("practice"), loadStyles(["puzzle-list"])]);
  const [{ day, streak, puzzles }] = await Promise.all([fetchToday(), showDrills()]);
  const closed = new AbortController();
  const date = new Date(`${day}T12:00`).toLocaleDateString(t("language-tag"), {
    weekday: "long",
    day: "numeric",
    month: "long",
  });
  const isKept = puzzles.some(({ outcome }) => outcome === "solved");
  const standing = streak ? (isKept ? "streak-kept" : "streak-at-stake") : "streak-none";
  const element = page(
    t("puzzles"),
    div(
      isKept ? "streak kept" : "streak",
      h("b", { "aria-hidden": "true" }, streak),
      h("p", {}, h("small", {}, date), t(standing, { count: streak })),
    ),
    h("ul", { class: "puzzle-list" }, puzzles.map(row)),
    h("h2", {}, t("drills")),
    drills,
    gradingNotice(closed.signal, showDrills),
  );
  return { element, close: () => closed.abort() };
}

/** @param {Daily} daily */
function row({ game, number, tries, outcome, another }) {
  const name = t(`${game}-name`);
  const status = outcome
    ? t(`puzzle-${outcome}`, { count: tries })
    : t("puzzle-number", { number });
  const label = t(outcome ? "puzzle-see" : "puzzle-solve");
  const enter = button(label, puzzleAddress(game, number), { primary: !outcome });
  enter.setAttribute("aria-label", `${label}: ${name}`);
  const more =
    outcome &&
    another &&
    link(t("puzzle-another"), puzzleAddress(game, another), {
      "aria-label": `${t("puzzle-another")}: ${name}`,
    });
  return h(
    "li",
    { "data-game": game, "data-outcome": outcome },
    h("div", { class: "emblem touching", "aria-hidden": "true" }, GAMES[game].emblem()),
    h("div", {}, h("h2", {}, name), h("p", {}, outcome === "solved" && icon("done"), status)),
    more || null,
    enter,
  );
}
