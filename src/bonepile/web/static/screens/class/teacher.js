/** The teacher's page. It has no pupil's sums on it, since it is often on the projector. */

/** @import {Tournament} from "../../connection/tournament.js" */
import { forgetTournament } from "../../connection/tournament.js";
import { isRefusal } from "../../lib/api.js";
import { button } from "../../lib/controls.js";
import { arrange, div, go, h, refill, sleep } from "../../lib/dom.js";
import { focusHeading, isFocusLost } from "../../lib/focus.js";
import { icon } from "../../lib/icons.js";
import { confirmed, openSheet } from "../../lib/sheet.js";
import { loadStyles } from "../../lib/styles.js";
import { listed, t } from "../../lib/words.js";
import { sharedLinkCard } from "../../parts/invitation.js";
import { page } from "../../parts/page.js";
import { countdown } from "../tournament/countdown.js";
import { poster } from "../tournament/poster.js";
import { following, Keyed } from "./following.js";
import { headline, lateIn, presentIn, pupilsOf, tableOf } from "./roll.js";
import { classSettings } from "./settings.js";
import { Tables } from "./tables.js";

const TRIES_TO_FINISH = 8;

/** @param {Tournament} lesson */
export async function open(lesson) {
  const joining = await poster(`/class/${lesson.id}`, lesson.state.code);
  const [status, action, requests] = [h("h2", {}), div("buttons"), div("requests")];
  const [advice, others] = [h("p", { class: "class-advice" }), h("ul", { class: "names" })];
  const [time, settings, chips] = [countdown(lesson), classSettings(lesson), new Keyed()];
  const tables = new Tables(lesson, draw);
  const ending = div("menu");
  requests.setAttribute("aria-live", "polite");
  const lead = h("header", {}, status, time.element, action);
  const room = div("room stack", lead, advice, requests, tables.element, others);
  const side = div("side stack", settings.element, div("menu", tools(lesson)), ending);
  const layout = div("class-teacher", joining, room, side);

  /** @param {import("../../connection/tournament-types.js").Entrant} pupil */
  function chip({ entrant, name, status }) {
    const onclick = () => tables.open(entrant);
    const item = chips.get(entrant, () => h("li", {}, h("button", { type: "button", onclick })));
    refill(/** @type {HTMLElement} */ (item.firstChild), [name, status], () => [
      name,
      status !== "playing" && h("small", {}, ` ${t("class-left-out")}`),
    ]);
    return item;
  }

  function draw() {
    const { state, round, hosting } = lesson;
    const hadFocus = layout.contains(document.activeElement);
    const isFinished = state.status === "finished";
    layout.dataset.status = state.status;
    joining.hidden = isFinished;
    status.textContent = headline(lesson);
    advice.textContent = adviceFor(lesson, tables.needingHelp);
    const canPair = presentIn(lesson).length > 1;
    refill(action, [state.status, round?.id, canPair], () => mainAction(lesson, canPair));
    const late = lateIn(lesson).map(({ name }) => name);
    refill(requests, [hosting?.claims, late], () => [
      ...(hosting?.claims ?? []).map((claim) => claimRequest(lesson, claim)),
      late.length > 0 && lateRequest(lesson, late),
    ]);
    refill(ending, [isFinished, !!round], () => endings(lesson));
    const unseated = pupilsOf(lesson).filter(
      ({ entrant, status }) => isFinished || status !== "playing" || !tableOf(lesson, entrant),
    );
    arrange(others, unseated.map(chip));
    for (const part of [time, settings]) part.update();
    tables.draw();
    if (hadFocus && isFocusLost()) focusHeading();
  }

  return following(lesson, page(t("class-title"), layout), draw, () => {
    time.close();
    tables.close();
  });
}

/** @param {Tournament} lesson @param {(string | null)[]} needingHelp */
function adviceFor(lesson, needingHelp) {
  const { status } = lesson.state;
  if (needingHelp.length) return t("class-advice-help", { names: listed(needingHelp) });
  const isTooFew = ["joining", "between"].includes(status) && presentIn(lesson).length < 2;
  return t(isTooFew ? "class-advice-too-few" : `class-advice-${status}`);
}

/** @param {Tournament} lesson @param {boolean} canPair */
function mainAction(lesson, canPair) {
  const { status } = lesson.state;
  const number = lesson.round?.number ?? 0;
  if (status === "playing") return button(t("class-end-round"), () => endRound(lesson, number));
  if (status === "finished")
    return button(t("class-report"), `#/class/${lesson.id}/report`, { primary: true });
  const pair = () => lesson.ask("POST", "/rounds", { number: number + 1 });
  const label = t(number ? "class-next-round" : "class-start");
  return canPair && button(label, pair, { primary: true, icon: "play" });
}

/** As if the bell had rung so long ago that the last moment is now. @param {Tournament} lesson @param {number} number */
const stopRound = (lesson, number) =>
  lesson.ask("PUT", `/rounds/${number}/bell`, { seconds: -(lesson.state.overtime ?? 0) });

/** @param {Tournament} lesson @param {number} number */
async function endRound(lesson, number) {
  if (await confirmed(t("class-end-round-ask"), t("class-end-round-help"), t("class-end-round")))
    await stopRound(lesson, number);
}

/** @param {Tournament} lesson @param {import("../../connection/tournament-types.js").Claim} claim */
function claimRequest(lesson, { number, entrant }) {
  const name = lesson.state.entrants.find((each) => each.entrant === entrant)?.name ?? "";
  const answer = (/** @type {string} */ method) => () => lesson.ask(method, `/claims/${number}`);
  return div(
    "request",
    h("p", {}, t("class-claim", { name, number })),
    button(t("class-claim-no"), answer("DELETE")),
    button(t("class-claim-yes"), answer("PUT"), { primary: true }),
  );
}

/** @param {Tournament} lesson @param {string[]} names */
function lateRequest(lesson, names) {
  const seat = () => lesson.ask("POST", `/rounds/${lesson.round?.number}/tables`);
  return div(
    "request",
    h("p", {}, t("class-late", { names: listed(names), count: names.length })),
    button(t("class-late-seat"), seat, { primary: true }),
  );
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

/** @param {Tournament} lesson */
function endings(lesson) {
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
