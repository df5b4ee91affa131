/** What every screen of a class does: it follows the class, and forgets it once it is erased. */

/** @import {Tournament} from "../../connection/tournament.js" */
/** @import {Screen} from "../../types.js" */
import { button } from "../../lib/controls.js";
import { div, fill, h } from "../../lib/dom.js";
import { focusHeading } from "../../lib/focus.js";
import { clearSpeech, clearToasts } from "../../lib/notices.js";
import { closeSheets } from "../../lib/sheet.js";
import { t } from "../../lib/words.js";
import { page } from "../../parts/page.js";

/**
 * @param {Tournament} lesson @param {HTMLElement} content
 * @param {() => void} change @param {() => void} [stop] Ends the screen's own timers.
 * @returns {Screen}
 */
export function following(lesson, content, change, stop = () => {}) {
  const offline = h("p", { class: "problem", role: "status" });
  const element = div("class", offline, content);
  const close = () => {
    lesson.close();
    stop();
  };
  lesson.listen({
    change,
    link(status) {
      offline.textContent = status === "lost" ? t("class-offline") : "";
      if (status !== "gone") return;
      close();
      fill(element, missingPage("erased"));
      focusHeading();
    },
  });
  return { element, close };
}

/**
 * Names may linger in a sheet, a toast, or what was said to a screen reader.
 * @param {"erased" | "unknown"} why
 */
export function missingPage(why) {
  closeSheets();
  clearToasts();
  clearSpeech();
  return page(
    t(`class-${why}-title`),
    h("p", {}, t(`class-${why}`)),
    button(t("join-with-code"), "#/join", { primary: true }),
    button(t("class-start-another"), "#/clubs"),
  );
}
