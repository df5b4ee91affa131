/** What the pad's views share: their layout, and the way between them. */

/** @import {Child} from "../../lib/dom.js" */
/** @import {Pad} from "./store.js" */
import { iconButton } from "../../lib/controls.js";
import { div, go, h } from "../../lib/dom.js";
import { t } from "../../lib/words.js";
import { isSaved } from "./store.js";

/** @param {Pick<Pad, "id">} pad @param {string} [view] */
export const pathOf = ({ id }, view) => `/pad/${id}${view ? `/${view}` : ""}`;

/** Marks the history's step, so that leaving the view goes back and does not pile steps up. @param {string} path */
export function goInto(path) {
  const from = location.hash.slice(1);
  go(path);
  history.replaceState({ padFrom: from }, "");
}

/** For a view that is left the same way as the one whose place it takes. @param {string} path */
export function switchTo(path) {
  const { state } = history;
  location.replace(`#${path}`);
  history.replaceState(state, "");
}

/** @param {string} path */
export function leaveFor(path) {
  if (history.state?.padFrom === path) history.back();
  else location.replace(`#${path}`);
}

/** @param {string} title @param {string | null} parent The pad's view to go back to, if any. @param {...Child} tools */
export function bar(title, parent, ...tools) {
  const back = parent
    ? iconButton("back", t("pad-back"), () => leaveFor(parent))
    : iconButton("back", t("home"), "#/");
  return h("header", { class: "bar" }, back, h("h1", { tabindex: -1 }, title), tools);
}

/** The body scrolls, and the dock stays under the thumb. @param {HTMLElement} header @param {Child[]} body @param {HTMLElement} dock */
export const frame = (header, body, dock) =>
  div("page pad docked", header, div("pad-body", body), dock);

/** @param {Pad} pad */
export const storageWarning = ({ id }) => (isSaved(id) ? null : t("pad-not-saved"));

/** @param {string[]} lines */
export const arithmetic = (lines) => lines.map((line) => h("p", {}, line));
