/** All the trains: as rows on a narrow screen, and leaving a hub on a wide one. */

/** @import {Point} from "../ends/geometry.js" */
/** @import {TrainPosition} from "./table.js" */
import { arrange, div, h, span } from "../../lib/dom.js";
import { travelOver } from "../../lib/motion.js";
import { t } from "../../lib/words.js";
import { showBoneyard } from "../ends/boneyard.js";
import { Hub } from "./hub.js";
import { markerIcon, Row } from "./row.js";
import { inSeatingOrder, lastRound } from "./table.js";

/** Pixels that a hub with trains on both sides needs, and a row with its owner above its tiles. */
const [HUB_WIDTH, TALL_ROW] = [760, 58];
/** From this width, there is room to say beside each marker what it means. */
const WIDE = 1080;

export class Trains {
  #hub = new Hub();
  #sides = [div("side leftward"), div("side")];
  #list = div("trains", this.#sides[0], this.#hub.element, this.#sides[1]);
  #legend = span("marker-legend", markerIcon(), t("train-legend"));
  /** By the train's name, in seating order. @type {Map<string, Row>} */
  #rows = new Map();
  #inSight = "";
  #tap;

  /** @param {(train: string, tile?: string) => void} tap @param {() => void} draw */
  constructor(tap, draw) {
    this.#tap = tap;
    this.boneyard = h("div", { class: "boneyard", onclick: draw });
    this.element = div("train-board", this.#list, div("train-foot", this.boneyard, this.#legend));
    this.#list.addEventListener("keydown", (event) => this.#walkChoices(event));
    // In the next frame, since a new shape resizes the rows, which are observed too.
    new ResizeObserver(() => requestAnimationFrame(() => this.#refit())).observe(this.element);
  }

  /** @param {string} name */
  row(name) {
    const row = this.#rows.get(name) ?? new Row(name, this.#tap);
    this.#rows.set(name, row);
    return row;
  }

  /** @param {TrainPosition} position @param {number[][] | null} built The near seat's first turn, while it lasts. */
  show(position, built) {
    const { table, roster, near, counts } = position;
    const round = lastRound(position);
    this.#rows = new Map(inSeatingOrder(position).map(({ name }) => [name, this.row(name)]));
    for (const train of table.arms) {
      const [row, isBuilding] = [this.row(train.name), !!built && train.owner === near];
      row.element.classList.toggle("building", isBuilding);
      row.show(train, {
        roster,
        round,
        counts,
        engine: table.centre,
        hasOpenDouble: table.open_doubles.includes(train.name),
        built: (isBuilding && built) || [],
      });
    }
    this.element.classList.toggle("first-round", table.starting.includes(near));
    this.#hub.show(table.centre);
    this.#legend.hidden = !table.arms.some(({ marked }) => marked);
    showBoneyard(this.boneyard, position, false);
    this.#arrange();
  }

  /** @param {"offered" | "closed" | "suggested"} mark @param {string[]} names */
  mark(mark, names) {
    for (const [name, row] of this.#rows) row.element.classList.toggle(mark, names.includes(name));
  }

  /** Makes buttons of these trains. @param {string[]} names */
  offerChoices(names) {
    for (const [name, row] of this.#rows) row.offerChoice(names.includes(name));
  }

  get choices() {
    return [...this.#rows.values()].map(({ choice }) => choice).filter((each) => each.parentNode);
  }

  /** Keeps this train in sight, where the rows do not all fit. @param {string} name */
  reveal(name) {
    this.#inSight = name;
    const [row, list] = [this.row(name).element, this.#list].map((e) => e.getBoundingClientRect());
    this.#list.scrollTop +=
      Math.min(0, row.top - list.top) || Math.max(0, row.bottom - list.bottom);
  }

  /** Lets a tile that is already on a train be seen to come. @param {string} name @param {string} tile @param {DOMRect} from */
  bring(name, tile, from) {
    const laid = this.row(name).tile(tile)?.querySelector(".tile");
    if (laid instanceof HTMLElement) travelOver(laid, from, this.element);
  }

  /** @param {Point} point On the screen. @returns {string | undefined} */
  trainAt({ x, y }) {
    const isThere = (/** @type {DOMRect} */ { left, right, top, bottom }) =>
      left <= x && x <= right && top - 2 <= y && y <= bottom + 2;
    return [...this.#rows].find(([, row]) => isThere(row.element.getBoundingClientRect()))?.[0];
  }

  #refit() {
    this.#arrange();
    if (this.#inSight) this.reveal(this.#inSight);
  }

  #arrange() {
    const { clientWidth: width, clientHeight: height } = this.element;
    const rows = [...this.#rows.values()];
    const hasHub = width >= HUB_WIDTH && width > height;
    const isTall = hasHub || height / (rows.length + 0.5) >= TALL_ROW;
    this.element.classList.toggle("with-hub", hasHub);
    this.element.classList.toggle("wide", hasHub && width >= WIDE);
    this.element.classList.toggle("tall-rows", isTall);
    this.element.classList.toggle("low-rows", !isTall);
    // Round the hub, play goes up the right side from the last train, and down the left.
    const round = [...rows.slice(-1), ...rows.slice(0, -1)];
    const half = Math.ceil(rows.length / 2);
    const sides = hasHub ? [round.slice(half), round.slice(0, half).reverse()] : [[], rows];
    sides.forEach((side, place) => {
      arrange(
        this.#sides[place],
        side.map(({ element }) => element),
      );
    });
    if (this.#list.scrollHeight > this.#list.clientHeight) this.#list.tabIndex = 0;
    else this.#list.removeAttribute("tabindex");
    if (hasHub) this.#hub.joinTo(rows.map(({ track }) => track));
  }

  /** The trains stand one above another, so up and down lead between them too. @param {KeyboardEvent} event */
  #walkChoices(event) {
    const choices = /** @type {HTMLElement[]} */ ([...this.#list.querySelectorAll(".choose")]);
    const here = choices.indexOf(/** @type {HTMLElement} */ (event.target));
    const step = { ArrowUp: -1, ArrowDown: 1 }[event.key];
    if (here < 0 || !step) return;
    event.preventDefault();
    event.stopPropagation();
    choices.at((here + step) % choices.length)?.focus();
  }
}
