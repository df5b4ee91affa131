/** Whose tiles a device may show. Where people share it, nobody's until their owner asks. */

/** @import {Frame, Roster, State} from "../types.js" */
import { button } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { clearSpeech, clearToasts } from "../lib/notices.js";
import { t } from "../lib/words.js";
import { isPaired } from "../parts/roster.js";

export class SharedDevice {
  /** The seat at the bottom of the screen. @type {number | null} */
  #near = null;
  #open = false;
  #roster;

  /** @param {Roster} roster */
  constructor(roster) {
    this.#roster = roster;
  }

  get showsHand() {
    return this.#open || !this.#roster.shared;
  }

  /** @param {Frame} frame */
  viewer(frame) {
    return frame.find(({ seat }) => seat === this.#near) ?? frame[0];
  }

  close() {
    if (!this.#roster.shared || !this.#open) return;
    this.#open = false;
    clearToasts(); // a refusal names a tile
    clearSpeech(); // and so do a hint and a train that was taken back
  }

  /** The hand-over screen. @param {State} mover @param {() => void} opened */
  handOverTo({ seat, scores, counts }, opened) {
    this.#near = seat ?? 0;
    const [name, score, count] = [this.#roster.names, scores, counts].map((all) => all[seat ?? 0]);
    const open = () => {
      this.#open = true;
      opened();
    };
    return [
      h("h2", {}, t("hand-over", { name })),
      h(
        "p",
        {},
        !isPaired(this.#roster) && `${score} ${t("points", { count: score })} · `,
        t("count-tiles", { count }),
      ),
      h("p", { class: "help" }, t("hand-over-help")),
      button(t("hand-over-show", { name }), open, { primary: true }),
    ];
  }
}
