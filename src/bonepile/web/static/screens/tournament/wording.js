/** What several of a tournament's views say, and the facts that they say it of. */

/** @import {Entrant, Night, RoundTable} from "../../connection/tournament-types.js" */
import { summariseRules } from "../../games/rules-summary.js";
import { listed, t } from "../../lib/words.js";

const MOST_NAMED = 4;

/** @param {Night} state */
export const rulesLine = (state) =>
  [
    t(`${state.game}-name`),
    t(`night-format-${state.format}`),
    ...summariseRules(state),
    !state.online && t("night-real-tiles"),
    state.duplicate && t("night-duplicate"),
    state.minutes && t("night-timed", { count: state.minutes }),
    state.evening > 1 && t("night-evening", { number: state.evening }),
  ]
    .filter(Boolean)
    .join(" · ");

/** @param {Night} state @param {number} [number] By default, the last that was paired. */
export const roundName = ({ rounds, last_round: last }, number = rounds.length) =>
  last && last >= number ? t("night-round-of", { number, last }) : t("night-round", { number });

/** @param {Night} state */
export const playingIn = ({ entrants }) => entrants.filter(({ status }) => status === "playing");

/** @param {Night} state */
export const headCount = (state) =>
  t(state.pairs ? "night-pairs-in" : "night-players-in", { count: playingIn(state).length });

/** @param {Night} state @param {number | null} number */
export const entrantOf = ({ entrants }, number) =>
  entrants.find(({ entrant }) => entrant === number);

/** @param {Entrant} entrant @param {number} member */
export const memberName = ({ name, members }, member) =>
  members[member]?.name || t("night-partner-of", { name });

/** A pair that entered under one name has it once. @param {RoundTable} table @param {number[]} seats */
export const namesAt = ({ names, entrants }, seats) =>
  listed([
    ...new Set(
      seats.flatMap((seat) => (entrants[seat] === null ? t("night-bot") : names[seat] || [])),
    ),
  ]);

/** A list that stays short in a full room. @param {string[]} names */
export function someNames(names) {
  const isLong = names.length > MOST_NAMED;
  const more = t("night-more-names", { count: names.length - MOST_NAMED + 1 });
  return listed(isLong ? [...names.slice(0, MOST_NAMED - 1), more] : names);
}

/** @param {Night} state */
export function verdict({ standings, rounds }) {
  const names = standings.filter(({ place }) => place === 1).map(({ name }) => name);
  if (!rounds.length || !names.length) return t("night-over");
  if (names.length > 1) return t("night-shared-by", { names: someNames(names) });
  return t("night-won-by", { name: names[0] });
}

/** @param {Night} state */
export const hasResults = ({ rounds }) =>
  rounds.some(({ tables }) => tables.some(({ scores }) => scores));
