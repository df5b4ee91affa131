/** A modal sheet: it rises from the bottom of a phone, and is centred on larger screens. */

/** @import {Child} from "./dom.js" */
import { button } from "./controls.js";
import { fill, h } from "./dom.js";
import { noteFocus } from "./focus.js";
import { iconButton } from "./icons.js";
import { t } from "./words.js";

/** @param {string} title @param {...(Child | Child[])} content */
export function openSheet(title, ...content) {
  const restoreFocus = noteFocus();
  /** @type {HTMLDialogElement} */
  const sheet = h("dialog", {
    class: "sheet",
    onclose() {
      sheet.remove();
      restoreFocus();
    },
    onclick: (/** @type {Event} */ event) => event.target === sheet && sheet.close(),
  });
  fillSheet(sheet, title, ...content);
  document.body.append(sheet);
  sheet.showModal();
  return sheet;
}

/** @param {HTMLDialogElement} sheet @param {string} title @param {...(Child | Child[])} content */
export function fillSheet(sheet, title, ...content) {
  sheet.setAttribute("aria-label", title);
  fill(
    sheet,
    h(
      "header",
      {},
      h("h2", {}, title),
      iconButton("close", t("close"), () => sheet.close()),
    ),
    h("div", { class: "sheet-body", tabindex: 0, role: "group", "aria-label": title }, ...content),
  );
}

export function closeSheets() {
  for (const sheet of document.querySelectorAll("dialog")) sheet.close();
}

/** @param {string} question @param {string} detail @param {string} yes @returns {Promise<boolean>} */
export function confirmed(question, detail, yes) {
  const sheet = openSheet(
    question,
    h("p", {}, detail),
    h(
      "div",
      { class: "buttons" },
      button(t("cancel"), () => sheet.close()),
      button(yes, () => sheet.close("yes"), { primary: true }),
    ),
  );
  return new Promise((done) => sheet.addEventListener("close", () => done(!!sheet.returnValue)));
}
