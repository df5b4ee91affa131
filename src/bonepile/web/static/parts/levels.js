/** The levels that people are offered, numbered from 1. */

import { knows, t } from "../lib/words.js";

const LADDER = ["greedy", "casual", "club", "strong", "advanced", "expert"];

/** 0 for a level that is only for programs. @param {string} level */
export const levelNumber = (level) => LADDER.indexOf(level) + 1;

/** Whether it is no level, but the name of a bot that the server's host added. @param {string} level */
export const isCustom = (level) => !knows(`level-${level}`);

/** @param {string} level */
export const levelName = (level) => (isCustom(level) ? level : t(`level-${level}`));

/** Such as "Club bot". @param {string} level */
export const kindOfBot = (level) =>
  isCustom(level) ? t("custom-bot") : t("bot-level", { level: levelName(level) });

/** Such as "3 · Club". @param {string} level */
export const numberedLevel = (level) =>
  levelNumber(level) ? `${levelNumber(level)} · ${levelName(level)}` : levelName(level);

/** Such as "Level 3 · Club". @param {string} level */
export const levelTitle = (level) =>
  levelNumber(level)
    ? t("bot-numbered", { number: levelNumber(level), level: levelName(level) })
    : kindOfBot(level);

/** The ladder, custom bots, and any other that is seated already. @param {string[]} levels @param {string | null} seated */
export const offeredLevels = (levels, seated) =>
  [...new Set([...levels, ...(seated && seated !== "human" ? [seated] : [])])].filter(
    (level) => levelNumber(level) || isCustom(level) || level === seated,
  );
