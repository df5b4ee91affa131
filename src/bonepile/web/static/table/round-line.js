/** The round, the table and the time left. The server's clock rules: this one only counts down. */

/** @import {Hosting, State} from "../types.js" */
import { h, span } from "../lib/dom.js";
import { announce, toast } from "../lib/notices.js";
import { playSound } from "../lib/sound.js";
import { t } from "../lib/words.js";
import { placeInRound } from "./round.js";

const HURRY = 60;

export class RoundLine {
  #place = span("");
  #last = h("b");
  #time = h("span", { role: "timer" });
  element = h("p", { class: "round-line" }, this.#place, this.#last, this.#time);
  /** @type {number | null} */
  #deadline = null;
  #wording = "hosted-time-left";
  /** @type {State | undefined} */
  #state;
  #ticks = setInterval(() => this.#tick(), 250);

  /** @param {State} state @param {Hosting} hosting */
  update(state, hosting) {
    const before = this.#state;
    if (state === before) return;
    const isLive = state.status === "waiting" || state.status === "playing";
    const last = isLive ? hosting.last_hand : null;
    const seconds = last ? hosting.stop_in : (hosting.bell_in ?? hosting.stop_in);
    this.#state = state;
    // Not `performance.now`, which stands still while a phone sleeps.
    this.#deadline = isLive && seconds !== null ? Date.now() + 1000 * seconds : null;
    this.#wording = last ? "hosted-stops-in" : "hosted-time-left";
    this.#place.textContent = placeInRound(hosting);
    this.#last.textContent = last ? t("hosted-last-hand") : "";
    this.#tick();
    if (before && last && !before.hosting?.last_hand) ring(last, !before.clock && state.clock);
    if (before?.hosting?.last_hand && isLive && !last) toast(t("hosted-more-time"));
  }

  close() {
    clearInterval(this.#ticks);
  }

  #tick() {
    this.#time.hidden = this.#deadline === null;
    if (this.#deadline === null) return;
    const left = Math.max(0, Math.ceil((this.#deadline - Date.now()) / 1000));
    const time = `${Math.floor(left / 60)}:${`${left % 60}`.padStart(2, "0")}`;
    const text = t(this.#wording, { time });
    if (text === this.#time.textContent) return;
    if (left === HURRY) announce(text);
    this.#time.textContent = text;
    this.#time.classList.toggle("hurry", left <= HURRY);
  }
}

/** @param {number} number @param {number | false | null} newClock */
function ring(number, newClock) {
  const clock = newClock ? ` ${t("hosted-bell-clock", { count: newClock })}` : "";
  toast(t("hosted-bell", { number }) + clock);
  playSound("chime");
}
