/** The table as it is seen, whether in play, in a replay or as a puzzle. It decides nothing. */

/** @import {Action, Advice, Board, Call, GameEvent, GameModule, Offer, Position, Seat} from "../types.js" */
/** @import {Child} from "../lib/dom.js" */
import { iconButton, link } from "../lib/controls.js";
import { arrange, div, fill, h, refill, unbroken } from "../lib/dom.js";
import { isFocusLost, isUsingKeyboard, onShortcut, walk } from "../lib/focus.js";
import { isStill } from "../lib/motion.js";
import { announce, toast } from "../lib/notices.js";
import { playSound } from "../lib/sound.js";
import { about, t } from "../lib/words.js";
import { isPaired } from "../parts/roster.js";
import { Actions } from "./actions.js";
import { Calls } from "./calls.js";
import { PairScores } from "./pair-scores.js";
import { Rack } from "./rack.js";
import { SeatPlace } from "./seat.js";

/**
 * @typedef {object} Overrides What the screen adds to the game's own offer.
 * @property {(Seat | undefined)[]} [presence]
 * @property {string} [preface] Said before the prompt.
 * @property {string} [prompt] In place of the game's.
 * @property {Action[]} [actions] In place of the game's.
 * @property {(offer: Offer) => Action[]} [moreActions] After the game's.
 * @property {Advice} [advice] In place of the news.
 */

const LONG_PROMPT = 58;
/** The most seats that need no crowding. */
const ROOMY = 5;
const REACTION_LASTS = 3500;
/** Milliseconds until a slammed tile lands, and until all is still again, as in `call.css`. */
const SLAM = { lands: 400, lasts: 900 };

export class Stage {
  title = h("h1", { tabindex: -1 });
  /** A line over the board, for the last move. */
  news = h("p", { class: "news" });
  clock = h("span", { class: "clock", hidden: true });
  #advice = h("p", { class: "advice" });
  #bar = h("header", { class: "bar" });
  #others = div("seats");
  #me = div("me");
  #prompt = h("p", { class: "prompt" });
  #status = div("status", this.#me, this.#prompt);
  /** For the reactions of seats that are out of sight. */
  #remarks = div("remarks");
  #actions = new Actions();
  #pairScores = new PairScores();
  #calls = new Calls();
  /** What the last move called out. @type {Call[]} */
  called = [];
  #panel = h("section", { class: "panel", hidden: true });
  /** Told of a move that the board would not send. @type {(move: string) => void} */
  onMistake = () => {};
  /** @type {SeatPlace[]} */
  #seats = [];
  /** @type {[Position, Overrides] | null} */
  #showing = null;
  #closed = new AbortController();
  /** Aborts when the stage is closed. */
  signal = this.#closed.signal;
  #game;
  #rack;
  #near;

