/** One side against its best-placed rival: the frame of the story, the sum, the chart and all luck. */

/** @import {Roster} from "../types.js" */
/** @import {Decision, Review, Sentence} from "./review.js" */
import { signedWhole, t } from "../lib/words.js";
import { sideOf } from "../parts/roster.js";
import { figure } from "./review.js";

export class Comparison {
  #sign;
  #story;
  #roster;

  /** @param {Review} review @param {number} seat @param {Roster} roster */
  constructor({ seats, sign, decimals = 1 }, seat, roster) {
    this.decimals = decimals;
    this.seat = seat;
    this.rival = seats[seat].rival;
    this.#story = seats[seat].story;
    this.#sign = sign;
    this.#roster = roster;
  }

  get title() {
    const side = t("side-subject", this.#naming(this.seat));
    return t("side-against", { side, whom: t("side-object", this.#naming(this.rival)) });
  }

  /** @param {number[]} points Each seat's. */
  lead(points) {
    return this.#sign * (points[this.seat] - points[this.rival]);
  }

  /** @param {number[]} points What luck was worth to each seat, against the mean of its opponents. */
  luck(points) {
    const { length } = this.#roster.sides;
    return ((points[this.seat] - points[this.rival]) * (length - 1)) / length;
  }

  /** @param {Decision} decision */
  play({ seat, loss }) {
    if (sideOf(this.#roster.sides, seat).includes(this.seat)) return -loss;
    return sideOf(this.#roster.sides, seat).includes(this.rival) ? loss : 0;
  }

  /** The lead or one of its parts, as it is shown. @param {string} part @param {number} points */
  written(part, points) {
    if (part === "lead") return signedWhole(points);
    return figure(points, this.decimals - 1, { signDisplay: "exceptZero" });
  }

  /** The final lead and its three parts. None until the review is done. */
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
    const side = sideOf(this.#roster.sides, seat);
    const you = side.some((each) => each === this.#roster.you);
    return { name: this.#roster.names[seat], team: side.length > 1, you };
  }
}
