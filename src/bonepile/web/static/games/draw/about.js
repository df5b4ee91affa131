import { tileElement } from "../../pieces/tile.js";

/** @type {import("../index.js").About} */
export const draw = {
  lengths: ["target", "hands"],
  presets: {
    draw: { players: 2 },
    partners: { players: 4, teams: true },
    block: { drawing: "none" },
    "double-nine": { set: 9 },
    "double-twelve": { set: 12 },
  },
  conditions: {
    first: ({ lead }) => lead === "rotate",
    reserve: ({ drawing }) => drawing !== "none",
    closed: ({ drawing }) => drawing !== "none",
    teams: ({ players }) => players === 4,
  },
  emblem: () => [tileElement("3-6"), tileElement("6-6", "standing"), tileElement("6-1")],
  load: () => import("./index.js"),
};
