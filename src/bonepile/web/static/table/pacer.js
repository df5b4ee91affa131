/** Plays the server's frames out one at a time, at a pace that a person can follow. */

/** @import {Frame, GameModule, State} from "../types.js" */
import { sleep } from "../lib/dom.js";
import { paced } from "../lib/settings.js";

/** Under a turn clock, about how long the table may take to show what has already happened. */
const CATCHING_UP = 800;

/** The moves of the hand that a state's last move belongs to. @param {State} state */
export const eventsOf = (state) => state.ended?.events ?? state.events;

export class Pacer {
  /** @type {Frame[]} */
  #waiting = [];
  /** @type {Frame | null} */
  #shown = null;
  #shownAt = 0;
  #running = false;
  #stopped = false;
  #pause;
  #show;

  /**
   * @param {GameModule["pause"]} pause
   * @param {(frame: Frame, before: Frame | null) => Promise<void>} show Holds up later frames.
   */
  constructor(pause, show) {
    this.#pause = pause;
    this.#show = show;
  }

  /** @param {Frame} frame */
  add(frame) {
    if (this.#waiting.at(-1)?.[0].version === frame[0].version) this.#waiting.pop();
    this.#waiting.push(frame);
    if (!this.#running) this.#run();
  }

  stop() {
    this.#stopped = true;
  }

  async #run() {
    this.#running = true;
    try {
      while (this.#waiting.length) {
        const wait = this.#pauseBefore(this.#waiting[0]) - (performance.now() - this.#shownAt);
        if (wait > 0 && !document.hidden) await sleep(wait);
        const [before, frame] = [this.#shown, this.#waiting.shift()];
        if (this.#stopped || !frame) return;
        this.#shown = frame;
        await this.#show(frame, before);
        if (frame[0].version !== before?.[0].version) this.#shownAt = performance.now();
      }
    } finally {
      this.#running = false;
    }
  }

  /** @param {Frame} frame */
  #pauseBefore(frame) {
    const [state] = frame;
    if (!this.#shown || state.version !== this.#shown[0].version + 1) return 0;
    const [event, before] = eventsOf(state).slice(-2).reverse();
    const isOwn = frame.some(({ seat, seats }) => seat === event.seat && !seats[seat].stand_in);
    const after = { options: state.options, table: (state.ended ?? state).table };
    const usual = isOwn ? 0 : paced(this.#pause(event, before, after));
    const clockIsRunning =
      state.clock && (this.#waiting.length > 1 || frame.some(({ legal }) => legal.length));
    return clockIsRunning ? Math.min(usual, CATCHING_UP / (this.#waiting.length + 1)) : usual;
  }
}
