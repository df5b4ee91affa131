/** The frame of every screen that is not a table. */

/** @import {Child} from "../lib/dom.js" */
import { iconButton } from "../lib/controls.js";
import { div, h } from "../lib/dom.js";
import { t } from "../lib/words.js";

/** @param {string} title @param {...(Child | Child[])} content */
export function page(title, ...content) {
  const bar = h(
    "header",
    { class: "bar" },
    iconButton("back", t("home"), "#/"),
    h("h1", { tabindex: -1 }, title),
  );
  return div("page", bar, ...content);
}
