/** A game on the first page. */

/** @import {TablePlan} from "./plans.js" */
/** @import {GameRating} from "../parts/me.js" */
import { isFirstHandDue } from "../games/first-hands.js";
import { openGuide } from "../games/guide.js";
import { GAMES } from "../games/index.js";
import { withDefaultOptions } from "../games/option-defaults.js";
import { answerName } from "../games/option-words.js";
import { Refusal } from "../lib/api.js";
import { button, link } from "../lib/controls.js";
import { div, h, unseen } from "../lib/dom.js";
import { isOffline, isReachable } from "../lib/network.js";
import { t } from "../lib/words.js";
import { ratingText } from "../parts/me.js";
import { skipsFirstHand } from "./first-time.js";
import { openTable } from "./open-table.js";
import {
  describePlan,
  isUnanswered,
  optionsOf,
  rememberPlan,
  withAnswer,
  withOptions,
} from "./plans.js";
import { ask, questionOf } from "./question.js";

/**
 * @param {TablePlan} plan @param {boolean} isKnown Whether it was played or customised here.
 * @param {GameRating} [rated]
 */
export function gameCard(plan, isKnown, rated) {
  const { game } = plan;
  const name = t(`${game}-name`);
  const { length, otherLength } = lengthsOf(plan, isReady);
  const rating = rated && h("small", {}, unseen(t("home-rating")), " ", ratingText(rated));
  const play = button(h("span", {}, t("play"), length), start, { primary: true });
  play.setAttribute("aria-label", t("play-game", { game: name }));
  play.setAttribute("aria-describedby", `${game}-length ${game}-answer ${game}-plan`);
  const detail = h("p", { class: "plan", id: `${game}-plan` });
  const answer = link("", askAndRemember, { class: "link answer", id: `${game}-answer` });
  const explainRules = async () => openGuide(game, await withDefaultOptions(game, optionsOf(plan)));
  // The button stands for its whole row, which a thumb finds more easily.
  const onclick = () => play.click();
  const emblem = { class: "emblem touching", "aria-hidden": "true", onclick };
  const pitch = h("p", { class: "pitch" }, t(`${game}-pitch`));
  const element = h(
    "section",
    { class: "card", "data-game": game, "aria-label": name },
    h("div", emblem, GAMES[game].emblem()),
    h("div", { class: "about", onclick }, div("named", h("h2", {}, name), rating), pitch, detail),
    play,
    div(
      "links",
      answer,
      otherLength,
      link(t("customise"), `#/new/${game}`),
      link(t("how-to-play"), explainRules),
    ),
  );

  async function isReady() {
    if (isOffline && !(await isReachable(2))) throw new Refusal({ code: "offline" });
    return isKnown || !isFirstHandDue(game) || skipsFirstHand(game);
  }

  function update() {
    detail.textContent = describePlan(plan);
    answer.textContent = answerName(game, plan.options);
    answer.hidden = !answer.textContent;
    if (!answer.hidden) answer.title = questionOf(game);
  }

  async function askAndRemember() {
    const given = await ask(plan);
    if (!given) return;
    plan = withAnswer(plan, given);
    rememberPlan(plan);
    update();
  }

  async function start() {
    if (!(await isReady())) return;
    if (isUnanswered(plan)) await askAndRemember();
    if (!isUnanswered(plan)) await openTable(plan);
  }

  element.classList.toggle("known", isKnown);
  update();
  return element;
}

/**
 * For a game whose full match is long: how long Play's match is, and a button for the other kind.
 * That one is not remembered, so the two never change places unasked.
 * @param {TablePlan} plan @param {() => Promise<boolean>} isReady
 */
function lengthsOf(plan, isReady) {
  const { game, options } = plan;
  if (!GAMES[game].hands) return {};
  const { short, full } = GAMES[game].hands;
  const planned = options.hands ?? full(options);
  const count = planned > short ? short : full(options);
  const other = withOptions(plan, { ...optionsOf(plan), hands: count });
  const start = async () => (await isReady()) && openTable(other);
  const label = t(planned > short ? "play-short" : "play-full", { count });
  const otherLength = link(label, start, { class: "link other-length" });
  otherLength.setAttribute("aria-label", `${label}. ${t(`${game}-name`)}`);
  return {
    length: h("small", { id: `${game}-length` }, t("match-hands", { count: planned })),
    otherLength,
  };
}
