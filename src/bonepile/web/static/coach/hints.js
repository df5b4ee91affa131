/** The coach during play: a hint, the counting aid and a plan for the rack. */

/** @import {Advice, GameModule, Plan, Position, State} from "../types.js" */
/** @import {Session} from "../connection/session.js" */
/** @import {Reason} from "./review.js" */
import { field, iconButton, toggle } from "../lib/controls.js";
import { fill, h, sleep } from "../lib/dom.js";
import { onShortcut } from "../lib/focus.js";
import { LongWait } from "../lib/long-wait.js";
import { announce, toast } from "../lib/notices.js";
import { confirmed, openSheet } from "../lib/sheet.js";
import { recall, remember } from "../lib/storage.js";
import { t } from "../lib/words.js";
import { dataGrid } from "../parts/data-grid.js";
import { spoken } from "../pieces/tile.js";
import { askThroughOutage } from "./asking.js";
import { figure, isNegligible, quoted, reasonText } from "./review.js";

/** @typedef {{version: number, moves: {move: string, loss: number, close: boolean, verdict: string}[], turn?: string[], reason: Reason, decimals: number}} Hint */

/** How often an open counting aid looks whether the table behind it has moved on. */
const LOOK_EVERY = 150;
/** The letters that fill about three lines on a phone. */
const ROOM = 130;

/** Not where it would be unfair to other people, at this table or in its tournament. @param {State} state */
export const hasCoach = ({ coach, hosting, seats }) =>
  coach || (!hosting && seats.filter(({ kind }) => kind === "human").length < 2);

export class Hints {
  /** @type {Hint | null} */
  #hint = null;
  /** Its words make way for the board, and its move stays marked. @type {Hint | null} */
  #dismissed = null;
  /** Of the state that was last drawn. */
  #versionDrawn = -1;
  #closed = new AbortController();
  #isUnreachable = false;
  #wait = new LongWait(() => this.#tellWait());
  /** The latest question of each button: an earlier one is dropped. @type {Map<HTMLElement, object>} */
  #questions = new Map();
  #session;
  #game;
  #position;
  #redraw;

  /** @param {Session} session @param {GameModule} game @param {() => Position} position @param {() => void} redraw */
  constructor(session, game, position, redraw) {
    this.#session = session;
    this.#game = game;
    this.#position = position;
    this.#redraw = redraw;
  }

