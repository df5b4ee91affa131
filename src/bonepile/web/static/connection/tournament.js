/** This browser's connection to one tournament: its tokens, live updates, and the way to its table. */

/** @import {Access, Night, OwnView, Progress} from "./tournament-types.js" */
import { isRefusal, randomHex, request, withRetries } from "../lib/api.js";
import { go } from "../lib/dom.js";
import { recall, remember } from "../lib/storage.js";
import { Socket } from "./socket.js";

const TRIES = 3;
const MOST_KEPT = 50;

/**
 * @typedef {object} Kept What a device keeps of a tournament. It holds no name.
 * @property {string | null} host
 * @property {string | null} entrant The token of a place, or of a claim to one.
 * @property {string | null} visited The last table that this device was sent to.
 *
 * @typedef {{change: () => void, link?: (status: import("./socket.js").Status) => void}} Listener
 */

/** @returns {[string, Kept][]} */
const allKept = () => recall("tournaments", []);

/** Needs no network. @param {string} id @returns {Kept} */
export const keptOf = (id) =>
  new Map(allKept()).get(id) ?? { host: null, entrant: null, visited: null };

/** @param {string} id @param {Partial<Kept>} changes */
export function keep(id, changes) {
  const others = allKept().filter(([each]) => each !== id);
  remember("tournaments", [[id, { ...keptOf(id), ...changes }], ...others].slice(0, MOST_KEPT));
}

/** @param {string} id */
export function forgetTournament(id) {
  const others = allKept().filter(([each]) => each !== id);
  remember("tournaments", others);
}

/** A request id for each wish, so that trying again after a lost answer makes nothing twice. */
const requestIds = /** @type {Map<string, string>} */ (new Map());

/** @param {string} path @param {object} wish @param {string | null} [token] */
async function postOnce(path, wish, token) {
  const key = JSON.stringify([path, wish]);
  if (!requestIds.has(key)) requestIds.set(key, randomHex());
  const body = { ...wish, id: requestIds.get(key) };
  const answer = await withRetries(() => request("POST", path, { body, token }), TRIES);
  requestIds.delete(key);
  return answer;
}

/** @param {object} settings @param {string} [path] @returns {Promise<string>} Its id. */
export async function createTournament(settings, path = "tournaments") {
  const { id, host_token: host } = await postOnce(path, settings);
  keep(id, { host });
  return id;
}

/** The page of a tournament or a class. @param {{id: string, kind: string}} tournament */
export const addressOf = ({ id, kind }) => `/${kind === "class" ? "class" : "tournament"}/${id}`;

export class Tournament {
  /** The newest that the server has sent. */
  state = /** @type {Night} */ ({});
  /** The host's own view, if this device is the host's. @type {OwnView | null} */
  hosting = null;
  /** The view of this device's place, or of its claim to one. @type {OwnView | null} */
  me = null;
  /** @type {Progress | null} */
  #progress = null;
  /** @type {string | null} */
  hostToken = null;
  /** @type {string | null} */
  token = null;
  /** The server's clock less this page's. A late message only ever makes it look smaller. */
  #clockOffset = -Infinity;
  /** @type {Socket | undefined} */
  #socket;
  /** @type {Listener | undefined} */
  #listener;

  /** @param {string} id */
  constructor(id) {
    this.id = id;
  }

