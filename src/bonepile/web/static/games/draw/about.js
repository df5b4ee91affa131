import { tileElement } from "../../pieces/tile.js";
import * as words from "./words.js";

/** @type {import("../index.js").About} */
export const draw = {
  words,
  lengths: ["target", "hands"],
  presets: {
    draw: { players: 2 },
    partners: { players: 4, teams: true },
    block: { players: 2, drawing: "none" },
    "double-nine": { players: 4, set: 9 },
    "double-twelve": { players: 4, set: 12 },
  },
  emblem: () => [tileElement("3-6"), tileElement("6-6", "standing"), tileElement("6-1")],
  load: () => import("./index.js"),
};
