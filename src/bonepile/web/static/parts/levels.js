/** The levels that people are offered, numbered from 1. */

import { knows, t } from "../lib/words.js";

const LADDER = ["greedy", "casual", "club", "strong", "advanced", "expert"];

/** 0 for a level that is only for programs. @param {string} level */
export const levelNumber = (level) => LADDER.indexOf(level) + 1;

/** @param {string} level */
export const levelName = (level) => (knows(`level-${level}`) ? t(`level-${level}`) : level);

/** Such as "3 · Club". @param {string} level */
export const numberedLevel = (level) =>
  levelNumber(level) ? `${levelNumber(level)} · ${levelName(level)}` : levelName(level);

/** Such as "Level 3 · Club". @param {string} level */
export const levelTitle = (level) =>
  t(levelNumber(level) ? "bot-numbered" : "bot-level", {
    number: levelNumber(level),
    level: levelName(level),
  });

/** The ladder, and any other level that is seated already. @param {string[]} levels @param {string | null} seated */
export const offeredLevels = (levels, seated) =>
  levels.filter((level) => levelNumber(level) || level === seated);
