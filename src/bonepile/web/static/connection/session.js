/** This browser's line to one table: its seats, live updates, and moves that survive a bad network. */

/** @import {FinishedHand, Frame, State} from "../types.js" */
import { isRefusal, randomHex, request, withRetries } from "../lib/api.js";
import { forgetSitting, noteCommitment, noteSitting, sittingAt } from "./evidence.js";
import { Socket } from "./socket.js";

const TRIES = 8;
const TRIES_TO_SIT = 3;
const WAIT_FOR_SOCKET = 700;

/**
 * @typedef {object} Listener
 * @property {(frame: Frame) => void} frame
 * @property {(seat: number, reaction: string) => void} reaction
 * @property {(status: import("./socket.js").Status) => void} link
 */

export class Session {
  /** @type {string | null} */
  hostToken = null;
  /** The newest that the server has sent. @type {Frame} */
  frame = [];
  isConnected = true;
  /** @type {string[]} */
  #tokens = [];
  /** A finished hand never changes. */
  #hands = new Map();
  /** @type {Socket | undefined} */
  #socket;
  /** @type {Listener | undefined} */
  #listener;

  /** @param {string} id */
  constructor(id) {
    this.id = id;
  }

  /** @param {string} id @param {string} [token] A seat that another device has handed over. */
  static async open(id, token) {
    const session = new Session(id);
    await session.#identify();
    if (!token || session.state.hosting) return session;
    forgetSitting(id, session.seats.length); // a seat that is handed over has another's entropy
    await session.#identify(token);
    return session;
  }

  get state() {
    return this.frame[0];
  }

  /** The seats at this device. */
  get seats() {
    return this.frame.flatMap(({ seat }) => (seat === null ? [] : [seat]));
  }

  /** @param {number | null} [seat] By default, any seat at this device. */
  tokenOf(seat = this.seats[0]) {
    return this.#tokens[this.frame.findIndex((state) => state.seat === seat)];
  }

  /**
   * @param {string} method @param {string} path Below the table's own.
   * @param {import("../lib/api.js").Extras} [extras] By default, with the best token at hand.
   */
  ask(method, path, extras = {}) {
    const token = this.tokenOf() ?? this.hostToken;
    return request(method, `tables/${this.id}${path}`, { token, ...extras });
  }

  /** Those that are open to everyone. @returns {Promise<Pick<FinishedHand, "number" | "end" | "points">[]>} */
  async hands() {
    return (await this.ask("GET", "/hands")).hands;
  }

