/** One hand: ending the one in play, or correcting an earlier one. */

/** @import {Play} from "../../games/pad-types.js" */
/** @import {Keeper} from "./keeper.js" */
/** @import {Entry} from "./tally.js" */
import { button, iconButton, link } from "../../lib/controls.js";
import { div, fill, h } from "../../lib/dom.js";
import { toast } from "../../lib/notices.js";
import { confirmed } from "../../lib/sheet.js";
import { t } from "../../lib/words.js";
import { bar, frame, leaveFor, pathOf, storageWarning } from "./frame.js";
import { HandForm } from "./hand-form.js";
import { announceScores } from "./match.js";
import { playList } from "./plays.js";
import { blankEntry } from "./store.js";

/** @param {Keeper} keeper @param {number} at @param {boolean} showsPlays */
export function handView(keeper, at, showsPlays) {
  const { rules, tally } = keeper;
  const number = at + 1;
  const isInPlay = at === keeper.last;
  const hand = tally.rows[at]?.hand ?? (tally.next?.number === number ? tally.next : null);
  const leave = () => leaveFor(pathOf(keeper.pad));
  const stored = () => keeper.pad.hands[at];
  const entry = () => stored().draft ?? { plays: stored().plays, answers: stored().answers };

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
  const header = bar(t("hand", { number }), pathOf(keeper.pad), removal);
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
    element = frame(
      header,
      [why],
      div("pad-dock", button(t("pad-back"), leave, { primary: true })),
    );
    return element;
  }

  /** A correction counts only once it is saved. @param {Partial<Entry>} changes */
  function amend(changes) {
    keeper.note(at, isInPlay ? changes : { draft: { ...entry(), ...changes } });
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
    if (isInPlay) return finish(keeper.step("hand", at, [entry(), blankEntry()]));
    if (!stored().draft) return leave();
    const wasOver = !keeper.tally.next;
    const isDone = keeper.step("correction", at, [entry()]);
    finish(isDone);
    const { next, fault } = keeper.tally;
    if (isDone && wasOver && next && !fault) toast(t("pad-reopened"));
  }

  function discard() {
    if (keeper.note(at, { draft: undefined })) leave();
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
    unsaved.hidden = !stored().draft;
    typedInstead.hidden =
      !rules.panel || !entry().plays.length || !!(hand && rules.played(hand, entry().plays).ending);
  }

  const form = new HandForm(rules, hand, { entry, answer: (answers) => amend({ answers }), save });
  const [summary, listed] = [h("summary"), h("div")];
  const playsPart = h("details", { open: !form.scored.questions.length }, summary, listed);
  const warning = h("p", { class: "problem", role: "alert" });
  const unsaved = h("p", { class: "help" }, t("pad-unsaved"), " ", link(t("pad-discard"), discard));
  const typedInstead = h("p", { class: "help" }, t("pad-typed-instead"));
  // The plays of the hand in play count as they are changed, so there is nothing to save.
  element =
    isInPlay && (showsPlays || form.scored.played.ending)
      ? frame(
          header,
          [warning, listed],
          div("pad-dock", button(t("pad-done"), leave, { primary: true })),
        )
      : frame(header, [warning, playsPart, typedInstead, form.body, unsaved], form.dock);
  element.dataset.set = hand.options.set;
  showPlays();
  form.begin();
  return element;
}
