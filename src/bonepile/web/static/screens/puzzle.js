/** One puzzle: a game's of the day, or one by its number. */

/** @import {Exercise} from "./practice/exercise.js" */
import { SECONDS_ALLOWED } from "../coach/asking.js";
import { loadGame } from "../games/index.js";
import { request, withRetries } from "../lib/api.js";
import { button } from "../lib/controls.js";
import { div, h } from "../lib/dom.js";
import { openSheet } from "../lib/sheet.js";
import { loadStyles } from "../lib/styles.js";
import { loadWords, say, t } from "../lib/words.js";
import { positionRoster } from "../parts/roster.js";
import { copyFrom, shareButton } from "../parts/sharing.js";
import { ExerciseTable } from "./practice/exercise.js";
import { fetchToday, localDay, puzzleAddress } from "./practice/today.js";

/** @typedef {Exercise & {number: number, day: string | null, difficulty: number, streak: number, another: number | null}} Puzzle */

const TRIES = 3;

/** @param {string} name @param {string} [number] */
export async function open(name, number) {
  const wanted = number ?? (await fetchToday()).puzzles.find(({ game }) => game === name)?.number;
  const day = localDay(); // kept, so that a puzzle begun before midnight counts for its own day
  const path = (more = "") => `puzzles/${name}/${wanted ?? 0}${more}?day=${day}`;
  /** @type {Puzzle} */
  const puzzle = await request("GET", path());
  const [game] = await Promise.all([
    loadGame(puzzle.position.game),
    loadWords("practice", "puzzle-answers"),
    loadStyles(["exercise"]),
  ]);
  const difficulty = t(`puzzle-difficulty-${puzzle.difficulty}`);
  return new ExerciseTable(game, puzzle, {
    title: `${t(puzzle.day ? "puzzle-of-the-day" : "puzzle-number", { number: puzzle.number })} · ${difficulty}`,
    task: t("puzzle-task"),
    roster: positionRoster(puzzle.position),
    attempt: (move) =>
      withRetries(() => request("POST", path("/tries"), { body: { move } }), TRIES),
    outlook: () => request("GET", path("/outlook"), { seconds: SECONDS_ALLOWED }),
    ending,
  });
}

/** @param {Puzzle} puzzle */
function ending(puzzle) {
  const { position, day, outcome, tries, streak, another, solution } = puzzle;
  const isInStreak = day && outcome === "solved";
  const notes = [
    solution?.theme && t("puzzle-idea", { theme: say(solution.theme) }),
    isInStreak && t("streak-now", { count: streak }),
  ];
  return {
    headline:
      outcome === "solved" ? t("puzzle-solved", { count: tries.length }) : t("retry-answer"),
    note: notes.filter(Boolean).join(" "),
    buttons: [
      button(t("share"), () => share(puzzle)),
      another
        ? button(t("puzzle-another"), puzzleAddress(position.game, another), { primary: true })
        : button(t("puzzles"), "#/puzzles", { primary: true }),
    ],
  };
}

/** Neither the move nor the idea is in it. @param {Puzzle} puzzle */
async function share({ position: { game }, number, day, outcome, tries, streak }) {
  const body = { fragment: puzzleAddress(game, number).slice(1) };
  const { url } = await request("POST", "links", { body });
  const lines = [
    t("puzzle-share-title", { game: t(`${game}-name`), number }),
    t(outcome === "solved" ? "puzzle-solved" : "puzzle-share-beaten", { count: tries.length }),
    day && outcome === "solved" && t("streak-now", { count: streak }),
    url,
  ];
  const text = lines.filter(Boolean).join("\n");
  const shown = { readonly: true, rows: 5, "aria-label": t("puzzle-share") };
  const field = h("textarea", shown, text);
  openSheet(
    t("puzzle-share"),
    field,
    h("p", { class: "help" }, t("puzzle-share-help")),
    div(
      "buttons",
      button(t("puzzle-copy"), () => copyFrom(field, t("puzzle-copied")), { primary: true }),
      shareButton({ text }),
    ),
  );
}
