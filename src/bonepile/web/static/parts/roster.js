/** What the players are called, and who plays with whom. */

/** @import {Seat} from "../types.js" */
import { knows, t } from "../lib/words.js";

export const USUAL_LEVEL = "club";

/** @param {number} seat */
export const letterOf = (seat) => "ABCDEFGH"[seat];

/** @param {string} level */
export const levelName = (level) => (knows(`level-${level}`) ? t(`level-${level}`) : level);

/** @param {{seats: Seat[], sides: number[][]}} table @param {number[]} mine The seats at this device. */
export function rosterOf({ seats, sides }, mine) {
  const you = mine.length === 1 ? mine[0] : null;
  const names = seats.map(({ name, level }, seat) => {
    if (level) return levelName(level);
    return name || (seat === you ? t("you") : t("player", { letter: letterOf(seat) }));
  });
  const isTaken = (/** @type {string} */ name) => names.indexOf(name) !== names.lastIndexOf(name);
  return {
    names: names.map((name, seat) => (isTaken(name) ? `${name} ${letterOf(seat)}` : name)),
    computers: seats.map(({ level }) => !!level),
    sides,
    you,
    shared: mine.length > 1,
  };
}

/** @param {number[][]} sides @param {number} seat */
export const sideOf = (sides, seat) => sides.find((side) => side.includes(seat)) ?? [];

/** Who can take a seat. @param {string} person @param {string[]} levels @returns {[string, string][]} */
export const sitterChoices = (person, levels) =>
  ["human", ...levels].map((kind, place) => [
    kind,
    place ? t("setup-bot", { level: levelName(kind) }) : person,
  ]);
