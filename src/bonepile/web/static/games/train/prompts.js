/** What the board says: whose turn it is and what they can do, and why a choice is wrong. */

/** @import {Roster} from "../../types.js" */
/** @import {FirstTurn} from "./first-turn.js" */
/** @import {Train, TrainPosition} from "./table.js" */
import { about, listed, t } from "../../lib/words.js";
import { endsOf, tilesIn } from "../../pieces/tile.js";
import { trainCalled } from "./table.js";

/** As it stands inside a sentence. @param {Pick<Train, "owner">} train @param {Roster} roster */
export const trainName = ({ owner }, roster) =>
  owner === null ? t("train-mexican") : about(roster, owner, "train-of");

/** @param {Train} train */
const doubleOn = ({ number }) => `${number}-${number}`;

/** @param {TrainPosition} position */
function openNumbers({ table }) {
  const numbers = new Set(table.open.map((name) => trainCalled(table, name).number));
  return listed(
    [...numbers].sort((a, b) => a - b),
    "disjunction",
  );
}

/** The double that binds the seat to move, in words. @param {TrainPosition} position */
function bindingDouble({ table, roster }) {
  const train = table.must_cover === null ? null : trainCalled(table, table.must_cover);
  return train && { double: doubleOn(train), train: trainName(train, roster) };
}

/** @param {TrainPosition} position */
export function prompt(position) {
  const { to_move, roster, legal } = position;
  if (to_move === null) return "";
  const double = bindingDouble(position);
  if (legal.length) return [situation(position), task(position)].filter(Boolean).join(" ");
  return about(roster, to_move, double ? "train-prompt-must-cover" : "turn", { ...double });
}

/** @param {TrainPosition} position */
function situation(position) {
  const { table, roster, near, events } = position;
  const [turn, double] = [about(roster, near, "turn"), bindingDouble(position)];
  if (double) return `${turn} ${t("train-prompt-cover", double)}`;
  if (table.starting.includes(near)) return about(roster, near, "train-prompt-first");
  if (!table.extra) return turn;
  const laidOn = events.flatMap(({ move }) => move.split(" ").slice(2)).at(-1) ?? "";
  return t(table.open_doubles.includes(laidOn) ? "train-prompt-extra" : "train-prompt-dead");
}

/** @param {TrainPosition} position */
function task(position) {
  const { table, legal, near } = position;
  const [[tile], covers] = [legal.flatMap(tilesIn), table.must_cover !== null];
  const { marked } = table.arms[near];
  if (legal.includes("draw")) return t("train-prompt-draw", { covers });
  if (legal.includes("pass")) return t("train-prompt-pass", { covers, marked });
  if (!tile) return t("train-prompt-only-stop");
  if (table.drew) return t("train-prompt-drew", { tile });
  return covers ? "" : t("train-prompt-play", { ends: openNumbers(position) });
}

/** @param {TrainPosition} position @param {FirstTurn} turn @param {boolean} isStuck Whether to say that no more tiles fit. */
export function buildingPrompt(position, { tiles, number, isBeingSent }, isStuck) {
  const { table, roster, near, legal } = position;
  if (isBeingSent) return t("train-prompt-sending");
  if (isStuck && tiles.at(-1)?.[0] === number) return t("train-prompt-built-double");
  if (tiles.length) return t(isStuck ? "train-prompt-built" : "train-prompt-building", { number });
  if (legal.includes("stop")) {
    const next = t(isStuck ? "train-prompt-only-stop" : "train-prompt-started", { number });
    return `${about(roster, near, "turn")} ${next}`;
  }
  const start = table.drew ? task(position) : t("train-prompt-build", { number });
  return `${about(roster, near, "train-prompt-first")} ${start}`;
}

/** Why a tile can be played nowhere. @param {TrainPosition} position @param {string} tile */
export function whyNotTile(position, tile) {
  const { table, near } = position;
  const double = bindingDouble(position);
  if (double) return t("train-not-cover", { tile, ...double });
  if (table.starting.includes(near)) return whyNotThere(position, tile, table.arms[near]);
  const closed = table.arms.find(({ number }) => endsOf(tile).includes(number));
  if (!closed) return t("train-not-anywhere", { tile, ends: openNumbers(position) });
  return t("train-not-marked", { tile, train: trainName(closed, position.roster) });
}

/** Why a tile cannot be played on this train. @param {TrainPosition} position @param {string} tile @param {Train} train */
export function whyNotThere(position, tile, train) {
  if (!position.table.open.includes(train.name)) return whyClosed(position, train);
  const { number } = train;
  return t("train-not-there", { tile, number, train: trainName(train, position.roster) });
}

/** Why the seat to move may not play on this train. @param {TrainPosition} position @param {Train} train */
export function whyClosed(position, train) {
  const double = bindingDouble(position);
  if (double) return t("train-closed-double", double);
  if (position.table.starting.includes(position.near)) return t("train-closed-first");
  return t("train-closed-no-marker", { train: trainName(train, position.roster) });
}
