/** A game's guided first hand, and the real match that follows it. */

import { noteFirstHand } from "../games/first-hands.js";
import { loadGame } from "../games/index.js";
import { request } from "../lib/api.js";
import { loadStyles } from "../lib/styles.js";
import { loadWords } from "../lib/words.js";
import { GuidedHand } from "../table/guided-hand.js";
import { GuidedSteps } from "../table/guided-steps.js";
import { openTable } from "./open-table.js";
import { againstLevel, hasPlan, rememberPlan } from "./plans.js";
import { answeredPlan } from "./question.js";

const FIRST_LEVEL = "greedy";

/** @param {string} name */
export async function open(name) {
  await loadWords("first-hand"); // which tell of a game that has none
  const { steps: all } = await request("GET", `first-hands/${name}`);
  const [game] = await Promise.all([
    loadGame(name),
    loadWords(`${name}-first-hand`),
    loadStyles(["first-hand"]),
    import("../connection/session.js"), // a script that failed to load offline would need a reload
  ]);
  // The page's history keeps the place, so a reload and Back return to it, and a link starts anew.
  const steps = new GuidedSteps(all, history.state?.place);
  const hand = new GuidedHand(game, steps, {
    reached(place) {
      if (location.hash.endsWith(`/learn/${name}`)) history.replaceState({ place }, "");
      if (steps.step.ended) noteFirstHand(name, "done");
    },
    skip() {
      noteFirstHand(name, "skipped");
      return playForReal(name, !!steps.step.ended);
    },
    finish: () => playForReal(name, true),
  });
  return { element: hand.element, close: () => hand.close() };
}

/** @param {string} game @param {boolean} isBeginner */
async function playForReal(game, isBeginner) {
  const isFirstPlan = !hasPlan(game);
  const plan = await answeredPlan(game);
  if (!plan) return;
  const chosen = isBeginner ? againstLevel(plan, FIRST_LEVEL) : plan;
  // Play on the first page then goes on at that level, unless they have chosen one themselves.
  if (isBeginner && isFirstPlan) rememberPlan(chosen);
  await openTable(chosen);
}
