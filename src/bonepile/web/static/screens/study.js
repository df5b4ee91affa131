/** Stepping through a finished match, with or without the coach's review. */

/** @import {HandStep, Screen} from "../types.js" */
import { openOutlook } from "../coach/outlook.js";
import { isError } from "../coach/review.js";
import { ReviewLayer } from "../coach/review-layer.js";
import { viewpointOf } from "../coach/viewpoint.js";
import { Session } from "../connection/session.js";
import { fairnessBadge } from "../fair/badge.js";
import { loadGame } from "../games/index.js";
import { explain, Refusal } from "../lib/api.js";
import { button, field, iconButton, link, select, toggle } from "../lib/controls.js";
import { div, fill, h } from "../lib/dom.js";
import { onShortcut } from "../lib/focus.js";
import { attempt, toast } from "../lib/notices.js";
import { openSheet } from "../lib/sheet.js";
import { t } from "../lib/words.js";
import { downloadRecord } from "../parts/download.js";
import { page } from "../parts/page.js";
import { handTitle, lookingBack } from "../table/position.js";
import { handResult } from "../table/result.js";
import { openScoreSheet } from "../table/score-sheet.js";
import { Stage } from "../table/stage.js";

/** @param {string} id @param {string} mode @returns {Promise<Screen>} */
export async function open(id, mode) {
  const session = await Session.open(id);
  const { state } = session;
  if (state.hosting?.sealed) {
    const back = button(t("hosted-to-table"), `#/t/${id}`, { primary: true });
    return { element: page(t("hosted-sealed-title"), h("p", {}, t("hosted-sealed")), back) };
  }
  const [game, hands] = await Promise.all([loadGame(state.game), session.hands()]);
  if (!hands.length) throw new Refusal({ code: "no_finished_hand", message: id });
  const viewpoint = viewpointOf(session);
  const { roster } = viewpoint;
  const stage = new Stage(game, () => {});
  /** What is on screen. @type {HandStep} */
  let moment = { hand: 1, step: 0 };
  /** The last that was asked for, whose hand may yet have to come. */
  let latest = moment;
  let hand = await session.hand(moment.hand, true);
  let near = viewpoint.seat;
  let allOpen = mode === "replay";

  const review =
    mode === "review"
      ? new ReviewLayer(session, game, roster, {
          visit,
          redraw: () => draw(),
          near: () => near,
          choose,
          showLines: (showing) => openOutlook(stage, showing),
        })
      : null;
  stage.element.classList.toggle("reviewing", !!review);
  const slider = h("input", {
    type: "range",
    min: 0,
    "aria-label": t("study-move"),
    oninput: () => visit({ hand: moment.hand, step: slider.valueAsNumber }),
  });
  const comment = h("div", { class: "comment", role: "status", tabindex: 0 });

  /** @param {HandStep} wanted A step past either end leads into the next hand or the last. */
  async function visit(wanted) {
    latest = wanted;
    const loaded = await session.hand(wanted.hand, true).catch((error) => toast(explain(error)));
    if (!loaded || latest !== wanted) return;
    const before = moment;
    hand = loaded;
    moment = { ...wanted, step: Math.min(wanted.step, hand.events.length) };
    const isNext = before.hand === moment.hand && before.step + 1 === moment.step;
    draw(isNext ? hand.events[before.step] : undefined);
  }

  /** @param {1 | -1} way */
  const stepBy = attempt(async (/** @type {number} */ way) => {
    const step = moment.step + way;
    if (step >= 0 && step <= hand.events.length) return visit({ ...moment, step });
    if (hands[moment.hand + way - 1])
      await visit({ hand: moment.hand + way, step: way > 0 ? 0 : Infinity });
  });

  /** @param {1 | -1} way */
  const handBy = async (/** @type {number} */ way) => {
    const number = moment.hand + (way < 0 && moment.step > 0 ? 0 : way);
    await visit(
      hands[number - 1] ? { hand: number, step: 0 } : { ...moment, step: way > 0 ? Infinity : 0 },
    );
  };

  /** @param {import("../types.js").GameEvent} [event] */
  function draw(event) {
    const { step } = moment;
    const decision = review?.decisionAt(moment);
    const atEnd = step === hand.events.length;
    const position = lookingBack(hand, state, roster, decision?.seat ?? near, step);
    const shown = {
      ...position,
      held: allOpen || atEnd ? position.held : undefined,
      suggested: decision?.best,
    };
    stage.title.textContent = handTitle(state, hand.number);
    const prompt = step
      ? game.narrate(hand.events, step - 1, { ...roster, shared: !allOpen })
      : t("study-dealt");
    const better =
      decision &&
      isError(decision) &&
      t("coach-best", { move: game.nameMove(decision.best, shown.table, roster) });
    stage.element.classList.toggle("suggesting", !!better);
    stage.show(shown, { prompt: better || prompt, actions: [] }, event);
    Object.assign(slider, { max: hand.events.length, value: step });
    slider.setAttribute("aria-valuetext", prompt);
    const showSum = () => openSheet(t("hand", hand), handResult(hand, game, roster));
    const sum = atEnd && hand.end && link(t("study-see-sum"), showSum);
    fill(comment, review?.comment(moment, position), sum);
    review?.mark(moment);
  }

  const scoreSheet = () => openScoreSheet(session, game, roster, { ...state, finished: Infinity });
  const players = select([...roster.names.entries()], near, choose);

  /** @param {number} seat */
  function choose(seat) {
    near = seat;
    players.selectedIndex = seat;
    viewpoint.keep(seat);
    review?.refresh();
    draw();
  }

  const openHands = toggle(allOpen, (on) => {
    allOpen = on;
    draw();
  });
  stage.setBar(
    iconButton("back", t("my-games"), "#/games"),
    review
      ? review.summaryButton
      : !!hands[0].end && iconButton("chart", t("review"), `#/t/${id}/review`),
    iconButton("score", t("score-sheet"), scoreSheet),
    iconButton("download", t("download"), () => downloadRecord(state)),
  );
  stage.setPanel(
    "study",
    review?.chart,
    comment,
    div(
      "stepper",
      review ? review.stepButton(-1) : iconButton("first", t("study-last-hand"), () => handBy(-1)),
      iconButton("back", t("study-back"), () => stepBy(-1)),
      slider,
      iconButton("next", t("study-forward"), () => stepBy(1)),
      review ? review.stepButton(1) : iconButton("last", t("study-next-hand"), () => handBy(1)),
    ),
    div(
      "switches",
      field(t(review ? "review-player" : "study-as"), players),
      field(t("study-open-all"), openHands),
    ),
    !review && state.status !== "imported" && state.status !== "playing" && fairnessBadge(session),
  );

  onShortcut(({ key, target }) => {
    if (target instanceof Element && target.matches("select, [type=range]")) return;
    if (key === "ArrowLeft" || key === "ArrowRight") stepBy(key === "ArrowLeft" ? -1 : 1);
  }, stage.signal);
  draw();
  return {
    element: stage.element,
    close() {
      stage.close();
      review?.close();
    },
  };
}
