/** A game's question, as a part of a form. */

/** @import {FormPart} from "../types.js" */
/** @import {Draft} from "./draft.js" */
import { answerName } from "../games/option-words.js";
import { button } from "../lib/controls.js";
import { div, h } from "../lib/dom.js";
import { t } from "../lib/words.js";
import { answerOf, houseRules, isUnanswered } from "./plans.js";
import { answerButtons, ask, questionOf } from "./question.js";

/** Every answer until one is given, and then that one, which asks again. @param {Draft} draft @returns {FormPart} */
export function questionField(draft) {
  const { game } = draft.plan;
  const answers = answerButtons(draft.plan, (answer) => {
    draft.answer(answer);
    given.focus();
  });
  const [name, line] = [h("b"), h("small")];
  const given = button([name, " ", line], async () => {
    const answer = await ask(draft.plan);
    if (answer) draft.answer(answer);
  });
  const shown = div("answers given", given);
  const update = () => {
    const { plan } = draft;
    shown.hidden = isUnanswered(plan);
    answers.hidden = !shown.hidden;
    if (shown.hidden) return;
    name.textContent = answerName(game, plan.options);
    line.textContent = houseRules(plan).length
      ? t("setup-own-rules")
      : t(`${game}-answer-${answerOf(plan)}`);
  };
  return { element: div("stack", h("h2", {}, questionOf(game)), answers, shown), update };
}
