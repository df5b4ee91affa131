/** What the table's screen gains at a table of a tournament or a class. */

/** @import {Session} from "../connection/session.js" */
/** @import {Hosting, State} from "../types.js" */
import { imposeSettings, liftSettings } from "../lib/settings.js";
import { RoundLine } from "../table/round-line.js";
import { WayOn } from "../table/way-on.js";
import { RoundPage } from "./round-page.js";

export class RoundTable {
  line = new RoundLine();
  /** @type {RoundPage | undefined} */
  #page;
  /** @type {boolean | undefined} */
  #wasLive;
  #session;
  #hosting;

  /** @param {Session} session @param {Hosting} hosting */
  constructor(session, hosting) {
    this.#session = session;
    this.#hosting = hosting;
    this.wayOn = new WayOn(session.id, hosting);
  }

  /** @param {State} state */
  update(state) {
    const hosting = state.hosting ?? this.#hosting;
    const isLive = state.status === "waiting" || state.status === "playing";
    imposeSettings(hosting.imposed, hosting.kind, this);
    this.line.update(state, hosting);
    if (!isLive && this.#wasLive !== false)
      this.wayOn.follow(!!this.#wasLive && hosting.ending === "closed");
    this.#wasLive = isLive;
  }

  /** For a state with no tiles. */
  page() {
    this.#page ??= new RoundPage(this.#session, this.#hosting, this.wayOn, this.line.element);
    this.#page.update();
    return this.#page.element;
  }

  close() {
    liftSettings(this);
    this.line.close();
    this.wayOn.close();
  }
}
