/** For an error that no simple rule explains, what is likely to follow it, as one sentence. */

/** @import {Session} from "../connection/session.js" */
/** @import {Roster} from "../types.js" */
/** @import {Outlook} from "./outlook.js" */
/** @import {Decision} from "./review.js" */
import { sleep } from "../lib/dom.js";
import { loadWords, t } from "../lib/words.js";
import { outlookAt } from "./asking.js";
import { claimText } from "./outlook-words.js";
import { quoted } from "./review.js";

/** Whoever is only stepping past moves on sooner than this. */
const PAUSE = 300;

export class LikelyReasons {
  /** Null while it is awaited, and if it could not be had. @type {Map<string, Outlook | null>} */
  #outlooks = new Map();
  #wanted = "";
  #session;
  #roster;
  #redraw;

  /** @param {Session} session @param {Roster} roster @param {() => void} redraw */
  constructor(session, roster, redraw) {
    this.#session = session;
    this.#roster = roster;
    this.#redraw = redraw;
  }

  /**
   * Nothing until it has come, and then the screen is drawn again.
   * @param {Decision} decision @param {(move: string) => string} name
   */
  of(decision, name) {
    const key = `${decision.hand} ${decision.step}`;
    this.#wanted = key;
    if (decision.reason.code !== "reason.searched") return undefined;
    if (!this.#outlooks.has(key)) this.#fetch(key, decision);
    const outlook = this.#outlooks.get(key);
    const claim = outlook?.moves[0].claim;
    if (!outlook || !claim) return undefined;
    const follows = claimText(claim, outlook.exact, this.#roster);
    return t("outlook-after-played", { move: quoted(name(decision.played)), follows });
  }

  /** @param {string} key @param {Decision} decision */
  async #fetch(key, decision) {
    await sleep(PAUSE);
    if (this.#wanted !== key || this.#outlooks.has(key)) return;
    this.#outlooks.set(key, null);
    const asking = outlookAt(this.#session, decision, decision.played, decision.best)();
    const [outlook] = await Promise.all([asking, loadWords("outlook")]).catch(() => [null]);
    this.#outlooks.set(key, outlook);
    if (outlook && this.#wanted === key) this.#redraw();
  }
}
