/** The teacher's page. It has no pupil's sums on it, since it is often on the projector. */

/** @import {Tournament} from "../../connection/tournament.js" */
/** @import {Entrant} from "../../connection/tournament-types.js" */
import { button } from "../../lib/controls.js";
import { div, h, refill } from "../../lib/dom.js";
import { focusHeading, isFocusLost } from "../../lib/focus.js";
import { icon } from "../../lib/icons.js";
import { confirmed, openSheet } from "../../lib/sheet.js";
import { loadStyles } from "../../lib/styles.js";
import { listed, t } from "../../lib/words.js";
import { sharedLinkCard } from "../../parts/invitation.js";
import { page } from "../../parts/page.js";
import { countdown } from "../tournament/countdown.js";
import { keptRows } from "../tournament/kept-rows.js";
import { poster } from "../tournament/poster.js";
import { following } from "./following.js";
import { pupilsRequests } from "./requests.js";
import { absenceOf, headline, presentIn, pupilsOf, tableOf } from "./roll.js";
import { endings, mainAction } from "./running.js";
import { classSettings } from "./settings.js";
import { Tables } from "./tables.js";

/** @param {Tournament} lesson */
export async function open(lesson) {
  const joining = await poster(`/class/${lesson.id}`, lesson.state.code);
  const [status, action] = [h("h2", {}), div("buttons")];
  const [advice, others] = [h("p", { class: "class-advice" }), h("ul", { class: "names" })];
  const [time, settings, requests] = [
    countdown(lesson),
    classSettings(lesson),
    pupilsRequests(lesson),
  ];
  const tables = new Tables(lesson, draw);
  const ending = div("menu");
  const lead = h("header", {}, status, time.element, action);
  const room = div("room stack", lead, advice, requests.element, tables.element, others);
  const side = div("side stack", settings.element, div("menu", tools(lesson)), ending);
  const layout = div("class-teacher", joining, room, side);

  const showOthers = keptRows(
    others,
    (/** @type {Entrant} */ { entrant }) => entrant,
    ({ entrant }) => nameButton(() => tables.open(entrant)),
  );

  function draw() {
    const { state, round } = lesson;
    const hadFocus = layout.contains(document.activeElement);
    const isFinished = state.status === "finished";
    layout.dataset.status = state.status;
    joining.hidden = isFinished;
    status.textContent = headline(lesson);
    advice.textContent = adviceFor(lesson, tables.needingHelp);
    const canPair = presentIn(lesson).length > 1;
    refill(action, [state.status, round?.id, canPair], () => mainAction(lesson, canPair));
    refill(ending, [isFinished, !!round], () => endings(lesson));
    const unseated = pupilsOf(lesson).filter(
      ({ entrant, status }) => isFinished || status !== "playing" || !tableOf(lesson, entrant),
    );
    showOthers(unseated);
    for (const part of [time, settings, requests]) part.update();
    tables.draw();
    if (hadFocus && isFocusLost()) focusHeading();
  }

  return following(lesson, page(t("class-title"), layout), draw, () => {
    time.close();
    tables.close();
  });
}

/** @param {() => void} onclick */
function nameButton(onclick) {
  const name = h("button", { type: "button", onclick });
  /** @param {Entrant} pupil */
  function update(pupil) {
    const absence = absenceOf(pupil);
    refill(name, [pupil.name, absence], () => [
      pupil.name,
      absence && h("small", {}, ` (${absence})`),
    ]);
  }
  return { element: h("li", {}, name), update };
}

/** @param {Tournament} lesson @param {(string | null)[]} needingHelp */
function adviceFor(lesson, needingHelp) {
  const { status } = lesson.state;
  if (needingHelp.length) return t("class-advice-help", { names: listed(needingHelp) });
  const isTooFew = ["joining", "between"].includes(status) && presentIn(lesson).length < 2;
  return t(isTooFew ? "class-advice-too-few" : `class-advice-${status}`);
}

/** @param {Tournament} lesson */
function tools(lesson) {
  const board = { class: "button", href: `#/class/${lesson.id}/board`, target: "_blank" };
  return [
    button(t("class-report"), `#/class/${lesson.id}/report`, { icon: "chart" }),
    h("a", board, icon("friends"), t("class-open-board")),
    button(t("class-other-device"), () => handOver(lesson), { icon: "device" }),
  ];
}

/** Whoever scans it is the teacher, so it takes a second tap to show it. @param {Tournament} lesson */
async function handOver(lesson) {
  const title = t("class-other-device");
  if (!(await confirmed(title, t("class-other-device-help"), t("class-other-device-yes")))) return;
  const link = sharedLinkCard(`/class/${lesson.id}/key/${lesson.hostToken}`);
  const [card] = await Promise.all([link, loadStyles(["lobby"])]);
  openSheet(title, card);
}
