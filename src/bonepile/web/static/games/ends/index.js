/** What the games that match ends share in the browser. Each exports it as its `family`. */

/** @import {Board, Options, OwnModule} from "../../types.js" */
import { t } from "../../lib/words.js";
import { pipsOf } from "../../pieces/tile.js";
import { countingAid } from "./aid.js";
import { armLabel, armOf, createBoard } from "./board.js";
import { callsOf } from "./calls.js";
import { createOpenEnds } from "./open-ends.js";
import { snake } from "./snake.js";

/**
 * @typedef {object} Variant
 * @property {import("./geometry.js").LayOut} [layOut] `snake`, unless it is `cross`.
 * @property {boolean} [onlyNumbersMatter] Whether ends that show the same number are one choice.
 * @property {(options: Options) => boolean} [neverDraws]
 * @property {(table: any) => {name: string, number: number, why: string}[]} [shutArms] Those that
 *   will open later. Their room is kept, and a tap there is told `why`.
 * @property {(move: string, table: any) => {points: number, text: string} | undefined} [gainOf] What
 *   a play would score at once. It is shown only with highlighting on.
 * @property {(arms: import("./arms.js").Arms) => Reading} [createReading] By default, the open numbers.
 *
 * @typedef {Pick<Board, "element" | "show">} Reading What the ends come to, beside the boneyard.
 */

/** @type {Required<Variant>} */
const USUAL = {
  layOut: snake,
  onlyNumbersMatter: false,
  neverDraws: () => false,
  shutArms: () => [],
  gainOf: () => undefined,
  createReading: createOpenEnds,
};
const SHEETS = ["viewport", "arms", "foot", "reading", "seat-notes", "aid"];
const MOST_TERMS = 4;

/** @param {Variant} [own] @returns {OwnModule} */
export function endsGame(own) {
  const variant = { ...USUAL, ...own };
  return {
    styles: SHEETS.map((name) => new URL(`${name}.css`, import.meta.url)),
    words: ["ends-board", "ends-coach"],
    createBoard: (context) => createBoard(context, variant),
    nameMove(move, table) {
      const [[verb, tile], arm] = [move.split(" "), armOf(move, table)];
      if (!arm) return tile ?? t(`ends-move-${verb}`);
      const name = t("ends-tile-on-the", { tile, number: arm.number });
      return variant.onlyNumbersMatter ? name : `${name} (${armLabel(arm)})`;
    },
    soundOf: ({ move }) =>
      move === "pass" ? "knock" : move.startsWith("play") ? "clack" : "slide",
    callsOf,
    slams: true,
    summarise: ({ held }) => ({ bySeat: held.map(countPips) }),
    countingAid,
  };
}

/** @param {string[]} tiles */
export function countPips(tiles) {
  const each = tiles.map((tile) => pipsOf([tile]));
  const total = t("count-pips", { count: pipsOf(tiles) }).replace(" ", "\u00a0");
  if (!tiles.length) return "";
  return tiles.length > 1 && tiles.length <= MOST_TERMS ? `${each.join(" + ")} = ${total}` : total;
}
