/** One hand: ending the one in play, correcting an earlier one, or adding a forgotten one. */

/** @import {Play} from "../../games/pad-types.js" */
/** @import {Keeper} from "./keeper.js" */
/** @import {Entry} from "./tally.js" */
import { button, iconButton, link } from "../../lib/controls.js";
import { div, fill, h } from "../../lib/dom.js";
import { toast } from "../../lib/notices.js";
import { confirmed } from "../../lib/sheet.js";
import { t } from "../../lib/words.js";
import { bar, frame, leaveFor, pathOf, storageWarning, switchTo } from "./frame.js";
import { HandForm } from "./hand-form.js";
import { announceScores } from "./match.js";
import { playList } from "./plays.js";
import { blankEntry, isBlank } from "./store.js";

/** @param {Keeper} keeper @param {number} at @param {string} [part] `plays`, or `before` for a forgotten hand. */
export function handView(keeper, at, part) {
  const { rules, tally } = keeper;
  const number = at + 1;
  const isForgotten = part === "before";
  const isInPlay = at === keeper.last && !isForgotten;
  const unsavedKey = isForgotten ? "forgotten" : "draft";
  const hand = tally.rows[at]?.hand ?? (tally.next?.number === number ? tally.next : null);
  const leave = () => leaveFor(pathOf(keeper.pad));
  const stored = () => keeper.pad.hands[at];
  function entry() {
    const { plays, answers } = stored()[unsavedKey] ?? (isForgotten ? blankEntry() : stored());
    return { plays, answers };
  }

  /** @param {boolean} isDone */
  function finish(isDone) {
    if (!isDone) return;
    element.inert = true; // going back takes a moment, in which a second Enter would save again
    announceScores(keeper);
    leave();
  }

  async function remove() {
    const isSure = await confirmed(
      t("pad-remove-question", { number }),
      t("pad-remove-help"),
      t("pad-remove"),
    );
    // Another tab may have changed the pad while the question stood.
    if (isSure && element.isConnected)
      finish(keeper.step("removal", at, isInPlay ? [blankEntry()] : []));
  }

  const removal = iconButton("delete", t("pad-remove-hand", { number }), remove);
  const title = t(isForgotten ? "pad-forgotten-hand" : "hand", { number });
  const header = bar(title, pathOf(keeper.pad), !isForgotten && removal);
  /** @type {HTMLElement} */
  let element;
  if (!hand) {
    const why = h(
      "p",
      {},
      t(tally.next ? "pad-waits-help" : "pad-after-the-end-help", {
        number: tally.rows.length + 1,
      }),
    );
    const dropping = !!stored()[unsavedKey] && link(t("pad-discard"), discard);
    element = frame(
      header,
      [why, dropping],
      div("pad-dock", button(t("pad-back"), leave, { primary: true })),
    );
    return element;
  }

  /** Any but the hand in play counts only once it is saved. @param {Partial<Entry>} changes */
  function amend(changes) {
    keeper.note(at, isInPlay ? changes : { [unsavedKey]: { ...entry(), ...changes } });
    updateNotes();
  }

  /** @param {Play[]} plays */
  function changePlays(plays) {
    if (!isInPlay) amend({ plays });
    else if (keeper.setPlays(plays) && at !== keeper.last) return finish(true);
    showPlays();
    form.update();
  }

  function save() {
    const { forgotten, ...following } = stored();
    const saved = { ...entry(), forgotten };
    if (isInPlay) return finish(keeper.step("hand", at, [saved, blankEntry()]));
    if (!stored()[unsavedKey]) return leave();
    const wasOver = !keeper.tally.next;
    const isDone = isForgotten
      ? keeper.step("insertion", at, [entry(), following])
      : keeper.step("correction", at, [saved]);
    finish(isDone);
    const { next, fault } = keeper.tally;
    if (isDone && wasOver && next && !fault) toast(t("pad-reopened"));
  }

  /** For a hand that was ended by a wrong entry. */
  function playOn() {
    finish(keeper.step("correction", at, [{ plays: entry().plays, answers: {} }]));
  }

  function discard() {
    if (keeper.note(at, { [unsavedKey]: undefined })) leave();
  }

  function showPlays() {
    const { plays } = entry();
    const list = hand && playList(rules, hand, plays, changePlays);
    playsPart.hidden = !list || (isInPlay && !plays.length);
    fill(summary, t("pad-plays", { count: plays.length }));
    fill(listed, list);
    updateNotes();
  }

  function updateNotes() {
    fill(warning, storageWarning(keeper.pad));
    unsaved.hidden = !stored()[unsavedKey];
    removal.hidden = isInPlay && isBlank(entry());
    // With nothing scored in it yet, the hand in play can itself be the forgotten one.
    insertion.hidden = isForgotten || (isInPlay && !entry().plays.length);
    typedInstead.hidden =
      !rules.panel || !entry().plays.length || !!(hand && rules.played(hand, entry().plays).ending);
    const isLatest = !isForgotten && at === keeper.last - 1 && isBlank(keeper.pad.hands[at + 1]);
    playingOn.hidden = typedInstead.hidden || !isLatest;
  }

  const form = new HandForm(rules, hand, { entry, answer: (answers) => amend({ answers }), save });
  const [summary, listed] = [h("summary"), h("div")];
  const playsPart = h("details", { open: !form.scored.questions.length }, summary, listed);
  const warning = h("p", { class: "problem", role: "alert" });
  const unsaved = h("p", { class: "help" }, t("pad-unsaved"), " ", link(t("pad-discard"), discard));
  const typedInstead = h("p", { class: "help" }, t("pad-typed-instead"));
  const playingOn = button(t("pad-play-on"), playOn);
  const insertion = button(
    t("pad-add-hand"),
    () => switchTo(pathOf(keeper.pad, `hand/${number}/before`)),
    { icon: "plus" },
  );
  const place =
    isForgotten && h("p", { class: "help" }, t("pad-forgotten-help", { number, next: number + 1 }));
  // The plays of the hand in play count as they are changed, so there is nothing to save.
  element =
    isInPlay && (part === "plays" || form.scored.played.ending)
      ? frame(
          header,
          [warning, listed, insertion],
          div("pad-dock", button(t("pad-done"), leave, { primary: true })),
        )
      : frame(
          header,
          [warning, place, playsPart, playingOn, typedInstead, form.body, unsaved, insertion],
          form.dock,
        );
  element.dataset.set = hand.options.set;
  showPlays();
  form.begin();
  return element;
}
