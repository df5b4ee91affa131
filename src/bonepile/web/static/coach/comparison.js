/** One side against its best-placed rival: the frame of the story, the sum, the chart and all luck. */

/** @import {Cast, Options} from "../types.js" */
/** @import {Decision, Review} from "./review.js" */
import { t } from "../lib/words.js";
import { sidesOf } from "../table/cast.js";

/** A part of the lead that is so many times smaller than the largest counts as even. */
const TINY = 10;

export class Comparison {
  #sides;
  #story;
  #cast;

  /** @param {Review} review @param {number} seat @param {Options} options @param {Cast} cast */
  constructor({ seats }, seat, options, cast) {
    this.seat = seat;
    this.rival = seats[seat].rival;
    this.#story = seats[seat].story;
    this.#sides = sidesOf(options);
    this.#cast = cast;
  }

  get title() {
    return t("side.against", this.#names(this.rival));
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
    const { code, details } = this.#story;
    const ways = code.split(".").slice(3, 5);
    const [luck, rest] = [details.luck, details.rest].map((size, place) =>
      ways[place] === "up" ? size : -size,
    );
    const play = details.rival_errors - details.errors;
    return { luck, play, rest, lead: luck + play + rest };
  }

  /** A headline, and then the result, joined to who played better and who had the luck. */
  get sentences() {
    if (!this.#story || !this.sum) return null;
    const { code, details } = this.#story;
    const { lead } = this.sum;
    const [luck, play, rest] = told([this.sum.luck, this.sum.play, this.sum.rest]);
    const [, result, cause] = code.split(".");
    /** @param {string} key @param {number} about @param {number} whom */
    const say = (key, about, whom) => {
      const isYou = about === this.#cast.you && this.#sideOf(about).length === 1;
      return t(`story.${key}${isYou ? ".you" : ""}`, { ...details, ...this.#names(whom) });
    };
    /** @param {string} key @param {number} ownLessRival */
    const compare = (key, ownLessRival) => {
      const whom = ownLessRival > 0 ? this.seat : this.rival;
      return ownLessRival ? say(key, whom, whom) : t(`story.${key}.even`);
    };
    const clauses = [compare("play", play), compare("luck", luck)];
    if (luck * lead < 0 && play * lead > 0) clauses.reverse(); // what follows "but" is what prevailed
    const [first, second] = clauses;
    const standing = details.over && result === "level" ? "shared" : result;
    const outcome = say(standing, this.seat, this.rival);
    let link = (luck || play || rest) && (play + luck) * lead <= 0 ? "although" : "and";
    if (play * luck < 0) link = "but";
    const unknown = this.#sides.length > 2 ? "story.rest.others" : "story.rest";
    return [
      t(`story.${details.over ? "decided" : "soFar"}.${cause}`),
      t(`story.${link}`, { outcome, first, second }),
      ...(rest && cause === "guesses" ? [t(unknown)] : []),
    ];
  }

  /** @param {number} whom */
  #names(whom) {
    /** @param {string} role @param {number} seat */
    const name = (role, seat) => {
      const side = this.#sideOf(seat);
      const isYours = side.some((each) => each === this.#cast.you);
      const key = `side.${role}${side.length > 1 ? ".team" : ""}${isYours ? ".you" : ""}`;
      return t(key, { name: this.#cast.names[seat] });
    };
    return {
      side: name("subject", this.seat),
      who: name("inner", whom),
      whom: name("object", whom),
    };
  }

  /** @param {number} seat */
  #sideOf(seat) {
    return this.#sides.find((side) => side.includes(seat)) ?? [];
  }
}

/** Without the parts that are too small to be a verdict. @param {number[]} parts */
function told(parts) {
  const least = Math.max(1, Math.max(...parts.map(Math.abs)) / TINY);
  return parts.map((part) => (Math.abs(part) > least ? part : 0));
}
