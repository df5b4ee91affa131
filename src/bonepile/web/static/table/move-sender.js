/** Sends a player's moves: one for each version, whether tapped or chosen in advance. */

/** @import {State} from "../types.js" */
/** @import {Session} from "../connection/session.js" */
import { explain, isRefusal } from "../lib/api.js";
import { toast } from "../lib/notices.js";
import { paced } from "../lib/settings.js";
import { t } from "../lib/words.js";

const TIME_BEFORE_TRYING_AGAIN = 4000;

export class MoveSender {
  #versionSent = -1;
  #timer = 0;
  #session;
  #screen;

  /** @param {Session} session @param {{sending: (is: boolean) => void, redraw: () => void}} screen */
  constructor(session, screen) {
    this.#session = session;
    this.#screen = screen;
  }

  /** @param {State} state @param {string} move @param {boolean} isAutomatic */
  async send(state, move, isAutomatic = false) {
    if (state.version === this.#versionSent) return;
    this.#versionSent = state.version;
    this.#screen.sending(true);
    try {
      await this.#session.move(state, move);
    } catch (error) {
      this.#versionSent = -1;
      this.#screen.sending(false);
      toast(isAutomatic && isRefusal(error, "offline") ? t("move-waits") : explain(error));
      // A move that was chosen in advance has no button left to try it again with.
      this.#timer = setTimeout(this.#screen.redraw, TIME_BEFORE_TRYING_AGAIN);
    }
  }

  /** @param {State} state Just drawn. @param {{move: string, wait: number} | null} [automatic] */
  follow(state, automatic) {
    this.#screen.sending(!!automatic || this.#versionSent === state.version);
    this.cancel();
    if (!automatic) return;
    this.#timer = setTimeout(() => this.send(state, automatic.move, true), paced(automatic.wait));
  }

  cancel() {
    clearTimeout(this.#timer);
  }
}
