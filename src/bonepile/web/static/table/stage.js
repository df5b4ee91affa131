/** The table as it is seen, whether in play, in a replay or as a puzzle. It decides nothing. */

/** @import {Action, GameEvent, GameModule, Position, Seat} from "../types.js" */
/** @import {Child} from "../lib/dom.js" */
import { arrange, fill, h, range, refill, unbroken } from "../lib/dom.js";
import { t } from "../lib/words.js";
import { Actions } from "./actions.js";
import { Rack } from "./rack.js";
import { SeatPlace } from "./seat.js";

/**
 * @typedef {object} Direction What the screen adds to the game's own offer.
 * @property {Seat[]} [presence]
 * @property {string} [preface] Said before the prompt.
 * @property {string} [prompt] In place of the game's.
 * @property {Action[]} [actions] In place of the game's.
 * @property {Advice} [advice] In place of the news.
 *
 * @typedef {{text: string, more?: {label: string, open: () => void}}} Advice
 */

const LONG_PROMPT = 58;

export class Stage {
  title = h("h1", { tabindex: -1 });
  /** A line over the board, for the last move. */
  news = h("p", { class: "news" });
  clock = h("span", { class: "clock", hidden: true });
  #advice = h("p", { class: "advice" });
  #bar = h("header", { class: "bar" });
  #others = h("div", { class: "seats" });
  #me = h("div", { class: "me" });
  #prompt = h("p", { class: "prompt" });
  #actions = new Actions();
  #panel = h("section", { class: "panel", hidden: true });
  /** @type {SeatPlace[]} */
  #seats = [];
  /** @type {[Position, Direction] | null} */
  #showing = null;
  #closed = new AbortController();
  #rack;
  #near;

  /**
   * @param {string} name @param {GameModule} game @param {(move: string) => void} play
   * @param {() => void} [redraw] Called when the player's choices or settings have changed.
   */
  constructor(name, game, play, redraw = () => this.#showing && this.show(...this.#showing)) {
    this.table = game.createTable({
      play,
      redraw,
      placeOf: (seat, tile) =>
        (seat === this.#showing?.[0].near && this.#rack.placeOf(tile)) || this.#seats[seat].place,
    });
    this.#rack = new Rack(this.table);
    const status = h("div", { class: "status" }, this.#me, this.#prompt);
    this.#near = h("div", { class: "near" }, status, this.#rack.element, this.#actions.element);
    const middle = h(
      "div",
      { class: "middle" },
      this.#advice,
      this.news,
      this.table.board,
      this.clock,
    );
    const parts = [this.#bar, this.#others, middle, this.#near, this.#panel];
    this.element = h("div", { class: "stage", "data-game": name, "data-panel": "" }, parts);
    const { signal } = this.#closed;
    addEventListener("keydown", (event) => this.#key(event), { signal });
    addEventListener("settings", redraw, { signal });
  }

  close() {
    this.#closed.abort();
  }

  /** @param {Child} back @param {...Child} tools */
  setBar(back, ...tools) {
    fill(this.#bar, back, this.title, h("nav", { "aria-label": t("tools") }, tools));
  }

  /** @param {Position} position @param {Direction} [direction] @param {GameEvent} [event] Just made. */
  show(position, direction = {}, event = undefined) {
    const focusWasHere = this.element.contains(document.activeElement);
    const before = this.#showing?.[0];
    this.#showing = [position, direction];
    this.#advise(direction.advice);
    this.#showSeats(position, direction.presence, !!event);
    const offer = this.table.render(position, event);
    const isNewDeal = !!before && before.hand_number !== position.hand_number;
    if (position.hand) this.#rack.show(position.hand, offer.marks, isNewDeal);
    else this.#rack.showBacks(position.counts[position.near]);
    this.#actions.show(direction.actions ?? offer.actions);
    const prompt = [direction.preface, direction.prompt ?? offer.prompt].filter(Boolean).join(" ");
    refill(this.#prompt, prompt, () => unbroken(prompt));
    this.#prompt.classList.toggle("long", prompt.length > LONG_PROMPT);
    this.element.classList.toggle("my-turn", position.legal.length > 0);
    if (focusWasHere && !this.element.contains(document.activeElement)) this.#focusNear();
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
    this.element.dataset.panel = kind;
    this.#panel.hidden = !content.length;
    this.#near.hidden = !!content.length && kind !== "study";
    if (!focusWasHere || kind === "study") return;
    if (content.length)
      this.#panel.querySelector(/** @type {"a"} */ (".primary"))?.focus({ preventScroll: true });
    else if (wasOpen) this.#rack.element.focus();
  }

  /** @param {number} seat @param {string} text */
  say(seat, text) {
    this.#seats[seat]?.say(text);
  }

  /** @param {Advice} [advice] */
  #advise(advice) {
    refill(this.#advice, advice?.text ?? "", () => {
      if (!advice) return [];
      const { text, more } = advice;
      const link = { type: "button", class: "link", onclick: more?.open };
      return [...unbroken(text), " ", more && h("button", link, more.label)];
    });
  }

  /** @param {Position} position @param {Seat[] | undefined} presence @param {boolean} isNews */
  #showSeats(position, presence, isNews) {
    const { near, counts, options } = position;
    if (!this.#seats.length) this.#seats = counts.map(() => new SeatPlace());
    const fromNear = range(counts.length).map(
      (step) => this.#seats[(near + step) % counts.length].element,
    );
    arrange(this.#me, fromNear.slice(0, 1));
    arrange(this.#others, fromNear.slice(1));
    Object.assign(this.element.dataset, { seats: counts.length, set: options.set });
    this.element.classList.toggle("crowded", counts.length > 5);
    this.#seats.forEach((place, seat) => {
      place.show(position, seat, presence?.[seat], isNews);
      this.table.note(position, seat, place.note);
    });
  }

  #focusNear() {
    const primary = this.#actions.element.querySelector(/** @type {"button"} */ (".primary"));
    (primary ?? this.#rack.firstChoice ?? this.#rack.element).focus({ preventScroll: true });
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    const { key, target } = event;
    if (event.ctrlKey || event.metaKey || event.altKey || event.repeat) return;
    if (!this.#panel.hidden || document.querySelector("dialog[open]")) return;
    if (this.#actions.press(key)) return event.preventDefault();
    const usesArrows = target instanceof Element && target.closest(".rack button, .zoom");
    if (key.startsWith("Arrow") && !usesArrows) this.#rack.firstChoice?.focus();
  }
}