  get #isAllowed() {
    const { state, seats } = this.#session;
    return seats.length > 0 && hasCoach(state);
  }

  /** Says so, if the game keeps the coach's answer back for now. */
  #isWithheld() {
    const text = this.#game.insteadOfAdvice?.(this.#position());
    if (text) toast(text);
    return !!text;
  }

  /** One stray tap should not cost anybody at the table their result. */
  async #acceptsUnrating() {
    if (!this.#session.state.seats.some(({ rated }) => rated)) return true;
    if (recall("hints-unasked", false)) return true;
    const unasked = toggle(false, () => {});
    const detail = [h("p", {}, t("coach-unrates")), field(t("coach-unrates-always"), unasked)];
    const isAccepted = await confirmed(t("coach-unrates-title"), detail, t("coach-unrates-yes"));
    if (isAccepted) remember("hints-unasked", unasked.checked);
    return isAccepted;
  }

  buttons() {
    if (!this.#isAllowed) return [];
    /** @type {Record<string, HTMLElement>} */
    const buttons = {
      h: iconButton("hint", t("coach-hint"), () => this.#askForHint(buttons.h)),
      c: iconButton("count", t("coach-aid"), () => this.#openAid(buttons.c)),
    };
    onShortcut(({ key }) => {
      const button = buttons[key?.toLowerCase()];
      if (button?.offsetParent) button.click();
    }, this.#closed.signal);
    if (!this.#game.countingAid) delete buttons.c;
    for (const button of Object.values(buttons)) button.classList.add("coaching");
    return Object.values(buttons);
  }

  /**
   * How to ask for a plan, if the game has them and they are allowed. A plan is for the hand that is
   * on screen when it comes, and is null if there is none.
   * @returns {((button: HTMLElement) => Promise<Plan | null>) | undefined}
   */
  planFinder() {
    const { arranging } = this.#game;
    const planner = arranging?.planner;
    if (!planner || !this.#isAllowed) return undefined;
    // Most of the others' moves change neither, and they may come faster than answers do.
    const basis = (/** @type {Position} */ at) => `${arranging.firstNumber(at)} ${at.hand}`;
    return async (button) => {
      if (!(await this.#acceptsUnrating())) return null;
      const answer = await this.#currentAid(button, basis);
      return answer && planner.read(answer.aid, answer.position);
    };
  }

  close() {
    this.#closed.abort();
    this.#wait.stop();
  }

  /** @param {State} state @returns {Pick<Position, "suggested" | "suggestedTurn">} */
  suggestionFor({ version, legal }) {
    const isCurrent = this.#hint?.version === version && legal.length > 0;
    const hint = isCurrent && this.#isAllowed ? this.#hint : null;
    return { suggested: hint?.moves[0].move, suggestedTurn: hint?.turn };
  }

  /**
   * Asked whenever a hand in play is drawn.
   * @param {State} state @returns {Advice | undefined}
   */
  adviceFor(state) {
    this.#versionDrawn = state.version;
    const hint = this.suggestionFor(state).suggested && this.#hint;
    if (this.#waitText) return { text: this.#waitText };
    if (!hint || hint === this.#dismissed) return undefined;
    const more = { label: t("coach-compare"), open: () => this.#compare(hint) };
    const close = () => {
      this.#dismissed = hint;
      this.#redraw();
    };
    return { text: this.#sentence(hint), more: hint.moves.length > 1 ? more : undefined, close };
  }

  get #waitText() {
    if (this.#isUnreachable) return t("coach-unreachable");
    return this.#wait.isLong ? t("coach-slow") : "";
  }

  #tellWait() {
    if (this.#waitText) announce(this.#waitText);
    this.#redraw();
  }

  /** @param {Hint} hint */
  #sentence({ moves: [best, second], turn, reason, decimals }) {
    const { table, roster } = this.#position();
    const name = (/** @type {string} */ move) => this.#game.nameMove(move, table, roster);
    const why = reasonText(reason, roster, name);
    if (turn && reason.details.preface) return why; // which names the moves, and is long already
    const sentences = [t("coach-best", { move: name(best.move) }), why];
    if (second && !["reason.equal", "reason.too_close"].includes(reason.code)) {
      const move = quoted(name(second.move));
      const margin = why.includes(move) ? "coach-gap" : "coach-margin";
      const isClose = second.close || isNegligible(second.loss, decimals);
      const key = isClose ? "coach-close" : margin;
      const more = t(key, { move, loss: figure(second.loss, decimals) });
      // A close call must be told. A margin is also under Compare.
      if (isClose || [...sentences, more].join(" ").length <= ROOM) sentences.push(more);
    }
    return sentences.join(" ");
  }

  /** None while the player's tiles are covered, or the last hand's result stands in its place. */
  get #onScreen() {
    const position = /** @type {Position & Pick<State, "version">} */ (this.#position());
    return position.hand && position.version === this.#versionDrawn ? position : null;
  }

  /**
   * The coach's answer, or null if the player who asked is no longer looking at that hand.
   * @param {string} path @param {HTMLElement} button
   */
  async #ask(path, button) {
    const { near, hand_number } = this.#position();
    const question = { path, token: this.#session.tokenOf(near) };
    const isWanted = () => {
      const now = this.#onScreen;
      const isLatest = this.#questions.get(button) === question && !this.#closed.signal.aborted;
      return isLatest && now?.near === near && now.hand_number === hand_number;
    };
    this.#questions.set(button, question);
    button.setAttribute("aria-busy", "true");
    this.#wait.start();
    try {
      return await askThroughOutage(this.#session, question, isWanted, (isUnreachable) => {
        if (isUnreachable === this.#isUnreachable) return;
        this.#isUnreachable = isUnreachable;
        this.#wait.start();
        this.#tellWait();
      });
    } finally {
      if (this.#questions.get(button) === question) {
        button.removeAttribute("aria-busy");
        this.#isUnreachable = false;
        this.#wait.stop();
        if (!this.#closed.signal.aborted) this.#redraw();
      }
    }
  }

  /** @param {HTMLElement} button */
  async #askForHint(button) {
    if (!this.#onScreen?.legal.length) return toast(t("coach-not-your-turn"));
    if (this.#isWithheld() || !(await this.#acceptsUnrating())) return;
    /** @type {Hint | null} */
    const hint = await this.#ask("/hint", button);
    if (!hint) return;
    this.#hint = hint;
    this.#redraw();
    if (this.#position().suggested) announce(spoken(this.#sentence(hint)));
  }

  /** @param {Hint} hint */
  #compare({ moves, decimals }) {
    const { table, roster } = this.#position();
    const rows = moves.map(({ move, loss, verdict }) => [
      this.#game.nameMove(move, table, roster),
      figure(loss, decimals),
      t(`verdict-${verdict}`),
    ]);
    const heads = [t("coach-move"), t("coach-cost"), t("coach-verdict")];
    openSheet(t("coach-hint"), dataGrid(heads, rows), h("p", { class: "help" }, t("coach-method")));
  }

  /**
   * The aid for what is on screen, which may be behind the server.
   * @param {HTMLElement} button
   * @param {(position: Position & Pick<State, "version">) => unknown} basis If this has changed by
   *   the time of the answer, the question is put again.
   */
  async #currentAid(button, basis) {
    for (let asked = this.#onScreen; asked; asked = this.#onScreen) {
      const aid = await this.#ask(`/aid?version=${asked.version}`, button);
      const position = this.#onScreen;
      if (!aid || !position) break;
      if (basis(position) === basis(asked)) return { aid, position };
    }
    return null;
  }

  /** @param {HTMLElement} button */
  async #aid(button) {
    const answer = await this.#currentAid(button, ({ version }) => version);
    if (!answer) return null;
    const { aid, position } = answer;
    return { version: position.version, content: this.#game.countingAid?.(aid, position) };
  }

  /** @param {HTMLElement} button */
  async #openAid(button) {
    if (this.#game.arranging?.planner && !(await this.#acceptsUnrating())) return;
    if (!this.#onScreen) return toast(t("coach-not-your-turn"));
    if (this.#isWithheld()) return;
    const aid = await this.#aid(button);
    if (!aid) return;
    const sheet = openSheet(t("coach-aid"), aid.content);
    sheet.dataset.set = this.#session.state.options.set; // for the numbers' colours
    this.#keepUp(sheet, aid.version, button);
  }

  /**
   * Play goes on behind an open aid. It closes when it can no longer be kept true.
   * @param {HTMLDialogElement} sheet @param {number} version @param {HTMLElement} button
   */
  async #keepUp(sheet, version, button) {
    const body = /** @type {Element} */ (sheet.querySelector(".sheet-body"));
    for (let shown = version; sheet.open; await sleep(LOOK_EVERY)) {
      if (this.#onScreen?.version === shown) continue;
      if (this.#game.insteadOfAdvice?.(this.#position())) return sheet.close();
      const aid = await this.#aid(button).catch(() => null);
      if (!aid) return sheet.close();
      fill(body, aid.content);
      shown = aid.version;
    }
  }
}
