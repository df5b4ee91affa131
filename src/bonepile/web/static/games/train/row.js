/** One train: its owner, its tiles, which scroll back to the engine, its marker and its open number. */

/** @import {GameEvent, Roster} from "../../types.js" */
/** @import {Train} from "./table.js" */
import { arrange, div, h, refill, setVars, span, svg } from "../../lib/dom.js";
import { isStill } from "../../lib/motion.js";
import { t } from "../../lib/words.js";
import { faceOf } from "../../parts/player-label.js";
import { colourOf, spoken, tileElement, tileName, tilesIn } from "../../pieces/tile.js";
import { trainName } from "./prompts.js";

/**
 * @typedef {object} Shown
 * @property {Roster} roster
 * @property {number[]} engine
 * @property {GameEvent[]} round Each seat's last turn.
 * @property {number[]} counts The tiles that each seat holds.
 * @property {boolean} hasOpenDouble
 * @property {number[][]} built Tiles of a first turn that can still be taken back.
 */

const LOCOMOTIVE = [
  "M1 2h10v2h-1v4h6V5l-1-2h5l-1 2v3h1a2 2 0 012 2v3l2 4h-4l-1-3H2V4H1zM4 4v4h4V4z",
  "M3 17.5a3 3 0 106 0 3 3 0 00-6 0M10 18.5a2 2 0 104 0 2 2 0 00-4 0M15 18.5a2 2 0 104 0 2 2 0 00-4 0",
].join("");

export const markerIcon = () =>
  svg(
    "svg",
    { class: "locomotive", viewBox: "0 0 24 22", "aria-hidden": "true" },
    svg("path", { d: LOCOMOTIVE, "fill-rule": "evenodd" }),
  );

