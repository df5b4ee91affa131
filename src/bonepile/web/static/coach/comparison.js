/** One side against its best-placed rival: the frame of the story, the sum, the chart and all luck. */

/** @import {Roster, Options} from "../types.js" */
/** @import {Decision, Review, Sentence} from "./review.js" */
import { t } from "../lib/words.js";
import { sidesOf } from "../parts/roster.js";

export class Comparison {
  #sides;
  #story;
  #roster;

  /** @param {Review} review @param {number} seat @param {Options} options @param {Roster} roster */
  constructor({ seats }, seat, options, roster) {
    this.seat = seat;
    this.rival = seats[seat].rival;
    this.#story = seats[seat].story;
    this.#sides = sidesOf(options);
    this.#roster = roster;
  }

  get title() {
    const side = t("side-subject", this.#naming(this.seat));
    return t("side-against", { side, whom: t("side-object", this.#naming(this.rival)) });
  }

  /** @param {number[]} points Each seat's. */
  lead(points) {
    return points[this.seat] - points[this.rival];
  }

  /** @param {number[]} points Each seat's luck, which is against the mean of all its opponents. */
  luck(points) {
    return (this.lead(points) * (this.#sides.length - 1)) / this.#sides.length;
  }

  /** @param {Decision} decision */
  play({ seat, loss }) {
    if (this.#sideOf(seat).includes(this.seat)) return -loss;
    return this.#sideOf(seat).includes(this.rival) ? loss : 0;
  }

  /** The final lead and its three parts, in whole points. None until the review is done. */
  get sum() {
    if (!this.#story) return null;
    const { luck, play, rest } = this.#story.parts;
    return { luck, play, rest, lead: luck + play + rest };
  }

  /** A headline, and then the result, joined to who played better and who had the luck. */
  get sentences() {
    return this.#story?.sentences.map((sentence) => this.#said(sentence)) ?? null;
  }

  /** The server knows neither who reads nor what they call the seats. @param {Sentence} sentence @returns {string} */
  #said({ key, values }) {
    const own = { ...values, ...("seat" in values && this.#naming(values.seat)) };
    const said = Object.entries(own).map(([name, part]) => [
      name,
      part.key ? this.#said(part) : part,
    ]);
    return t(key, Object.fromEntries(said));
  }

  /** @param {number} seat @returns {Record<string, any>} */
  #naming(seat) {
    const side = this.#sideOf(seat);
    const you = side.some((each) => each === this.#roster.you);
    return { name: this.#roster.names[seat], team: side.length > 1, you };
  }

  /** @param {number} seat */
  #sideOf(seat) {
    return this.#sides.find((side) => side.includes(seat)) ?? [];
  }
}
