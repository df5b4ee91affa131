/** A modal sheet: it rises from the bottom of a phone, and is centred on larger screens. */

/** @import {Child} from "./dom.js" */
import { button, iconButton } from "./controls.js";
import { div, fill, h, scrolling } from "./dom.js";
import { noteFocus } from "./focus.js";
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
  const close = iconButton("close", t("close"), () => sheet.close());
  const header = h("header", {}, h("h2", {}, title), close);
  fill(sheet, header, scrolling("sheet-body", title, content.flat()));
}

export function closeSheets() {
  for (const sheet of document.querySelectorAll("dialog")) sheet.close();
}

/** @param {string} question @param {string | Node[]} detail @param {string} yes @returns {Promise<boolean>} */
export function confirmed(question, detail, yes) {
  const answers = [
    button(t("cancel"), () => sheet.close()),
    button(yes, () => sheet.close("yes"), { primary: true }),
  ];
  const told = typeof detail === "string" ? h("p", {}, detail) : detail;
  const sheet = openSheet(question, told, div("buttons", answers));
  return new Promise((done) => sheet.addEventListener("close", () => done(!!sheet.returnValue)));
}