export class Row {
  /** Where the stage seats the train's player. */
  owner = div("owner");
  /** In the row only while a chosen tile can go there. */
  choice = h("button", { type: "button", class: "choose" });
  #lastTurn = span("last-turn");
  #marker = span("marker");
  #line = div("line");
  track = h("div", { class: "track", role: "group" }, this.#line);
  #earlier = h("button", { type: "button", class: "earlier", tabindex: -1 });
  #later = h("button", { type: "button", class: "later", tabindex: -1 });
  #number = h("b", { class: "open-number", "aria-hidden": "true" });
  element = div(
    "train",
    this.owner,
    div("notes", this.#lastTurn, this.#marker),
    this.track,
    this.#earlier,
    this.#later,
    this.#number,
  );
  /** By name, the engine first. @type {Map<string, HTMLElement>} */
  #tiles = new Map();

  /** @param {string} name @param {(train: string, tile?: string) => void} tap */
  constructor(name, tap) {
    this.element.dataset.train = name;
    this.element.addEventListener("click", ({ target }) => {
      const within = (/** @type {string} */ part) =>
        /** @type {HTMLElement} */ (target).closest(part);
      if (target === this.#earlier) return this.#scrollBack(0.8 * this.track.clientWidth);
      if (target === this.#later) return this.#scrollBack(-this.track.scrollWidth);
      if (target === this.#number) this.#scrollBack(-this.track.scrollWidth);
      tap(name, within(".built")?.getAttribute("data-laid") ?? undefined);
    });
    this.track.addEventListener("scroll", () => this.#countUnseen());
    this.track.addEventListener("wheel", (event) => this.#wheel(event), { passive: false });
    this.track.addEventListener("keydown", (event) => this.#key(event));
    new ResizeObserver(() => this.#countUnseen()).observe(this.#line);
    new ResizeObserver(([{ contentRect }]) => this.#fitTiles(contentRect)).observe(this.track);
  }

  /** @param {Train} train @param {Shown} shown */
  show(train, shown) {
    const { roster, built, hasOpenDouble } = shown;
    const number = built.at(-1)?.[1] ?? train.number;
    const name = trainName(train, roster);
    this.element.classList.toggle("marked", train.marked);
    this.element.classList.toggle("open-double", hasOpenDouble);
    const isOwn = train.owner !== null && train.owner === roster.you;
    this.element.classList.toggle("own", isOwn && roster.names[train.owner ?? 0] !== t("you"));
    setVars(this.owner, { you: JSON.stringify(t("you")) });
    this.#number.textContent = `${number}`;
    setVars(this.#number, { colour: colourOf(number) });
    this.track.setAttribute("aria-label", t("train-described", { train: name, number }));
    this.choice.setAttribute("aria-label", t("train-play-there", { train: name, number }));
    refill(this.#marker, train.marked, () =>
      train.marked ? [markerIcon(), span("says", t("train-open-to-all"))] : [],
    );
    if (train.owner === null) refill(this.owner, train.name, mexicanPlate);
    else this.#showLastTurn(train.owner, shown);
    this.#showTiles(train, shown);
  }

  /** @param {string} name */
  tile(name) {
    return this.#tiles.get(name);
  }

  /** @param {boolean} isChoice */
  offerChoice(isChoice) {
    if (!isChoice) this.choice.remove();
    else if (!this.choice.parentNode) this.element.append(this.choice);
  }

  /** @param {number} owner @param {Shown} shown */
  #showLastTurn(owner, { round, counts }) {
    const moves = round.filter(({ seat }) => seat === owner).map(({ move }) => move);
    const nearlyOut = counts[owner] === 1 && moves.length > 0 && "last-tile";
    const note = nearlyOut || ["pass", "draw"].find((verb) => moves.includes(verb));
    refill(this.#lastTurn, note ?? "", () => note && span(note, t(`train-note-${note}`)));
  }

  /** @param {Train} train @param {Shown} shown */
  #showTiles(train, { roster, engine, round, built }) {
    const all = [engine, ...train.tiles, ...built];
    const isChanged = `${all.map(tileName)}` !== `${[...this.#tiles.keys()]}`;
    this.#tiles = new Map(
      all.map(tileName).map((name) => [name, this.tile(name) ?? h("span", { "data-laid": name })]),
    );
    [...this.#tiles].forEach(([name, element], place) => {
      const event = round.find(({ move }) => tilesIn(move)[0] === name);
      const guest = event && event.seat !== train.owner ? event.seat : null;
      const isBuilt = place > train.tiles.length;
      element.classList.toggle("engine", place === 0);
      element.classList.toggle("built", isBuilt);
      element.classList.toggle("recent", !!event);
      element.classList.toggle("latest", !!event && event === round.at(-1));
      refill(element, [all[place], guest, isBuilt], () => {
        const tile = tileElement(all[place]);
        const label = spoken(t("train-take-back-from", { tile: name }));
        if (isBuilt) return h("button", { type: "button", "aria-label": label }, tile);
        return [tile, guest !== null && faceOf(roster, guest)];
      });
    });
    arrange(this.#line, [...this.#tiles.values()]);
    if (isChanged) this.track.scrollLeft = 0; // which is the open end
  }

  /**
   * A container query would restyle every tile at each layout, which takes longer than a move may.
   * In the next frame, since the tiles of a first turn give their track its height.
   * @param {DOMRectReadOnly} box
   */
  #fitTiles({ width, height }) {
    requestAnimationFrame(() => {
      setVars(this.#line, { "track-width": `${width}px`, "track-height": `${height}px` });
      this.#countUnseen();
    });
  }

  /** Tells how many tiles lie out of sight, each way. */
  #countUnseen() {
    const { scrollWidth, clientWidth, scrollLeft } = this.track;
    const hidden = scrollWidth - clientWidth - Math.abs(scrollLeft);
    const [engine, ...tiles] = [...this.#tiles.values()].map((tile) => tile.offsetWidth);
    const count = Math.max(0, Math.round((hidden - engine) / tiles[0])) || 0;
    this.#earlier.hidden = !count;
    this.#earlier.textContent = `+${count}`;
    this.#earlier.setAttribute("aria-label", t("train-earlier", { count }));
    const later = Math.ceil((Math.abs(scrollLeft) - 4) / tiles[0]) || 0;
    this.#later.hidden = later < 1;
    this.#later.textContent = `+${later}`;
    this.#later.setAttribute("aria-label", t("train-later"));
    this.track.classList.toggle("shortened", hidden > 1);
    if (scrollWidth > clientWidth) this.track.tabIndex = 0;
    else this.track.removeAttribute("tabindex");
  }

  /** The way along the screen that leads to the engine. */
  get #backwards() {
    return getComputedStyle(this.track).direction === "rtl" ? 1 : -1;
  }

  /** @param {number} pixels */
  #scrollBack(pixels) {
    this.track.scrollBy({
      left: this.#backwards * pixels,
      behavior: isStill() ? "auto" : "smooth",
    });
  }

  /** A plain wheel turns only up and down. At either end it is left to the list. @param {WheelEvent} event */
  #wheel(event) {
    if (event.ctrlKey || Math.abs(event.deltaX) >= Math.abs(event.deltaY)) return;
    const before = this.track.scrollLeft;
    this.track.scrollLeft -= this.#backwards * event.deltaY;
    if (this.track.scrollLeft !== before) event.preventDefault();
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    const { scrollWidth, clientWidth } = this.track;
    const step = (this.#backwards * clientWidth) / 2;
    const ways = { ArrowLeft: -step, ArrowRight: step, Home: scrollWidth, End: -scrollWidth };
    if (event.target !== this.track || !(event.key in ways)) return;
    event.preventDefault();
    event.stopPropagation();
    this.#scrollBack(ways[/** @type {keyof typeof ways} */ (event.key)]);
  }
}

const mexicanPlate = () =>
  span("mexican", h("b", {}, t("train-mexican-label")), h("small", {}, t("train-open-to-all")));
