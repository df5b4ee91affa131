/** The registry: the one place in the client that lists the games. */

/** @import {GameModule, Options} from "../types.js" */
import { diominoes } from "./diominoes/about.js";
import { draw } from "./draw/about.js";

/**
 * @typedef {object} About What the first page needs of a game. The rest loads when it is played.
 * @property {string[]} lengths The options that give a match its length.
 * @property {Record<string, Options>} presets The first is the usual game; the rest vary it.
 * @property {Record<string, (chosen: Options) => boolean>} [conditions] When an option applies,
 *   for those that do not always.
 * @property {() => Node[]} emblem
 * @property {() => Promise<GameModule>} load
 */

/** @type {Record<string, About>} */
export const GAMES = { draw, diominoes };
