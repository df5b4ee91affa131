/** Signs that must not wait for the table's pacing: the tab's title and the turn clock. */

/** @import {Frame} from "../types.js" */
import { toast } from "../lib/notices.js";
import { playSound } from "../lib/sound.js";
import { t } from "../lib/words.js";

const HURRY = 10;
/** Milliseconds by which the network can make our idea of the deadline late. */
const LEEWAY = 250;

export class TurnSignals {
  /** @type {number | null} */
  #deadline = null;
  #seconds = 0;
  #wasMyTurn = false;
  /** The computer may make many moves to finish a turn, and that is said once. */
  #toldOfTime = false;
  #version = 0;
  #ticks = setInterval(() => this.#tick(), 250);
  #clock;

  /** @param {HTMLElement} clock */
  constructor(clock) {
    this.#clock = clock;
    clock.setAttribute("role", "timer");
  }

  /** @param {Frame} frame */
  update(frame) {
    const { seconds_left, online, version, clock } = frame[0];
    const myTurn = frame.some(({ legal }) => legal.length);
    document.title = myTurn ? `● ${t("tab-your-turn")} · Bonepile` : "Bonepile";
    if (myTurn && !this.#wasMyTurn && online && document.hidden) playSound("chime");
    const ranOut = this.#deadline !== null && Date.now() > this.#deadline - LEEWAY;
    const wasMovedFor = this.#wasMyTurn && ranOut && version > this.#version;
    if (wasMovedFor && !this.#toldOfTime) toast(t("time-ran-out-earlier"));
    this.#toldOfTime = myTurn && seconds_left === 0 && (this.#toldOfTime || wasMovedFor);
    this.#wasMyTurn = myTurn;
    this.#version = version;
    this.#seconds = clock ?? 0;
    this.#deadline = seconds_left === null ? null : Date.now() + 1000 * seconds_left;
    this.#tick();
  }

  close() {
    clearInterval(this.#ticks);
  }

  #tick() {
    this.#clock.hidden = this.#deadline === null;
    if (this.#deadline === null) return;
    const count = Math.max(0, Math.ceil((this.#deadline - Date.now()) / 1000));
    this.#clock.hidden = count > this.#seconds; // it has not begun: a result may be on show
    this.#clock.textContent = t("seconds", { count });
    this.#clock.classList.toggle("hurry", count <= HURRY);
  }
}
