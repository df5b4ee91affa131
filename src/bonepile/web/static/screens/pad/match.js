/** The pad's main view: the scores above, and under the thumb what is entered next. */

/** @import {Controls} from "../../games/pad-types.js" */
/** @import {Hand} from "./answers.js" */
/** @import {Keeper} from "./keeper.js" */
import { answerName } from "../../games/option-words.js";
import { button, iconButton, link } from "../../lib/controls.js";
import { div, fill, h } from "../../lib/dom.js";
import { focusHeading, isFocusLost } from "../../lib/focus.js";
import { announce, toast } from "../../lib/notices.js";
import { openSheet } from "../../lib/sheet.js";
import { t } from "../../lib/words.js";
import { openSettings } from "../../parts/preferences.js";
import { arithmetic, bar, frame, goInto, pathOf, storageWarning } from "./frame.js";
import { playPanel } from "./plays.js";
import { reportPart } from "./report.js";
import { leadText, scoreLine, scoreTable, status, totals, verdict } from "./scores.js";
import { newPad } from "./store.js";

const RECENT_PLAYS = 3;

/** @param {Keeper} keeper */
export function announceScores({ pad, tally: { scores, next, winners } }) {
  announce(`${scoreLine(pad, scores)}. ${next ? leadText(next) : verdict(pad, winners)}.`);
}

/** @param {Keeper} keeper @param {AbortSignal} signal */
export function matchView(keeper, signal) {
  const { rules } = keeper;
  const [warning, scores, dock] = [
    h("p", { class: "problem", role: "alert" }),
    div("stack"),
    div("pad-dock"),
  ];
  const undoButton = iconButton("undo", t("pad-undo"), undo);
  const report = keeper.pad.table && reportPart(keeper, keeper.pad.table, signal);
  const visit = (/** @type {string} */ view) => () => goInto(pathOf(keeper.pad, view));

  function undo() {
    const step = keeper.undo();
    if (!step) return;
    update();
    toast(t(`pad-undone-${step.kind}`, { number: step.at + 1 }));
  }

  function playAgain() {
    const { game, options, chosen, names } = keeper.pad;
    location.replace(`#${pathOf(newPad({ game, options, chosen, names }))}`);
  }

  function showMenu() {
    /** @param {string} label @param {() => unknown} press @param {import("../../lib/icons.js").IconName} icon */
    const item = (label, press, icon) =>
      button(
        label,
        () => {
          sheet.close();
          return press();
        },
        { icon },
      );
    const own = () => [
      item(t("pad-names-and-rules"), visit("rules"), "rename"),
      item(t("pad-new"), visit("new"), "plus"),
    ];
    const items = [
      ...(report ? [item(t("pad-type-result"), report.typeResult, "numerals")] : own()),
      item(t("pad-all"), visit("all"), "open"),
      item(t("settings"), openSettings, "settings"),
    ];
    const sheet = openSheet(t("pad-title"), div("menu", items));
  }

  /** @returns {Controls} */
  function controls() {
    const entry = () => keeper.pad.hands[keeper.last];
    return {
      isLive: true,
      pending: entry().pending ?? {},
      keep(pending, isStep) {
        if (isStep) keeper.step("play", keeper.last, [{ ...entry(), pending }]);
        else keeper.note(keeper.last, { pending });
        updateEdges();
      },
      add(play) {
        const [hand, plays] = [keeper.tally.next, [...entry().plays, play]];
        if (!hand || !keeper.setPlays(plays)) return;
        const { told, ending } = rules.played(hand, plays);
        announce(told[told.length - 1]());
        if (ending) announceScores(keeper);
        update();
      },
    };
  }

  /** The plays of this hand so far, or else the arithmetic of the last. */
  function latest() {
    const { next, rows, fault } = keeper.tally;
    if (fault)
      return h(
        "p",
        { class: "problem" },
        t("pad-fault", { number: rows.length + 1, cause: fault }),
      );
    const { plays } = keeper.pad.hands[keeper.last];
    const row = rows.at(-1);
    /** @param {number} number @param {string[]} lines @param {string} view */
    const card = (number, lines, view) =>
      h(
        "section",
        { class: next?.number === number ? "pad-sums recent" : "pad-sums" },
        h(
          "header",
          {},
          h("h3", {}, next?.number === number ? t("pad-latest") : t("hand", { number })),
          link(t("pad-correct"), visit(view)),
        ),
        arithmetic(lines),
      );
    if (next && plays.length) {
      const recent = rules.played(next, plays).told.slice(-RECENT_PLAYS).reverse();
      return card(
        next.number,
        recent.map((tell) => tell()),
        `hand/${next.number}/plays`,
      );
    }
    return row && card(row.hand.number, row.settled.explain(), `hand/${row.hand.number}`);
  }

  /** Whoever left one with Back may believe that it counts. */
  function unsaved() {
    /** @param {string} key @param {number} number @param {string} view */
    const notice = (key, number, view) =>
      h("p", { class: "pad-unsaved" }, t(key, { number }), " ", link(t("pad-resume"), visit(view)));
    return keeper.pad.hands.flatMap(({ draft, forgotten }, at) => [
      forgotten && notice("pad-unsaved-hand", at + 1, `hand/${at + 1}/before`),
      draft && notice("pad-unsaved-correction", at + 1, `hand/${at + 1}`),
    ]);
  }

  /** @param {Hand} hand */
  function entering(hand) {
    const { plays, answers } = keeper.pad.hands[keeper.last];
    const ending = visit(`hand/${hand.number}`);
    const label = t(Object.keys(answers).length ? "pad-go-on" : "pad-end-hand", {
      number: hand.number,
    });
    const panel = playPanel(rules, hand, plays, controls());
    // A game's own panel ends its hands, and typing their points is only another way.
    return [
      panel,
      rules.panel ? link(t("pad-type-points"), ending) : button(label, ending, { primary: true }),
    ];
  }

  function actions() {
    const { next, fault } = keeper.tally;
    if (!next && report) return report.send;
    if (!next) {
      return div(
        "buttons",
        button(t("pad-new"), visit("new")),
        button(t("pad-again"), playAgain, { primary: true }),
      );
    }
    if (!fault) return entering(next);
    return button(t("pad-correct-hand", { number: next.number }), visit(`hand/${next.number}`), {
      primary: true,
    });
  }

  function updateEdges() {
    fill(warning, storageWarning(keeper.pad));
    undoButton.toggleAttribute("disabled", !keeper.pad.steps.length);
  }

  function update() {
    const dockButtons = () => [...dock.querySelectorAll("button")];
    const place = dockButtons().findIndex((each) => each.matches(":focus"));
    const hadFocus = element.contains(document.activeElement);
    fill(
      scores,
      totals(keeper),
      status(keeper),
      report?.element,
      unsaved(),
      latest(),
      scoreTable(keeper),
    );
    fill(dock, actions());
    report?.update();
    updateEdges();
    if (!hadFocus || !isFocusLost()) return;
    const successor = dockButtons()[place];
    successor?.focus({ preventScroll: true });
    if (isFocusLost()) focusHeading();
  }

  const { game, options } = keeper.pad;
  const title = [t(`${game}-name`), answerName(game, options)].filter(Boolean).join(" · ");
  const header = bar(title, null, undoButton, iconButton("menu", t("pad-menu"), showMenu));
  const element = frame(header, [warning, scores], dock);
  element.dataset.set = options.set;
  update();
  return element;
}
