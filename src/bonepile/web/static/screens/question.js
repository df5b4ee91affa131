/** The question that a game may ask before its first match: `question` of `About`. */

/** @import {TablePlan} from "./plans.js" */
import { GAMES } from "../games/index.js";
import { valueName } from "../games/option-words.js";
import { button } from "../lib/controls.js";
import { div, h } from "../lib/dom.js";
import { openSheet } from "../lib/sheet.js";
import { t } from "../lib/words.js";
import {
  answerOf,
  houseRules,
  isUnanswered,
  playablePlan,
  rememberPlan,
  withAnswer,
} from "./plans.js";

/** @param {string} game */
export const questionOf = (game) => t(`${game}-question`);

/** @param {TablePlan} plan @param {(answer: string) => void} choose */
export function answerButtons(plan, choose) {
  const { game } = plan;
  const { option = "", answers = [] } = GAMES[game].question ?? {};
  const buttons = answers.map((answer) => {
    const name = h("b", {}, valueName(game, option, answer));
    const line = h("small", {}, t(`${game}-answer-${answer}`));
    const element = button([name, " ", line], () => choose(answer));
    if (answer === answerOf(plan)) element.setAttribute("aria-current", "true");
    return element;
  });
  const losesRules = !!answerOf(plan) && houseRules(plan).length > 0;
  const note = h("p", { class: "help" }, t(losesRules ? "question-resets" : "question-help"));
  return div("answers", buttons, note);
}

/** @param {TablePlan} plan @returns {Promise<string>} Empty if the player backs out. */
export function ask(plan) {
  const answers = answerButtons(plan, (answer) => sheet.close(answer));
  const sheet = openSheet(questionOf(plan.game), answers);
  return new Promise((done) => sheet.addEventListener("close", () => done(sheet.returnValue)));
}

/** The plan for playing here, its question asked if need be. Null if the player backs out. @param {string} game */
export async function answeredPlan(game) {
  const plan = await playablePlan(game);
  if (!isUnanswered(plan)) return plan;
  const answer = await ask(plan);
  if (!answer) return null;
  const answered = withAnswer(plan, answer);
  rememberPlan(answered);
  return answered;
}
