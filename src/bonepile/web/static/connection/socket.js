/** A WebSocket that keeps itself connected through lost networks, sleeping phones and restarts. */

import { askForInvitation } from "../lib/members.js";

/** @typedef {"connected" | "lost" | "gone" | "refused"} Status */

/** @type {Record<number, Status>} */
const FINAL_CLOSES = { 4404: "gone", 4401: "refused" };
const NOT_A_MEMBER = 4403;
const PING_EVERY = 10_000;
const SILENCE_ALLOWED = 5000;
/** Firefox holds a new socket back for up to a minute after others have failed. */
const OPENING_ALLOWED = 65_000;
const LONGEST_WAIT = 3000;

export class Socket {
  /** @type {WebSocket | undefined} */
  #socket;
  /** @type {AbortController | undefined} */
  #probe;
  #failures = 0;
  /** Runs out when it is time to connect again. */
  #timer = 0;
  #pings = setInterval(() => this.#check(), PING_EVERY);
  #closed = new AbortController();
  #address;
  #handlers;

  /**
   * @param {string} path
   * @param {{hello: () => object, message: (message: any) => void, status: (status: Status) => void}} handlers
   */
  constructor(path, handlers) {
    this.#address = new URL(path, location.href).href.replace(/^http/, "ws");
    this.#handlers = handlers;
    const { signal } = this.#closed;
    addEventListener("online", () => this.#retry(), { signal });
    addEventListener("offline", () => this.#lost(), { signal });
    document.addEventListener("visibilitychange", () => this.#check(), { signal });
    this.reconnect();
  }

  reconnect() {
    if (this.#closed.signal.aborted) return;
    this.#drop();
    const socket = new WebSocket(this.#address);
    this.#socket = socket;
    this.#expectOpening();
    socket.onopen = () => {
      this.send(this.#handlers.hello());
      this.#expectAnswer();
    };
    socket.onmessage = ({ data }) => {
      clearTimeout(this.#timer);
      this.#failures = 0;
      this.#handlers.status("connected");
      this.#handlers.message(JSON.parse(data));
    };
    socket.onclose = ({ code }) => {
      if (code === NOT_A_MEMBER) askForInvitation();
      if (!(code in FINAL_CLOSES)) return this.#lost();
      this.#drop();
      this.#handlers.status(FINAL_CLOSES[code]);
    };
  }

  /** @param {object} message */
  send(message) {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(JSON.stringify(message));
  }

  close() {
    this.#closed.abort();
    clearInterval(this.#pings);
    this.#drop();
  }

  /** A connection that died while the phone slept looks open until it fails to answer. */
  #check() {
    if (this.#socket?.readyState !== WebSocket.OPEN) return;
    this.send({ type: "ping" });
    this.#expectAnswer();
  }

  #expectOpening() {
    this.#timer = setTimeout(() => {
      this.#timer = setTimeout(() => this.#lost(), OPENING_ALLOWED);
      this.#handlers.status("lost");
    }, SILENCE_ALLOWED);
  }

  #expectAnswer() {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#lost(), SILENCE_ALLOWED);
  }

  #lost() {
    this.#drop();
    this.#handlers.status("lost");
    const wait = Math.min(LONGEST_WAIT, 250 * 2 ** this.#failures++);
    // Uneven, so that a whole class does not come back in the same instant.
    this.#timer = setTimeout(() => this.#retry(), wait * (0.5 + Math.random() / 2));
  }

  /** Asks by HTTP first, since each socket that fails makes Firefox delay the next for longer. */
  async #retry() {
    this.#drop();
    this.#probe = new AbortController();
    const { signal } = this.#probe;
    this.#expectAnswer();
    const asking = fetch("./", { method: "HEAD", cache: "no-store", signal });
    const answer = await asking.catch(() => null);
    if (signal.aborted) return;
    if (answer?.ok) this.reconnect();
    else this.#lost();
  }

  #drop() {
    clearTimeout(this.#timer);
    this.#probe?.abort();
    if (!this.#socket) return;
    Object.assign(this.#socket, { onopen: null, onmessage: null, onclose: null }).close();
    this.#socket = undefined;
  }
}
