/** The table that a player has in mind for each game: remembered and described. */

/** @import {Options} from "../types.js" */
import { GAMES } from "../games/index.js";
import { range } from "../lib/dom.js";
import { recall, remember } from "../lib/storage.js";
import { listed, t } from "../lib/words.js";
import { levelName } from "../table/cast.js";

/**
 * @typedef {object} TablePlan
 * @property {string} game
 * @property {boolean} online
 * @property {Options} options Only those that were chosen; `players` follows from the seats.
 * @property {{kind: string, name: string}[]} seats `kind` is "human" or a level.
 * @property {number | null} clock
 * @property {boolean} coach
 */

const USUAL_LEVEL = "club";

/** @param {string} game @param {boolean} online @returns {TablePlan} */
export function recallPlan(game, online) {
  const blank = { game, online, options: {}, seats: [], clock: null, coach: false };
  return recall(`plan.${game}.${online}`, withPreset(blank, Object.values(GAMES[game].presets)[0]));
}

/** @param {TablePlan} plan */
export const rememberPlan = (plan) => remember(`plan.${plan.game}.${plan.online}`, plan);

/** @param {TablePlan} plan @param {Options} preset @returns {TablePlan} */
export function withPreset(plan, { players, ...options }) {
  return { ...plan, options, seats: seatsFor(plan, players) };
}

/** The plan's seats, cut or filled to a number. @param {TablePlan} plan @param {number} players */
export function seatsFor({ seats, online }, players) {
  const filler = online
    ? "human"
    : (seats.findLast(({ kind }) => kind !== "human")?.kind ?? USUAL_LEVEL);
  return range(players).map((seat) => seats[seat] ?? { kind: seat ? filler : "human", name: "" });
}

/** @param {TablePlan} plan */
export function describePlan({ seats, options, game }) {
  const bots = seats.filter(({ kind }) => kind !== "human");
  const people = seats.length - bots.length;
  const levels = listed([...new Set(bots.map(({ kind }) => levelName(kind)))]);
  const preset = presetOf(game, { players: seats.length, ...options });
  const usual = Object.keys(GAMES[game].presets)[0];
  return [
    people > 1 && t("plan.people", { count: people }),
    bots.length > 0 && t("plan.bots", { count: bots.length, levels }),
    Object.keys(options).length > 0 &&
      preset !== usual &&
      t(preset ? `preset.${preset}` : "plan.houseRules"),
  ]
    .filter(Boolean)
    .join(" · ");
}

/** @param {string} game @param {Options} options */
export function presetOf(game, options) {
  const spelled = (/** @type {Options} */ each) => `${Object.entries(each).sort()}`;
  return Object.entries(GAMES[game].presets).find(
    ([, preset]) => spelled(preset) === spelled(options),
  )?.[0];
}
