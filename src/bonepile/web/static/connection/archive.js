/** The finished hands of a table, each fetched when it is first looked at. */

/** @import {FinishedHand} from "../types.js" */
/** @import {Session} from "./session.js" */

export class Archive {
  /** @type {Map<number, FinishedHand>} */
  #fetched = new Map();
  #session;

  /** @param {Session} session @param {Pick<FinishedHand, "number" | "end" | "points">[]} hands */
  constructor(session, hands) {
    this.#session = session;
    this.hands = hands;
  }

  /** @param {Session} session */
  static async open(session) {
    return new Archive(session, (await session.ask("GET", "/hands")).hands);
  }

  /** @param {number} number @returns {Promise<FinishedHand>} With its steps. */
  async hand(number) {
    const hand =
      this.#fetched.get(number) ?? (await this.#session.ask("GET", `/hands/${number}?steps=true`));
    this.#fetched.set(number, hand);
    return hand;
  }
}
