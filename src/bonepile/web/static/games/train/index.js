/** Mexican Train in the browser. */

/** @import {Roster} from "../../types.js" */
import { t } from "../../lib/words.js";
import { armIn } from "../ends/board.js";
import { endsGame } from "../ends/index.js";
import { trainName } from "./prompts.js";
import { trainCalled } from "./table.js";

export { countingAid } from "./aid.js";
export { createBoard } from "./board.js";
export { guide } from "./guide.js";
export { narrate } from "./narration.js";
export { pause, soundOf } from "./pace.js";
export { arranging } from "./plan.js";
export { handNames, summarise } from "./result.js";

export const family = endsGame();

const SHEETS = ["stage", "rows", "owner", "hub", "aid", "guide", "result"];
export const styles = [
  ...(family.styles ?? []),
  ...SHEETS.map((name) => new URL(`${name}.css`, import.meta.url)),
];

/** @param {string} move @param {import("./table.js").Table} table @param {Roster} roster */
export function nameMove(move, table, roster) {
  const [verb, tile] = move.split(" ");
  if (!tile) return t(verb === "stop" ? "train-move-stop" : `ends-move-${verb}`);
  return t("train-tile-on", { tile, train: trainName(trainCalled(table, armIn(move)), roster) });
}

/** A pass stays written on its player's train, so nothing is called. */
export const callsOf = () => [];
