/** @import {About, Options} from "../../types.js" */
import { h, svg } from "../../lib/dom.js";
import { tileElement } from "../../pieces/tile.js";

const USUAL_SET = 12;
const SHORT_MATCH = 3;

/** The double that every train of a hand starts from. @param {Options} options @param {number} hand */
export function engineOf({ set }, hand) {
  const number = set - ((hand - 1) % (set + 1));
  return `${number}-${number}`;
}

/** A locomotive and its wagon, made of tiles. */
function emblem() {
  const wheels = [6, 18, 33, 46, 58].map((cx) => svg("circle", { cx, cy: 29.5, r: 4 }));
  const funnel = svg("path", { d: "M55 14l-2-9h9l-2 9zM24 0v-2h17v2z" });
  const steam = svg("path", { d: "M55 0h0M49-4h0", class: "steam" });
  const tiles = [tileElement("3-5"), tileElement("5-5", "standing"), tileElement("5-2")];
  const trim = svg("svg", { viewBox: "0 0 65 36" }, wheels, funnel, steam);
  return [h("span", { class: "tile-train", "data-set": USUAL_SET }, trim, tiles)];
}

/** @type {Partial<About>} */
export const train = {
  players: 4,
  lengths: { hands: null },
  hands: { short: SHORT_MATCH, full: ({ set = USUAL_SET }) => set + 1 },
  penalties: true,
  presets: {
    short: { hands: SHORT_MATCH },
    eight: { players: 8 },
    "double-nine": { set: 9 },
    single: { opening: "single" },
    anywhere: { doubles: "anywhere" },
    blank: { blank: 50 },
  },
  familyWords: ["ends"],
  setAside: (options, hand) => [engineOf(options, hand)],
  emblem,
};
