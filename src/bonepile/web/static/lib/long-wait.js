/** Waits that last long enough to need a word of explanation. */

const LONG_WAIT = 3000;

export class LongWait {
  /** Whether the present wait has become a long one. */
  isLong = false;
  #timer = 0;
  #notice;

  /** @param {() => void} notice Called when a wait becomes a long one. */
  constructor(notice) {
    this.#notice = notice;
  }

  start() {
    this.stop();
    this.#timer = setTimeout(() => {
      this.isLong = true;
      this.#notice();
    }, LONG_WAIT);
  }

  stop() {
    clearTimeout(this.#timer);
    this.isLong = false;
  }
}
