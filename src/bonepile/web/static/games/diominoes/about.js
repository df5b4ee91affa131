import { span } from "../../lib/dom.js";
import { dieElement } from "../../pieces/die.js";
import { tileElement } from "../../pieces/tile.js";

/** @type {Partial<import("../../types.js").About>} */
export const diominoes = {
  players: 4,
  lengths: { rounds: 2, hands: 2, target: 100 },
  presets: { "ten-tiles": { players: 2, tiles: 10 } },
  emblem: () => [
    span("dice", dieElement(5), dieElement(2, 1)),
    tileElement("1-4"),
    tileElement("3-6"),
  ],
};
