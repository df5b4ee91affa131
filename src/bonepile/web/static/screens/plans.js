/** The table that a player has in mind for each game: remembered, checked and described. */

/** @import {Options} from "../types.js" */
import { GAMES } from "../games/index.js";
import { isRefusal, isTemporary, settle } from "../lib/api.js";
import { range } from "../lib/dom.js";
import { recall, remember } from "../lib/storage.js";
import { listed, t } from "../lib/words.js";
import { levelName, USUAL_LEVEL } from "../parts/roster.js";

/**
 * @typedef {{kind: string, name: string}} Sitter `kind` is "human" or a level.
 *
 * @typedef {object} TablePlan
 * @property {string} game
 * @property {boolean} online
 * @property {Options} options Only those that were chosen; `players` follows from the seats.
 * @property {Sitter[]} seats
 * @property {number | null} clock
 * @property {boolean} coach
 */

/**
 * @param {string} game @param {boolean} online
 * @param {TablePlan} [other] Another game's, whose people come along if this one has no plan yet.
 * @returns {TablePlan}
 */
export function recallPlan(game, online, other) {
  const { seats = [], clock = null, coach = false } = other ?? {};
  const people = seats.findLastIndex(({ kind }) => kind === "human") + 1;
  const players = Math.max(people, GAMES[game].players);
  const usual = { game, online, options: {}, clock, coach };
  const plan = recall(`plan.${game}.${online}`, {
    ...usual,
    seats: seatsFor({ seats, online }, players),
  });
  return withOptions(plan, optionsOf(plan));
}

/** @param {TablePlan} plan */
export const rememberPlan = (plan) => remember(`plan.${plan.game}.${plan.online}`, plan);

/** @param {TablePlan} plan @returns {Options} */
export const optionsOf = ({ options, seats }) => ({ ...options, players: seats.length });

/** The plan with these players, and those options that apply. @param {TablePlan} plan @param {Options} chosen @returns {TablePlan} */
export function withOptions(plan, chosen) {
  const options = Object.entries(chosen).filter(
    ([name, value]) =>
      name !== "players" &&
      applies(plan.game, name, chosen) &&
      !(name === "first" && value >= chosen.players),
  );
  return { ...plan, options: Object.fromEntries(options), seats: seatsFor(plan, chosen.players) };
}

/** @param {string} game @param {string} name @param {Options} chosen */
export const applies = (game, name, chosen) => GAMES[game].conditions[name]?.(chosen) ?? true;

/** The seats, cut or filled to a number. @param {Pick<TablePlan, "seats" | "online">} plan @param {number} players */
export function seatsFor({ seats, online }, players) {
  const filler = online
    ? "human"
    : (seats.findLast(({ kind }) => kind !== "human")?.kind ?? USUAL_LEVEL);
  return range(players).map((seat) => seats[seat] ?? { kind: seat ? filler : "human", name: "" });
}

/** Whether a failure of `settle` says nothing about the options. @param {unknown} error */
export const isInconclusive = (error) =>
  isTemporary(error) || isRefusal(error, "internal", "too_slow");

/** The remembered plan, less an option that the server refuses. @param {string} game */
export async function playablePlan(game) {
  const plan = recallPlan(game, false);
  const chosen = Object.entries(plan.options);
  if (!chosen.length) return plan;
  const lessOne = chosen.map((left) => chosen.filter((option) => option !== left)).reverse();
  for (const options of [chosen, ...lessOne]) {
    const tried = { ...plan, options: Object.fromEntries(options) };
    if (await settle(game, optionsOf(tried)).catch(isInconclusive)) return tried;
  }
  return { ...plan, options: {} };
}

/** @param {string} game */
export const presetsOf = (game) => Object.entries(GAMES[game].presets);

/** @param {TablePlan} plan @param {Options} preset */
export const hasPreset = (plan, preset) =>
  Object.entries(preset).every(([name, value]) => optionsOf(plan)[name] === value);

/** @param {TablePlan} plan */
export function describePlan(plan) {
  const bots = plan.seats.filter(({ kind }) => kind !== "human");
  const people = plan.seats.length - bots.length;
  const levels = listed([...new Set(bots.map(({ kind }) => levelName(kind)))]);
  const presets = presetsOf(plan.game).filter(([, preset]) => hasPreset(plan, preset));
  const isOwnRule = (/** @type {string} */ name) => !presets.some(([, preset]) => name in preset);
  return [
    people > 1 && t("plan-people", { count: people }),
    bots.length > 0 && t("plan-bots", { count: bots.length, levels }),
    ...presets.map(([name]) => t(`${plan.game}-preset-${name}`)),
    Object.keys(plan.options).some(isOwnRule) && t("plan-house-rules"),
  ]
    .filter(Boolean)
    .join(" · ");
}