  /** @param {number} number @param {boolean} [withSteps] @returns {Promise<FinishedHand>} */
  async hand(number, withSteps) {
    const path = `/hands/${number}${withSteps ? "?steps=true" : ""}`;
    if (!this.#hands.has(path)) this.#hands.set(path, await this.ask("GET", path));
    return this.#hands.get(path);
  }

  /** @param {Listener} listener */
  listen(listener) {
    this.#listener = listener;
    this.#socket = new Socket(`api/tables/${this.id}/live`, {
      hello: () => ({ type: "hello", tokens: this.#tokens }),
      status: (status) => {
        if (status === "refused") return this.#startOver();
        this.isConnected = status === "connected";
        listener.link(status);
      },
      message: (message) => {
        if (message.type === "update") this.#take(message.states);
        if (message.type === "update" && this.#needsOtherTokens) this.#startOver();
        if (message.type === "react") listener.reaction(message.seat, message.reaction);
      },
    });
    listener.frame(this.frame);
  }

  close() {
    this.#listener = undefined;
    this.#socket?.close();
  }

  /**
   * Safe to repeat, in this tab or another.
   * @param {string} [name] A kept seat has one already.
   * @param {number} [seat] By default, the one kept for this device or the first that is free.
   */
  async sit(name, seat) {
    const { online, seats } = this.state;
    const wanted = seat ?? (online ? undefined : seats.findIndex(({ taken }) => !taken));
    const place = online ? this.seats.length : (wanted ?? 0);
    const body = { name, seat: wanted, ...sittingAt(this.id, place) };
    try {
      await withRetries(() => this.ask("POST", "/seats", { body, token: null }), TRIES_TO_SIT);
    } catch (error) {
      if (isRefusal(error, "table_full", "seat_taken")) forgetSitting(this.id, place);
      throw error;
    }
    await withRetries(() => this.#identify(), TRIES_TO_SIT);
    this.#socket?.reconnect();
  }

  /**
   * At a table of a tournament or a class. Anybody else stays a spectator.
   * @param {string | null} token The entrant's, which the device's cookie may make needless.
   */
  async takeKeptSeat(token) {
    const { status, seats } = this.state;
    const isAwaited = status === "waiting" && this.seats.every((seat) => seats[seat].stand_in);
    if (!isAwaited && (this.seats.length || !token)) return;
    noteCommitment(this.state);
    const body = { id: randomHex(), entropy: randomHex() };
    try {
      const sit = () => this.ask("POST", "/seats", { body, token });
      if ((await withRetries(sit, TRIES)).mixed) noteSitting(this.id, body);
    } catch (error) {
      if (isRefusal(error, "table_full")) return;
      throw error;
    }
    await withRetries(() => this.#identify(), TRIES_TO_SIT);
  }

  /** For a teacher's report. Play never waits for it. @param {State} state @param {string} move */
  reportMistake({ seat, hand_number, events }, move) {
    const extras = {
      body: { hand: hand_number, step: events.length, move },
      token: this.tokenOf(seat),
    };
    withRetries(() => this.ask("POST", "/mistakes", extras), TRIES).catch(() => {});
  }

  /** @param {string} reaction @param {number} [seat] */
  react(reaction, seat = this.seats[0]) {
    this.#socket?.send({ type: "react", seat, reaction });
  }

  /** Each try carries the same id, so a move whose answer was lost is not made twice. */
  async move(/** @type {State} */ { seat, version }, /** @type {string} */ move) {
    const body = { id: randomHex(), version, move };
    try {
      await withRetries(
        () => this.ask("POST", "/moves", { body, token: this.tokenOf(seat) }),
        TRIES,
      );
    } catch (error) {
      if (!isRefusal(error, "stale_version", "not_your_turn")) throw error;
    }
    // The socket usually brings the news first. Play goes on even where it does not.
    setTimeout(
      () => this.state.version <= version && this.#fetch().catch(() => {}),
      WAIT_FOR_SOCKET,
    );
  }

  /** Safe to repeat. The result is shown even if the socket is down. */
  async resign() {
    await withRetries(() => this.ask("POST", "/resign"), TRIES_TO_SIT);
    await this.#fetch();
  }

  async #startOver() {
    await this.#identify().catch(() => {});
    this.#socket?.reconnect();
  }

  /** @param {string} [token] */
  async #identify(token) {
    const access = await this.ask("POST", "/access", { body: { token }, token: null });
    this.hostToken = access.host_token;
    this.#tokens = access.seats.map((/** @type {{token: string}} */ seat) => seat.token);
    await this.#fetch();
  }

  async #fetch() {
    const tokens = this.#tokens.length ? this.#tokens : [null];
    /** @type {Frame} */
    const frame = await Promise.all(tokens.map((token) => this.ask("GET", "", { token })));
    if (frame.some(({ version }) => version !== frame[0].version)) await this.#fetch();
    else this.#take(frame);
  }

  /** @param {Frame} frame */
  #take(frame) {
    const isForOtherSeats = frame.length !== Math.max(1, this.#tokens.length);
    if (isForOtherSeats || (this.state && frame[0].version < this.state.version)) return;
    this.frame = frame;
    this.#listener?.frame(frame);
  }

  /** The host has freed our seat, or has left and made us the host. */
  get #needsOtherTokens() {
    const { status, seats } = this.state;
    const isHost = status === "waiting" && this.seats.some((seat) => seats[seat].host);
    return this.seats.length < this.#tokens.length || (isHost && !this.hostToken);
  }
}
