import { tileElement } from "../../pieces/tile.js";

const words = {
  "game.tricks": "Tricks",
  "game.tricks.pitch": "The heaviest tile scores.",
  "preset.tricks": "Tricks",
};

export const tricks = {
  words: { en: words, es: words },
  lengths: ["hands", "target"],
  presets: { tricks: { players: 2 } },
  emblem: () => [tileElement("6-6")],
  load: () => import("./index.js"),
};
