/** The player's own mistakes, one after another: those that are due, or else the next few. */

/** @import {Exercise} from "./practice/exercise.js" */
/** @import {Seat} from "../types.js" */
import { SECONDS_ALLOWED } from "../coach/asking.js";
import { quoted } from "../coach/review.js";
import { loadGame } from "../games/index.js";
import { request, withRetries } from "../lib/api.js";
import { button } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { focusHeading } from "../lib/focus.js";
import { loadStyles } from "../lib/styles.js";
import { loadWords, t } from "../lib/words.js";
import { page } from "../parts/page.js";
import { rosterOf } from "../parts/roster.js";
import { ExerciseTable } from "./practice/exercise.js";
import { drillSummary, fetchDrills, inTime } from "./practice/waiting-drills.js";

/** @typedef {Exercise & {seats: Seat[], wait: number | null}} Drill */

const MOST_EARLY = 5;
const TRIES = 3;

export async function open() {
  const [all] = await Promise.all([fetchDrills(), loadWords("practice"), loadStyles(["exercise"])]);
  const due = all.filter(({ wait }) => !wait);
  const drills = due.length ? due : all.slice(0, MOST_EARLY);
  if (!drills.length) {
    return { element: page(t("drills"), drillSummary([]), button(t("puzzles"), "#/puzzles")) };
  }
  const element = h("div");
  /** @type {ExerciseTable<Drill> | undefined} */
  let shown;
  let isClosed = false;

  /** @param {number} index */
  async function set(index) {
    const { game: name, table, hand, step } = drills[index];
    const path = `me/drills/${table}/${hand}/${step}`;
    const [game, drill] = await Promise.all([
      loadGame(name),
      /** @type {Promise<Drill>} */ (request("GET", path)),
    ]);
    if (isClosed) return;
    const onward = drills[index + 1]
      ? button(t("drill-next"), () => set(index + 1).then(focusHeading), { primary: true })
      : button(t("drills-finish"), "#/puzzles", { primary: true });
    shown?.close();
    shown = new ExerciseTable(game, drill, {
      title: t("drill-title", { number: index + 1, count: drills.length }),
      task: t("drill-task"),
      roster: rosterOf({ ...drill.position, seats: drill.seats }, [drill.position.seat]),
      attempt: (move) =>
        withRetries(() => request("POST", `${path}/tries`, { body: { move } }), TRIES),
      outlook({ against, best }) {
        const query = new URLSearchParams({
          hand: `${hand}`,
          step: `${step}`,
          move: against,
          other: best,
        });
        return request("GET", `tables/${table}/outlook?${query}`, { seconds: SECONDS_ALLOWED });
      },
      ending: (ended, name) => ({ ...verdict(ended, name), buttons: [onward] }),
    });
    element.replaceChildren(shown.element);
  }

  await set(0);
  function close() {
    isClosed = true;
    shown?.close();
  }
  return { element, close };
}

/** @param {Drill} drill @param {(move: string) => string} name */
function verdict({ outcome, tries, solution, wait }, name) {
  const { best = "", against = "" } = solution ?? {};
  const isBest = outcome === "solved" && name(tries[0]) === name(best);
  const found = isBest ? "retry-solved" : "retry-good-too";
  const then = t("drill-you-played", { move: quoted(name(against)) });
  const next =
    wait === null ? t("drill-learned") : wait && t("drill-again", { when: inTime(wait) });
  return {
    headline: t(outcome === "solved" ? found : "retry-answer"),
    note: [then, next].filter(Boolean).join(" "),
  };
}
