/** Why the computer has not moved: it is thinking, unless the server is in trouble. */

import { explain, isRefusal, request } from "../lib/api.js";
import { LongWait } from "../lib/long-wait.js";
import { t } from "../lib/words.js";

const SECONDS_FOR_AN_ANSWER = 3;

export class SlowBot {
  /** Empty until the wait is a long one. */
  text = "";
  /** @type {string | null} */
  #name = null;
  #isCustom = false;
  #waits = 0;
  #wait = new LongWait(() => this.#askWhy());
  #changed;

  /** @param {() => void} changed */
  constructor(changed) {
    this.#changed = changed;
  }

  /**
   * @param {string | null} name The computer whose turn has just begun, if it is one's.
   * @param {boolean} [isCustom] Why such a bot is slow, we cannot guess.
   */
  waitFor(name, isCustom = false) {
    this.#name = name;
    this.#isCustom = isCustom;
    this.#waits += 1;
    this.text = "";
    if (name) this.#wait.start();
    else this.#wait.stop();
  }

  async #askWhy() {
    const wait = this.#waits;
    const text = await request("GET", "../healthz", { seconds: SECONDS_FOR_AN_ANSWER }).then(
      () => t(this.#isCustom ? "custom-bot-thinking" : "still-thinking", { name: this.#name }),
      (error) => (isRefusal(error, "offline") ? "" : explain(error)),
    );
    if (wait !== this.#waits) return;
    this.#wait.start();
    if (text === this.text) return;
    this.text = text;
    this.#changed();
  }
}
