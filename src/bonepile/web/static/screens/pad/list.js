/** Every pad that this browser keeps. */

/** @import {Games} from "./setup.js" */
/** @import {Pad} from "./store.js" */
import { button, iconButton } from "../../lib/controls.js";
import { div, fill, h } from "../../lib/dom.js";
import { focusHeading } from "../../lib/focus.js";
import { confirmed } from "../../lib/sheet.js";
import { language, t } from "../../lib/words.js";
import { bar, pathOf } from "./frame.js";
import { forgetReport, reportOf } from "./outbox.js";
import { tableTitle } from "./report.js";
import { scoreLine, verdict } from "./scores.js";
import { allPads, deletePad, padIds, readPad } from "./store.js";
import { tally } from "./tally.js";

/** @param {Games} games @param {string} parent */
export function listView(games, parent) {
  const list = h("ul", { class: "pad-list answers" });

  /** @param {string} id @param {string} what @param {HTMLElement} content */
  function item(id, what, content) {
    async function remove() {
      const detail = [what, reportOf(id).waiting && t("pad-delete-unsent"), t("delete-help")];
      const lines = detail.flatMap((line) => (line ? h("p", {}, line) : []));
      if (!(await confirmed(t("pad-delete-question"), lines, t("delete")))) return;
      deletePad(id);
      forgetReport(id);
      update();
      focusHeading();
    }
    return h("li", {}, content, iconButton("delete", t("pad-delete", { what }), remove));
  }

  /** @param {Pad} pad */
  function padItem(pad) {
    const { scores, next, winners } = tally(games[pad.game].rules, pad);
    const when = new Date(pad.changed).toLocaleString(language, {
      dateStyle: "medium",
      timeStyle: "short",
    });
    const lines = [
      pad.table && tableTitle(pad.table),
      scoreLine(pad, scores),
      `${next ? t("hand", { number: next.number }) : verdict(pad, winners)} · ${when}`,
    ];
    const label = [
      h("b", {}, t(`${pad.game}-name`)),
      ...lines.map((line) => line && h("small", {}, line)),
    ];
    return item(pad.id, scoreLine(pad, scores), button(label, `#${pathOf(pad)}`));
  }

  function update() {
    const unreadable = padIds().filter((id) => !readPad(id));
    const items = [
      ...allPads().map(padItem),
      ...unreadable.map((id) =>
        item(id, t("pad-unreadable"), h("p", { class: "help" }, t("pad-unreadable"))),
      ),
    ];
    fill(list, items.length ? items : h("li", { class: "empty" }, t("pad-none")));
  }

  update();
  return div(
    "page pad",
    bar(t("pad-all"), parent),
    list,
    button(t("pad-new"), "#/pad/new", { icon: "plus" }),
  );
}
