/** A rack whose player moves and turns the tiles. They lie end to end, so that a chain can be read. */

/** @import {Arranging, Board, Mark, Plan, Position} from "../types.js" */
/** @import {Point} from "./tile-drag.js" */
import { div } from "../lib/dom.js";
import { animate, travel } from "../lib/motion.js";
import { t } from "../lib/words.js";
import { endsOf, spoken, tileName, turnElement } from "../pieces/tile.js";
import { Arrangement } from "./arrangement.js";
import { landingAt, layOutChain, scrollToAny, scrollTowards } from "./chain-layout.js";
import { Rack } from "./rack.js";
import { RackTools } from "./rack-tools.js";

const TURN_KEY = "f";

export class ArrangedRack extends Rack {
  /** @type {Rack["pose"]} */
  pose = "lying";
  /** None while the tiles are hidden. @type {Arrangement | undefined} */
  #arrangement;
  /** What the hand and its chain start from. An undo is good only while they stay the same. */
  #basis = "";
  #firstNumber = -1;
  /** For each tile on show, whether it joins what comes before it. @type {boolean[]} */
  #joins = [];

  /** The one that the arrow buttons move. @type {string | undefined} */
  #current;
  /** The tiles that last called for attention. */
  #noticed = "";
  /** A drag that is over the rack. @type {{tile: string, point: Point} | null} */
  #hover = null;
  #frame = 0;
  #isInPlay = false;
  #arranging;
  #table;
  #tools;

