import { h } from "../../lib/dom.js";
import { dieElement } from "../../pieces/die.js";
import { tileElement } from "../../pieces/tile.js";

/** @type {import("../index.js").About} */
export const diominoes = {
  lengths: ["rounds", "hands", "target"],
  presets: {
    diominoes: { players: 4 },
    "ten-tiles": { players: 2, tiles: 10 },
  },
  emblem: () => [
    h("span", { class: "dice" }, dieElement(5), dieElement(2, 1)),
    tileElement("1-4"),
    tileElement("3-6"),
  ],
  load: () => import("./index.js"),
};