  /** @param {string} id @param {{asSpectator?: boolean}} [how] */
  static async open(id, { asSpectator = false } = {}) {
    const tournament = new Tournament(id);
    try {
      await withRetries(() => tournament.#fetch(), TRIES);
      if (!asSpectator) await withRetries(() => tournament.#identify(), TRIES);
    } catch (error) {
      if (isRefusal(error, "not_found")) forgetTournament(id);
      throw error;
    }
    return tournament;
  }

  /** The last round that was paired. */
  get round() {
    return this.state.rounds.at(-1) ?? null;
  }

  /** Of the last round's tables, where `listen` asked for it. */
  get progress() {
    return this.#progress?.round === this.round?.number ? this.#progress : null;
  }

  /** Until the last round's bell, and below 0 after it. Null with no bell. */
  get secondsLeft() {
    const ends = this.round?.ends ?? null;
    const isKnown = ends !== null && Number.isFinite(this.#clockOffset);
    return isKnown ? ends - this.#clockOffset - performance.now() / 1000 : null;
  }

  /**
   * An answer that is the tournament is shown at once, even while the socket is down.
   * @param {string} method @param {string} path Below the tournament's own.
   * @param {object} [body] @param {string | null} [token] By default, the best at hand.
   */
  async ask(method, path, body, token = this.hostToken ?? this.token) {
    const answer = await request(method, `tournaments/${this.id}${path}`, { body, token });
    if (answer?.standings && method !== "GET") this.#take(answer);
    return answer;
  }

  /** Takes a place for this device. @param {string} name @param {string} [partner] */
  async join(name, partner) {
    const { token } = await this.#enter(name, partner, null);
    await this.#adopt(token);
  }

  /** The host adds somebody who has no phone yet. @param {string} name @param {string} [partner] */
  async add(name, partner) {
    await this.#enter(name, partner, this.hostToken);
    await this.#fetch();
  }

  /** Asks for a person's place. @param {number} entrant @param {number} member @param {string} [name] */
  async claim(entrant, member, name) {
    const { token } = await postOnce(`tournaments/${this.id}/claims`, { entrant, member, name });
    await this.#adopt(token);
  }

  /** Takes what another device has handed over. @param {string} token @param {string} [name] */
  async accept(token, name) {
    /** @type {Access} */
    const access = await postOnce(`tournaments/${this.id}/access`, { token, name });
    if (access.host_token) keep(this.id, { host: access.host_token });
    await this.#adopt(access.entrants[0]?.token ?? this.token);
  }

  /**
   * @param {Listener} listener
   * @param {{progress?: boolean | (() => boolean)}} [wanted] A function is asked again when the tokens change.
   */
  listen(listener, { progress = false } = {}) {
    this.#listener = listener;
    /** @type {string[]} */
    let greeted = [];
    this.#socket = new Socket(`api/tournaments/${this.id}/live`, {
      hello: () => {
        greeted = [this.hostToken, this.token].flatMap((token) => token ?? []);
        const isWanted = typeof progress === "function" ? progress() : progress;
        if (!isWanted) this.#progress = null;
        return { type: "hello", tokens: greeted, progress: isWanted };
      },
      status: (status) => {
        if (status === "gone") forgetTournament(this.id);
        listener.link?.(status);
      },
      message: (message) => {
        if (message.type === "tournament") this.#take(message.tournament);
        if (message.type === "me") this.#takeViews(greeted, message.views);
        if (message.type === "progress") this.#takeProgress(message.progress);
      },
    });
    listener.change();
  }

  close() {
    this.#listener = undefined;
    this.#socket?.close();
  }

  /** @param {string} name @param {string | undefined} partner @param {string | null} token */
  #enter(name, partner, token) {
    return postOnce(`tournaments/${this.id}/entrants`, { name, partner, unique: true }, token);
  }

  async #fetch() {
    this.#take(await this.ask("GET", "", undefined, null));
  }

  /** The cookie brings back tokens that storage has lost, and storage those of a lost cookie. */
  async #identify() {
    /** @type {Access} */
    const access = await this.ask("POST", "/access", {}, null);
    const kept = keptOf(this.id);
    const host = access.host_token ?? kept.host;
    const known = access.entrants[0]?.token ?? null;
    if (host) keep(this.id, { host });
    await this.#adopt(kept.entrant ?? known);
    if (known && !this.me) await this.#adopt(known);
  }

  /** @param {string | null} token */
  async #adopt(token) {
    if (token) keep(this.id, { entrant: token });
    this.token = token;
    this.hostToken = keptOf(this.id).host ?? this.hostToken;
    const tokens = [this.hostToken, token].flatMap((each) => each ?? []);
    const viewOf = (/** @type {string} */ each) =>
      this.ask("GET", "/me", undefined, each).catch((error) => {
        if (!isRefusal(error, "bad_token")) throw error;
        return null;
      });
    this.#socket?.reconnect();
    this.#takeViews(tokens, await Promise.all(tokens.map(viewOf)));
  }

  /** @param {Night} state */
  #take(state) {
    if (state.version < this.state.version) return;
    this.state = state;
    this.#noteTime(state.now);
    this.#listener?.change();
  }

  /** @param {string[]} tokens @param {(OwnView | null)[]} views Null for one that no longer works. */
  #takeViews(tokens, views) {
    /** @param {OwnView | null} view @param {OwnView | null} held */
    const newer = (view, held) => (view && held && view.version < held.version ? held : view);
    views.forEach((view, place) => {
      this.#noteTime(view?.now);
      if (tokens[place] === this.hostToken) this.hosting = newer(view, this.hosting);
      if (tokens[place] === this.token) this.me = newer(view, this.me);
      if (view) return;
      if (tokens[place] === this.hostToken) this.hostToken = null;
      if (tokens[place] === this.token) this.token = null;
      keep(this.id, { host: this.hostToken, entrant: this.token });
    });
    this.#listener?.change();
  }

  /** @param {Progress} progress */
  #takeProgress(progress) {
    this.#progress = progress;
    this.#noteTime(progress.now);
    this.#listener?.change();
  }

  /** @param {number | null} [now] */
  #noteTime(now) {
    if (now) this.#clockOffset = Math.max(this.#clockOffset, now - performance.now() / 1000);
  }
}

/**
 * Goes to this device's table, once for each table: whoever comes back from it may stay.
 * @param {Tournament} tournament @returns {boolean} Whether it went.
 */
export function goToTable({ id, me }) {
  const table = me?.table;
  if (!table?.id || table.scores || keptOf(id).visited === table.id) return false;
  keep(id, { visited: table.id });
  go(`/t/${table.id}`);
  return true;
}
