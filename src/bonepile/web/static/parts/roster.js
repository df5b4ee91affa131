/** What the players are called, and who plays with whom. */

/** @import {Roster, Seat} from "../types.js" */
import { listed, t } from "../lib/words.js";
import { isCustom, kindOfBot, levelName, numberedLevel } from "./levels.js";

export const USUAL_LEVEL = "club";

/**
 * A computer's name goes by its seat and begins with that letter, so it needs no storing and leads
 * back to a record's "Club B". The second is for when a person has the first.
 */
const BOT_NAMES = [
  ["Alma", "Andy"],
  ["Beto", "Bibi"],
  ["Cleo", "Cuco"],
  ["Dora", "Dino"],
  ["Eli", "Enzo"],
  ["Fito", "Fay"],
  ["Gina", "Gus"],
  ["Hugo", "Hana"],
];

/** @param {number} seat */
export const letterOf = (seat) => "ABCDEFGH"[seat];

export { levelName };

/** @param {Seat[]} seats @param {number} seat */
export function botName(seats, seat) {
  const level = seats[seat]?.level;
  if (level && isCustom(level)) return level;
  const [usual, spare] = BOT_NAMES[seat];
  return seats.some(({ name }) => name.toLowerCase() === usual.toLowerCase()) ? spare : usual;
}

/**
 * @param {{seats: Seat[], sides: number[][]}} table @param {number[]} mine The seats at this device.
 * @returns {Roster}
 */
export function rosterOf({ seats, sides }, mine) {
  const you = mine.length === 1 ? mine[0] : null;
  const names = seats.map(({ name, level }, seat) => {
    if (level) return botName(seats, seat);
    return name || (seat === you ? t("you") : t("player", { letter: letterOf(seat) }));
  });
  const isTaken = (/** @type {string} */ name) => names.indexOf(name) !== names.lastIndexOf(name);
  return {
    names: names.map((name, seat) => (isTaken(name) ? `${name} ${letterOf(seat)}` : name)),
    levels: seats.map(({ level }) => level),
    faces: seats.map(({ face }) => face),
    sides,
    you,
    shared: mine.length > 1,
  };
}

/**
 * For a position that belongs to no table.
 * @param {{counts: number[], sides: number[][], seat: number}} position
 * @param {(seat: number) => string} [nameOf] Of each other seat. By default, a computer's name.
 * @returns {Roster}
 */
export function positionRoster({ counts, sides, seat: you }, nameOf = (seat) => botName([], seat)) {
  const names = counts.map((_, seat) => (seat === you ? t("you") : nameOf(seat)));
  return { names, levels: names.map(() => null), sides, you, shared: false };
}

/** @param {number[][]} sides @param {number} seat */
export const sideOf = (sides, seat) => sides.find((side) => side.includes(seat)) ?? [];

/** For plain text that must say who is a computer. @param {Roster} roster @param {number} seat */
export function fullName({ names, levels }, seat) {
  const level = levels[seat];
  return level ? `${names[seat]} (${kindOfBot(level)})` : names[seat];
}

/** Whether two pairs play, who then sit round a table of their own kind. @param {Roster} roster */
export const isPaired = ({ sides }) => sides.length === 2 && sides[0].length === 2;

/** @param {Roster} roster */
export const ownSideFirst = ({ sides, you }) =>
  sides[1].includes(you ?? -1) ? [...sides].reverse() : sides;

/** "Us" or "Them" for one of four partners, and else who is on it. @param {Roster} roster @param {number[]} side */
export function sideName(roster, side) {
  if (roster.you === null || !isPaired(roster))
    return listed(side.map((seat) => roster.names[seat]));
  return t(side.includes(roster.you) ? "us" : "them");
}

/** Who can take a seat. @param {string} person @param {string[]} levels @returns {[string, string][]} */
export const sitterChoices = (person, levels) =>
  ["human", ...levels].map((kind, place) => [kind, place ? botChoice(kind) : person]);

/** @param {string} level */
const botChoice = (level) =>
  isCustom(level)
    ? t("setup-custom-bot", { name: level })
    : t("setup-bot", { level: numberedLevel(level) });
