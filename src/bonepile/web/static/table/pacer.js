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
    /** How long after it was due the last frame had been drawn. The next pause makes up for it. */
    let late = 0;
    try {
      while (this.#waiting.length) {
        const pause = this.#pauseBefore(this.#waiting[0]);
        const due = Math.max(performance.now(), this.#shownAt + pause - Math.min(late, pause / 2));
        if (due > performance.now() && !document.hidden) await sleep(due - performance.now());
        const [before, frame] = [this.#shown, this.#waiting.shift()];
        if (this.#stopped || !frame) return;
        this.#shown = frame;
        await this.#show(frame, before);
        if (frame[0].version === before?.[0].version) continue;
        this.#shownAt = performance.now();
        late = frame[0].ended ? 0 : Math.max(0, this.#shownAt - due);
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
