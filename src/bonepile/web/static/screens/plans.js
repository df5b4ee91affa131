/** The table that a player has in mind for each game: remembered, checked and described. */

/** @import {Options} from "../types.js" */
import { GAMES } from "../games/index.js";
import { catalog, isInconclusive, settle } from "../lib/api.js";
import { range } from "../lib/dom.js";
import { recall, remember } from "../lib/storage.js";
import { listed, t } from "../lib/words.js";
import { isCustom, numberedLevel } from "../parts/levels.js";
import { USUAL_LEVEL } from "../parts/roster.js";

/**
 * @typedef {{kind: string, name: string}} Sitter `kind` is "human", a level, or a custom bot's name.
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
  const fresh = { ...usual, seats: seatsFor({ seats, online }, players) };
  const plan = recall(`plan.${game}.${online}`, fresh);
  const { question } = GAMES[game];
  if (!question) return withOptions(plan, optionsOf(plan));
  // An answer given for playing alone also serves with friends, and the other way round.
  const answer = [plan, recall(`plan.${game}.${!online}`, fresh)]
    .map(({ options }) => /** @type {Options} */ (options)[question.option])
    .find((given) => question.answers.includes(given));
  return withOptions(plan, { ...optionsOf(plan), [question.option]: answer });
}

/** @param {TablePlan} plan */
export const rememberPlan = (plan) => remember(`plan.${plan.game}.${plan.online}`, plan);

/** Whether the player has made choices for playing on this device. @param {string} game */
export const hasPlan = (game) => !!recall(`plan.${game}.false`, null);

/** @param {TablePlan} plan @returns {Options} */
export const optionsOf = ({ options, seats }) => ({ ...options, players: seats.length });

/** The plan with these players, and those options that apply. @param {TablePlan} plan @param {Options} chosen @returns {TablePlan} */
export function withOptions(plan, chosen) {
  const options = Object.entries(chosen).filter(
    ([name, value]) =>
      name !== "players" &&
      value !== undefined &&
      applies(plan.game, name, chosen) &&
      !(name === "first" && value >= chosen.players),
  );
  return { ...plan, options: Object.fromEntries(options), seats: seatsFor(plan, chosen.players) };
}

/** @param {TablePlan} plan @returns {string | undefined} */
export const answerOf = ({ game, options }) => options[GAMES[game].question?.option ?? ""];

/** Whether the game's question has yet to be asked. @param {TablePlan} plan */
export const isUnanswered = (plan) => !!GAMES[plan.game].question && !answerOf(plan);

/** A changed answer brings its own rules, in place of any chosen before. @param {TablePlan} plan @param {string} answer */
export function withAnswer(plan, answer) {
  const kept = [undefined, answer].includes(answerOf(plan)) ? plan.options : {};
  const option = GAMES[plan.game].question?.option ?? "";
  return withOptions(plan, { ...kept, players: plan.seats.length, [option]: answer });
}

/** The options that were chosen, but for the answer. @param {TablePlan} plan */
export const houseRules = ({ game, options }) =>
  Object.keys(options).filter((name) => name !== GAMES[game].question?.option);

/** @param {string} game @param {string} name @param {Options} chosen */
export const applies = (game, name, chosen) => GAMES[game].conditions[name]?.(chosen) ?? true;

/** The seats, cut or filled to a number. @param {Pick<TablePlan, "seats" | "online">} plan @param {number} players */
export function seatsFor({ seats, online }, players) {
  const filler = online
    ? "human"
    : (seats.findLast(({ kind }) => kind !== "human")?.kind ?? USUAL_LEVEL);
  return range(players).map((seat) => seats[seat] ?? { kind: seat ? filler : "human", name: "" });
}

/** The plan with every computer at one level. @param {TablePlan} plan @param {string} level @returns {TablePlan} */
export const againstLevel = (plan, level) => ({
  ...plan,
  seats: plan.seats.map((seat) => (seat.kind === "human" ? seat : { ...seat, kind: level })),
});

/** The same, with computers in the other people's seats too. @param {TablePlan} plan @param {string} level @returns {TablePlan} */
export function aloneAgainst(plan, level) {
  const own = Math.max(
    0,
    plan.seats.findIndex(({ kind }) => kind === "human"),
  );
  const seats = plan.seats.map(({ name }, seat) =>
    seat === own ? { kind: "human", name } : { kind: level, name: "" },
  );
  return { ...plan, seats };
}

/** @param {Sitter} sitter */
const isCustomBot = ({ kind }) => kind !== "human" && isCustom(kind);

/** The plan with the usual level for a custom bot that the server no longer has. @param {TablePlan} plan @param {string[]} bots @returns {TablePlan} */
export const withBotsOnOffer = (plan, bots) => ({
  ...plan,
  seats: plan.seats.map((seat) =>
    isCustomBot(seat) && !bots.includes(seat.kind) ? { ...seat, kind: USUAL_LEVEL } : seat,
  ),
});

/** The remembered plan, less what the server refuses of it. @param {string} game */
export async function playablePlan(game) {
  const recalled = recallPlan(game, false);
  const offer = recalled.seats.some(isCustomBot) && (await catalog().catch(() => null));
  const plan = offer ? withBotsOnOffer(recalled, offer.bots) : recalled;
  const chosen = houseRules(plan);
  if (!chosen.length && plan.seats.length === GAMES[game].players) return plan;
  /** @param {string[]} names */
  const without = (names) => {
    const kept = Object.entries(plan.options).filter(([name]) => !names.includes(name));
    return { ...plan, options: Object.fromEntries(kept) };
  };
  for (const dropped of [[], ...chosen.map((name) => [name]).reverse(), chosen]) {
    const tried = without(dropped);
    if (await settle(game, optionsOf(tried)).catch(isInconclusive)) return tried;
  }
  return { ...without(chosen), seats: seatsFor(plan, GAMES[game].players) };
}

/** @param {string} game */
export const presetsOf = (game) => Object.entries(GAMES[game].presets);

/** The options that it sets, but for the number of players. @param {Options} preset */
export const rulesOf = (preset) => Object.keys(preset).filter((name) => name !== "players");

/** @param {TablePlan} plan @param {Options} preset */
export const hasPreset = (plan, preset) =>
  Object.entries(preset).every(([name, value]) => optionsOf(plan)[name] === value);

/** @param {TablePlan} plan */
export function describePlan(plan) {
  const custom = [...new Set(plan.seats.filter(isCustomBot).map(({ kind }) => kind))];
  const bots = plan.seats.filter(({ kind }) => kind !== "human" && !isCustom(kind));
  const people = plan.seats.filter(({ kind }) => kind === "human").length;
  const levels = listed([...new Set(bots.map(({ kind }) => numberedLevel(kind)))]);
  const presets = presetsOf(plan.game).filter(
    ([, preset]) => hasPreset(plan, preset) && rulesOf(preset).length > 0,
  );
  const isOwnRule = (/** @type {string} */ name) => !presets.some(([, preset]) => name in preset);
  return [
    people > 1 && t("plan-people", { count: people }),
    bots.length > 0 && t("plan-bots", { count: bots.length, levels }),
    custom.length > 0 && t("plan-custom-bots", { count: custom.length, names: listed(custom) }),
    ...presets.map(([name]) => t(`${plan.game}-preset-${name}`)),
    houseRules(plan).some(isOwnRule) && t("plan-house-rules"),
  ]
    .filter(Boolean)
    .join(" · ");
}
