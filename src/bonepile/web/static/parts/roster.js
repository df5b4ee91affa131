/** What the players are called. */

/** @import {Roster, Seat} from "../types.js" */
import { knows, t } from "../lib/words.js";

/** @param {number} seat */
export const letterOf = (seat) => "ABCDEFGH"[seat];

/** @param {string} level */
export const levelName = (level) => (knows(`level-${level}`) ? t(`level-${level}`) : level);

/** @param {Seat[]} seats @param {number[]} mine The seats at this device. @returns {Roster} */
export function rosterOf(seats, mine) {
  const you = mine.length === 1 ? mine[0] : null;
  const names = seats.map(({ name, level }, seat) => {
    if (level) return levelName(level);
    return name || (seat === you ? t("you") : t("player", { letter: letterOf(seat) }));
  });
  const isTaken = (/** @type {string} */ name) => names.indexOf(name) !== names.lastIndexOf(name);
  return {
    names: names.map((name, seat) => (isTaken(name) ? `${name} ${letterOf(seat)}` : name)),
    computers: seats.map(({ level }) => !!level),
    you,
    shared: mine.length > 1,
  };
}

/** The seats that win or lose together. @param {{players?: number, teams?: boolean}} options */
export function sidesOf({ players = 0, teams }) {
  const seats = [...Array(players).keys()];
  return teams
    ? [0, 1].map((side) => seats.filter((seat) => seat % 2 === side))
    : seats.map((seat) => [seat]);
}