  /**
   * @param {GameModule} game @param {(move: string) => void} play
   * @param {() => void} [redraw] Called when the player's choices or settings have changed.
   * @param {(board: Board) => Rack} [createRack]
   */
  constructor(
    game,
    play,
    redraw = () => this.#showing && this.show(...this.#showing),
    createRack = (board) => new Rack(board),
  ) {
    this.#game = game;
    this.board = game.createBoard({
      play,
      redraw,
      mistake: (move) => this.onMistake(move),
      refuse: (reason) => toast(reason, this.#status),
      placeOf: (seat, tile) =>
        (seat === this.#showing?.[0].near && this.#rack.placeOf(tile)) || this.#seats[seat].place,
      order: () => this.#rack.order,
    });
    this.board.element.classList.add("board");
    this.#rack = createRack(this.board);
    this.#near = div("near", this.#status, this.#rack.area, this.#actions.element);
    const middle = div("middle", this.#advice, this.news, this.board.element, this.clock);
    const around = div("around", this.#pairScores.element, this.#others, middle);
    const parts = [this.#bar, around, this.#near, this.#panel, this.#remarks, this.#calls.element];
    this.element = h(
      "div",
      { class: "stage", "data-board": this.board.look ?? game.name, "data-panel": "" },
      parts,
    );
    this.element.dataset.game = game.name;
    const { signal } = this;
    onShortcut((event) => this.#key(event), signal);
    addEventListener("settings", redraw, { signal });
  }

  close() {
    this.#closed.abort();
  }

  get game() {
    return this.#game;
  }

  /** Another stage for the same game, only to be watched. */
  twin() {
    return new Stage(this.#game, () => {});
  }

  /** @param {Child} back @param {...Child} tools */
  setBar(back, ...tools) {
    fill(this.#bar, back, this.title, h("nav", { "aria-label": t("tools") }, tools));
  }

  /** Until the next `setBar`. @param {HTMLElement} element */
  addToBar(element) {
    this.#bar.append(element);
  }

  /** @param {Position} position @param {Overrides} [overrides] @param {GameEvent} [event] Just made. */
  show(position, overrides = {}, event = undefined) {
    const focusWasHere = this.element.contains(document.activeElement);
    const before = this.#showing?.[0];
    this.#showing = [position, overrides];
    this.#advise(overrides.advice);
    this.called = event ? this.#game.callsOf(position) : [];
    this.#showSeats(position, overrides.presence, !!event);
    this.#rack.take(position);
    this.board.show(position, event);
    const offer = this.board.offer(position);
    const isNewDeal = !!before && before.hand_number !== position.hand_number;
    if (position.hand) this.#rack.show(offer.marks, isNewDeal);
    else this.#rack.showBacks(position.counts[position.near]);
    this.#actions.show(
      overrides.actions ?? [...offer.actions, ...(overrides.moreActions?.(offer) ?? [])],
    );
    const prompt = [overrides.preface, overrides.prompt ?? offer.prompt].filter(Boolean).join(" ");
    if (refill(this.#prompt, prompt, () => unbroken(prompt))) this.#withdrawRefusal();
    this.#prompt.classList.toggle("long", prompt.length > LONG_PROMPT);
    this.element.classList.toggle("my-turn", position.legal.length > 0);
    const isAwaited = focusWasHere || (isUsingKeyboard() && this.#panel.hidden);
    const isOnEmptyRack = document.activeElement === this.#rack.element;
    if ((isAwaited && isFocusLost()) || isOnEmptyRack) this.#focusNear();
    if (isNewDeal || position.events.length < (before?.events.length ?? 0)) this.#calls.clear();
    this.#callOut(this.called);
  }

  get prompt() {
    return this.#prompt.textContent ?? "";
  }

  /**
   * Put something in the place of the near player's hand, or with no content, take it away.
   * @param {string} kind @param {...(Child | Child[])} content
   */
  setPanel(kind, ...content) {
    const focused = document.activeElement;
    const focusWasHere =
      this.#near.contains(focused) || this.#panel.contains(focused) || focused === document.body;
    const wasOpen = !this.#panel.hidden;
    fill(this.#panel, ...content);
    if (content.length) this.#withdrawRefusal();
    if (kind === "result" || kind === "standings") this.#calls.clear();
    this.element.dataset.panel = kind;
    this.#panel.hidden = !content.length;
    this.#near.hidden = !!content.length && kind !== "study";
    if (!focusWasHere || kind === "study") return;
    if (content.length)
      this.#panel.querySelector(/** @type {"a"} */ (".primary"))?.focus({ preventScroll: true });
    else if (wasOpen) this.#rack.element.focus(); // until `show` has brought its tiles
  }

  /** @param {number} seat @param {string} text */
  say(seat, text) {
    const place = this.#seats[seat]?.element;
    if (!place) return;
    const who = `${this.#showing?.[0].roster.names[seat]}: `;
    announce(who + text);
    // A panel leaves too little of the board for a seat on it to be sure to show.
    const isInSight = place.offsetParent && !(this.board.seatAt && !this.#panel.hidden);
    const name = !isInSight && h("b", {}, who);
    const bubble = h("span", { class: "bubble", "data-seat": seat }, name, text);
    this.element.querySelector(`.bubble[data-seat="${seat}"]`)?.remove();
    (name ? this.#remarks : place).append(bubble);
    setTimeout(() => bubble.remove(), REACTION_LASTS);
  }

  /** The tile that this seat has just laid comes down hard. @param {number} seat */
  slam(seat) {
    if (!this.#showing) return;
    announce(about(this.#showing[0].roster, seat, "slammed"));
    playSound("slam", isStill() ? 0 : SLAM.lands / 1000);
    this.called = [{ seat, kind: "plain", text: t("call-slam") }, ...this.called];
    this.#callOut(this.called);
    if (isStill()) return;
    this.element.classList.add("slammed");
    setTimeout(() => this.element.classList.remove("slammed"), SLAM.lasts);
  }

  /** @param {Call[]} calls */
  #callOut(calls) {
    if (!this.#showing) return;
    const [{ roster, near }] = this.#showing;
    for (const seat of new Set(calls.map((call) => call.seat))) {
      const own = calls.filter((call) => call.seat === seat);
      // A knock stays on its seat, since the next player needs to see the board.
      const isKnock = own.every(({ kind }) => kind === "knock");
      const isOnSeat = isKnock || this.board.callsAtSeats;
      const place = seat === near && !isOnSeat ? this.#rack : this.#seats[seat];
      const box = place.element.getBoundingClientRect();
      const bounds = (isOnSeat ? this : this.board).element.getBoundingClientRect();
      // What is out of sight is behind a panel, at the foot of the screen.
      const anchor = box.width ? box : new DOMRect(innerWidth / 2, innerHeight);
      const spared = isOnSeat && !isKnock ? this.#seats[seat].holdingBox : undefined;
      this.#calls.show(own, roster, anchor, bounds, spared);
      if (isKnock) this.#seats[seat].knock();
    }
  }

  #withdrawRefusal() {
    this.#status.querySelector(".toast")?.remove();
  }

  /** @param {Advice} [advice] */
  #advise(advice) {
    const { text = "", more, close } = advice ?? {};
    const closer = () => close && iconButton("close", t("coach-hide"), close);
    refill(this.#advice, text, () =>
      text ? [closer(), ...unbroken(text), " ", more && link(more.label, more.open)] : [],
    );
  }

  /** @param {Position} position @param {(Seat | undefined)[] | undefined} presence @param {boolean} isNews */
  #showSeats(position, presence, isNews) {
    const { near, counts, options, roster } = position;
    if (!this.#seats.length) this.#seats = counts.map(() => new SeatPlace());
    this.#placeSeats(near);
    this.element.dataset.set = options.set;
    this.element.classList.toggle("crowded", counts.length > ROOMY);
    this.element.classList.toggle("open-hands", !!position.held);
    this.element.classList.toggle("paired", isPaired(roster));
    if (isPaired(roster)) this.#pairScores.show(position, isNews);
    this.#seats.forEach((place, seat) => {
      const isCalled = this.called.some((call) => call.seat === seat && call.kind !== "knock");
      const showsGain = isNews && !isCalled && !this.#game.penalties;
      place.show(position, seat, presence?.[seat], showsGain);
      this.board.note?.(position, seat, place.note);
    });
    if (!this.board.seatAt) this.#scrollToMover(position);
  }

  /** @param {number} near */
  #placeSeats(near) {
    const { seatAt } = this.board;
    const places = this.#seats.map(({ element }) => element);
    if (seatAt) {
      for (const [seat, place] of places.entries()) arrange(seatAt(seat), [place]);
      return;
    }
    arrange(this.#me, [places[near]]);
    arrange(this.#others, [...places.slice(near + 1), ...places.slice(0, near)]);
    this.element.dataset.seats = `${places.length}`;
  }

  /** Many open hands do not fit a phone side by side. @param {Position} position */
  #scrollToMover({ held, to_move, near, counts }) {
    const row = this.#others;
    if (held && counts.length > ROOMY) row.tabIndex = 0;
    else row.removeAttribute("tabindex");
    if (!held || to_move === null || to_move === near) return;
    const { offsetLeft, offsetWidth } = this.#seats[to_move].element;
    row.scrollLeft = offsetLeft - (row.clientWidth - offsetWidth) / 2;
  }

  #focusNear() {
    const primary = this.#actions.element.querySelector(/** @type {"button"} */ (".primary"));
    const first = this.board.choices?.()[0] ?? primary ?? this.#rack.firstChoice;
    (first ?? this.#rack.element).focus({ preventScroll: true });
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    const { key, target } = event;
    if (event.repeat || !this.#panel.hidden) return;
    if (key === "Escape") return this.#rack.press(key) || this.board.putBack?.();
    if (this.#actions.press(key) || this.#rack.press(key)) return event.preventDefault();
    if (key.startsWith("Arrow") && !(target instanceof Element && target.closest(".zoom"))) {
      this.#followArrow(event);
    }
  }

  /** Up and down lead between the board's choices, the hand and the buttons. @param {KeyboardEvent} event */
  #followArrow(event) {
    const choices = this.board.choices?.() ?? [];
    const { buttons } = this.#actions;
    const target = /** @type {HTMLElement} */ (event.target);
    if (event.key === "ArrowDown" && buttons.length) return buttons[0].focus();
    if (buttons.length > 1 && buttons.includes(target) && walk(buttons, event)) return;
    // While the board asks, the hand has nothing to offer.
    if (choices.length)
      return walk(choices, event) || choices.includes(target) || choices[0].focus();
    if (!target.closest(".rack button")) this.#rack.firstChoice?.focus();
  }
}
