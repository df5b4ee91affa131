/** The note of a guided hand. It has room of its own under the board, and so covers nothing. */

/** @import {Roster} from "../types.js" */
import { link } from "../lib/controls.js";
import { div, h, refill, setVars, unbroken } from "../lib/dom.js";
import { t } from "../lib/words.js";
import { letterOf } from "../parts/roster.js";

export class GuideNote {
  #text = div("words");
  element = h(
    "div",
    { class: "guide-note", role: "note", "aria-label": t("first-hand-note") },
    this.#text,
  );

  /**
   * @param {string} text @param {"note" | "narration"} kind
   * @param {() => void} [help] With it, the note offers to show the move.
   * @returns {boolean} Whether it says something new.
   */
  show(text, kind, help) {
    this.element.dataset.kind = kind;
    return refill(this.#text, [text, !!help], () =>
      h("p", {}, unbroken(text), " ", help && link(t("first-hand-help"), help)),
    );
  }

  /** @param {number} progress From 0 to 1. */
  showProgress(progress) {
    setVars(this.element, { progress });
  }
}

/** @param {HTMLElement} stage @param {string[]} parts Seats' letters and selectors. @param {Roster} roster */
export function pointAt(stage, parts, { names }) {
  const selectors = parts.map((part) => {
    const name = names.find((_, seat) => letterOf(seat) === part);
    return name ? `.seat[aria-label="${name}"]` : part;
  });
  const wanted = selectors.flatMap((selector) => [...stage.querySelectorAll(selector)]);
  for (const part of [...stage.querySelectorAll(".pointed-at"), ...wanted]) {
    part.classList.toggle("pointed-at", wanted.includes(part));
  }
}
