import { tileElement } from "../../pieces/tile.js";

export const tricks = {
  lengths: ["hands", "target"],
  presets: { tricks: { players: 2 } },
  emblem: () => [tileElement("6-6")],
  load: () => import("./index.js"),
};
