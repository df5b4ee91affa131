/** The registry: the one place in the client that lists the games. */

/** @import {About, GameModule} from "../types.js" */
/** @import {PadRules} from "./pad-types.js" */
import { loadGameStyle } from "../lib/styles.js";
import { loadWords } from "../lib/words.js";
import { tileElement } from "../pieces/tile.js";
import { diominoes } from "./diominoes/about.js";
import { draw } from "./draw/about.js";
import { fives } from "./fives/about.js";
import { partners } from "./partners/about.js";
import { train } from "./train/about.js";

/** @type {Record<string, Partial<About>>} */
const LISTED = { draw, diominoes, fives, partners, train };

/** Those with a `pad.js`. Any other gets a plain score pad. */
const WITH_A_PAD = ["draw", "diominoes", "fives", "partners", "train"];

/** @type {About} */
const USUAL = {
  players: 2,
  lengths: { target: 100, hands: 2 },
  ceilings: {},
  question: null,
  hands: null,
  penalties: false,
  presets: {},
  related: [],
  conditions: {},
  familyWords: [],
  hasPartners: () => false,
  setAside: () => [],
  emblem: () => [tileElement("6-4")],
};

export const GAMES = Object.fromEntries(
  Object.entries(LISTED).map(([name, about]) => [name, { ...USUAL, ...about }]),
);

/** @param {string} name @returns {Promise<GameModule>} */
export async function loadGame(name) {
  const [own, { withDefaults }] = await Promise.all([
    import(`./${name}/index.js`),
    import("./defaults.js"),
  ]);
  const game = withDefaults(name, { ...own.family, ...own, penalties: GAMES[name].penalties });
  const words = ["board", "guide", "coach"].map((area) => `${name}-${area}`);
  await Promise.all([loadWords(...words, ...game.words), ...game.styles.map(loadGameStyle)]);
  return game;
}

/** How the score pad keeps a game. @param {string} name @returns {Promise<PadRules>} */
export async function loadPadRules(name) {
  const [{ plainPad }, own] = await Promise.all([
    import("./plain-pad.js"),
    WITH_A_PAD.includes(name) ? import(`./${name}/pad.js`) : null,
  ]);
  return { ...plainPad, ...own?.pad };
}