  /**
   * @param {Board} board @param {Arranging} arranging
   * @param {{id: string, game: string, redraw: () => void}} table
   * @param {(button: HTMLElement) => Promise<Plan | null>} [findPlan]
   */
  constructor(board, arranging, table, findPlan) {
    super(board);
    this.#arranging = arranging;
    this.#table = table;
    this.#tools = new RackTools({
      redraw: table.redraw,
      begin: () => this.element.querySelector("[data-mark=selected]") && board.putBack?.(),
      nudge: (steps) => this.#current && this.#shift(this.#current, steps),
      sort: () => this.#sort(),
      planner: findPlan && {
        label: t(`${table.game}-rack-plan`),
        shortcut: arranging.planner?.shortcut,
        find: findPlan,
        adopt: (plan) => this.#adopt(plan),
      },
    });
    const { note, row, keys } = this.#tools;
    this.area = div("rack-area", note, this.element, row);
    this.element.setAttribute("aria-describedby", keys.id);
    this.element.addEventListener("keydown", (event) => this.#key(event), { capture: true });
  }

  /** @param {Position} position */
  take(position) {
    const { hand, near: seat, hand_number } = position;
    const owner = this.#arrangement?.owner;
    if (!hand || owner?.seat !== seat || owner.hand !== hand_number) {
      const next = { table: this.#table.id, seat, hand: hand_number };
      this.#arrangement = hand ? new Arrangement(next, hand) : undefined;
      this.#current = undefined;
      this.#tools.reset();
    }
    if (hand) this.#arrangement?.follow(hand);
    this.order = this.#arrangement?.tiles ?? [];
    this.#firstNumber = this.#arranging.firstNumber(position);
    this.#isInPlay = !!hand && position.to_move !== null;
    if (!this.#isInPlay) {
      this.#arrangement?.discard();
      this.#tools.reset();
    }
    const basis = `${this.#firstNumber} ${hand}`;
    if (basis !== this.#basis) this.#tools.forgetUndo();
    this.#basis = basis;
    this.#tools.row.inert = !this.#isInPlay;
    this.#tools.show(position.legal.length > 0);
    this.area.classList.toggle("arranging", this.#tools.isArranging);
  }

  /** @param {Record<string, Mark>} marks @param {boolean} isNewDeal */
  show(marks, isNewDeal) {
    const showsJoins = !!this.#arrangement?.isArranged || this.#tools.isArranging;
    this.#joins = this.order
      .filter((tile) => marks[tileName(tile)] !== "away")
      .map(
        (tile, place, tiles) => showsJoins && endsOf(tile)[0] === this.#numberBefore(place, tiles),
      );
    const focused = /** @type {HTMLElement} */ (document.activeElement);
    const hadFocus = this.element.contains(focused);
    super.show(marks, isNewDeal);
    // A button that is moved in the page loses the focus.
    if (hadFocus && focused.isConnected) focused.focus({ preventScroll: true });
    if (!this.buttons.has(this.#current ?? "")) [this.#current] = this.buttons.keys();
    [...this.buttons].forEach(([name, button], place) => {
      this.#dress(button, name, place);
    });
    this.fit();
    this.#revealNews();
  }

  fit() {
    layOutChain(this.element, this.buttons.size && this.#chained);
  }

  /** @param {string} key */
  press(key) {
    return this.#isInPlay && this.#tools.press(key);
  }

  mayDrag() {
    return this.#isInPlay;
  }

  /** @param {string} tile */
  tap(tile) {
    if (this.#tools.isArranging) this.#turn(tile);
    else super.tap(tile);
  }

  /** Only over the board itself, so that to overshoot the rack plays nothing. @param {Point} point */
  lifts(point) {
    return !this.#tools.isArranging && this.isOverBoard(point);
  }

  /** @param {string} tile @param {Point} point */
  drag(tile, point) {
    super.drag(tile, point);
    this.#hover = this.lifts(point) ? null : { tile, point };
    this.#frame ||= requestAnimationFrame(() => this.#followHover());
  }

  /** @param {string} tile @param {Point | null} point */
  drop(tile, point) {
    this.#hover = null;
    if (!point || !this.#isInPlay || this.lifts(point)) return super.drop(tile, point);
    const { place, isAfter } = this.#landing(tile, point);
    const from = this.#placeOf(tile);
    const gap = place + Number(isAfter);
    super.drop(tile, null);
    this.#move(tile, gap > from ? gap - 1 : gap, { turnToJoin: true });
    const button = this.buttons.get(tile);
    if (!button) return;
    // It comes from where it was let go, not from its old place.
    for (const animation of button.getAnimations()) animation.cancel();
    const { width, height } = button.getBoundingClientRect();
    travel(button, new DOMRect(point.x - width / 2, point.y - height / 2, width, height));
  }

  /** How many tiles join up from the start. */
  get #chained() {
    return [...this.#joins, false].indexOf(false);
  }

  /** The number that a tile at this place would have to match. @param {number} place @param {string[]} tiles */
  #numberBefore(place, tiles) {
    const before = place ? tiles[place - 1] : this.board.staged?.().at(-1);
    return before ? endsOf(before)[1] : this.#firstNumber;
  }

  /** @param {string} name */
  #placeOf(name) {
    return [...this.buttons.keys()].indexOf(name);
  }

  /** @param {HTMLElement} button @param {string} name @param {number} place */
  #dress(button, name, place) {
    const [face] = button.children;
    if (turnElement(face, this.shown[place])) animate(face, { rotate: ["-180deg", "0deg"] });
    const [isChained, isDrawn] = [place < this.#chained, name === this.#arrangement?.drawn];
    button.classList.toggle("chained", isChained);
    button.classList.toggle("chain-end", place === this.#chained - 1);
    button.classList.toggle("joined", this.#joins[place]);
    button.classList.toggle("current", name === this.#current);
    if (isDrawn) button.dataset.drawn = t("rack-new");
    else delete button.dataset.drawn;
    const label = [
      button.getAttribute("aria-label"),
      isChained && t(`${this.#table.game}-rack-chained`),
      isDrawn && t("rack-drawn"),
    ];
    button.setAttribute("aria-label", label.filter(Boolean).join(", "));
  }

  /** A rack that scrolls must not hide a chosen tile, the hint, all that can be played, or a drawn tile. */
  #revealNews() {
    const among = (/** @type {string} */ kind) =>
      [...this.buttons.values()].filter((button) => button.matches(kind));
    const marks = ["selected", "suggested", "playable"];
    const kinds = [...marks.map((mark) => `[data-mark=${mark}]`), "[data-drawn]"];
    const news = kinds.map(among).find(({ length }) => length) ?? [];
    const names = `${news.map(({ dataset }) => dataset.tile).sort()}`;
    if (names !== this.#noticed && !this.#hover) scrollToAny(this.element, news);
    this.#noticed = names;
  }

  /** @param {string} tile @param {Point} point */
  #landing(tile, point) {
    return landingAt([...this.buttons.values()], this.#placeOf(tile), point);
  }

  /** Shows where the dragged tile would land. In every frame, since a resting finger scrolls too. */
  #followHover() {
    const hover = this.buttons.has(this.#hover?.tile ?? "") && this.#hover;
    const landing = hover && this.#landing(hover.tile, hover.point);
    if (hover) scrollTowards(this.element, hover.point);
    [...this.buttons.values()].forEach((button, place) => {
      const isHere = !!landing && landing.place === place;
      button.classList.toggle("lands-before", isHere && !landing.isAfter);
      button.classList.toggle("lands-after", isHere && landing.isAfter);
    });
    this.#frame = hover ? requestAnimationFrame(() => this.#followHover()) : 0;
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    const { key, shiftKey, ctrlKey, metaKey, altKey } = event;
    const { tile } = /** @type {HTMLElement} */ (event.target).dataset;
    const steps = { ArrowLeft: -1, ArrowRight: 1, Home: -Infinity, End: Infinity }[key];
    if (!tile || !this.#isInPlay || ctrlKey || metaKey || altKey) return;
    if (key.toLowerCase() === TURN_KEY) this.#turn(tile);
    else if (shiftKey && steps) this.#shift(tile, steps);
    else return;
    event.preventDefault();
    event.stopPropagation();
  }

  /** @param {string} name */
  #turn(name) {
    this.#arrangement?.turn(name);
    this.#changed(name, (values) => t("rack-turned", values));
  }

  /** @param {string} name @param {number} steps */
  #shift(name, steps) {
    this.#move(name, Math.max(0, this.#placeOf(name) + steps));
    const button = this.buttons.get(name);
    if (button) scrollToAny(this.element, [button]);
  }

  /** @param {string} name @param {number} place Among the tiles on show. */
  #move(name, place, { turnToJoin = false } = {}) {
    const from = this.#placeOf(name);
    const others = this.shown.filter((tile) => tileName(tile) !== name);
    this.#arrangement?.move(name, others[place] && tileName(others[place]));
    const fits = () => endsOf(this.shown[from])[1] === this.#numberBefore(place, others);
    if (turnToJoin && place !== from && fits()) this.#arrangement?.turn(name);
    this.#changed(name, (values) => t("rack-moved", values));
  }

  /** @param {string} name @param {(values: Record<string, string | number>) => string} sentence */
  #changed(name, sentence) {
    this.#current = name;
    this.#tools.forgetUndo();
    this.#table.redraw();
    const place = this.#placeOf(name);
    const values = { tile: spoken(this.shown[place]), place: place + 1, count: this.shown.length };
    this.#tools.say(sentence(values) + (this.#joins[place] ? ` ${t("rack-joins")}` : ""));
  }

  /** @returns {() => void} Puts the tiles back. */
  #sort() {
    const restore = this.#arrangement?.restorer();
    this.#arrangement?.sort();
    return () => restore?.();
  }

  /** @param {Plan} plan @returns {() => void} Puts the rack and the board back. */
  #adopt(plan) {
    const [restore, staged] = [this.#arrangement?.restorer(), this.board.staged?.() ?? []];
    this.#arrangement?.leadWith(plan.tiles);
    this.board.stage?.(plan.tiles.slice(0, plan.staged));
    this.element.scrollTop = 0;
    return () => {
      restore?.();
      this.board.stage?.(staged);
    };
  }
}
