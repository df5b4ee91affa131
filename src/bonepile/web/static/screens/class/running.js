/** The teacher's buttons that start and end a round, and finish or erase the lesson. */

/** @import {Tournament} from "../../connection/tournament.js" */
import { forgetTournament } from "../../connection/tournament.js";
import { isRefusal } from "../../lib/api.js";
import { button } from "../../lib/controls.js";
import { go, sleep } from "../../lib/dom.js";
import { confirmed } from "../../lib/sheet.js";
import { t } from "../../lib/words.js";

const TRIES_TO_FINISH = 8;

/** @param {Tournament} lesson @param {boolean} canPair */
export function mainAction(lesson, canPair) {
  const { status } = lesson.state;
  const number = lesson.round?.number ?? 0;
  if (status === "playing") return button(t("class-end-round"), () => endRound(lesson, number));
  if (status === "finished")
    return button(t("class-report"), `#/class/${lesson.id}/report`, { primary: true });
  const pair = () => lesson.ask("POST", "/rounds", { number: number + 1 });
  const label = t(number ? "class-next-round" : "class-start");
  return canPair && button(label, pair, { primary: true, icon: "play" });
}

/**
 * As if the bell had rung so long ago that the last moment is now. The round may have ended by
 * itself while the teacher was being asked.
 * @param {Tournament} lesson @param {number} number
 */
async function stopRound(lesson, number) {
  const { rounds, overtime } = lesson.state;
  if (!rounds[number - 1].finished)
    await lesson.ask("PUT", `/rounds/${number}/bell`, { seconds: -(overtime ?? 0) });
}

/** @param {Tournament} lesson @param {number} number */
async function endRound(lesson, number) {
  if (await confirmed(t("class-end-round-ask"), t("class-end-round-help"), t("class-end-round")))
    await stopRound(lesson, number);
}

/** @param {Tournament} lesson */
export function endings(lesson) {
  const reopen = () => lesson.ask("PATCH", "", { finished: false });
  return [
    lesson.state.status === "finished"
      ? button(t("class-reopen"), reopen, { icon: "again" })
      : lesson.round && button(t("class-finish"), () => finish(lesson), { icon: "done" }),
    button(t("class-erase"), () => erase(lesson), { icon: "delete" }),
  ];
}

/** @param {Tournament} lesson */
async function finish(lesson) {
  if (lesson.state.status === "playing") {
    if (!(await confirmed(t("class-finish-ask"), t("class-end-round-help"), t("class-finish"))))
      return;
    await stopRound(lesson, lesson.round?.number ?? 0);
  }
  // The tables stop a moment after the bell has been answered.
  for (let tried = 1; ; tried += 1) {
    try {
      return await lesson.ask("PATCH", "", { finished: true });
    } catch (error) {
      if (!isRefusal(error, "round_unfinished") || tried === TRIES_TO_FINISH) throw error;
      await sleep(250 * tried);
    }
  }
}

/** @param {Tournament} lesson */
async function erase(lesson) {
  if (!(await confirmed(t("class-erase-ask"), t("class-erase-help"), t("class-erase")))) return;
  await lesson.ask("DELETE", "");
  forgetTournament(lesson.id);
  go(`/class/${lesson.id}/erased`);
}
