/** "What should I have played?": a position from a real table, which its address holds whole. */

import { loadGame } from "../games/index.js";
import { explain, isInconclusive, request } from "../lib/api.js";
import { button } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { loadStyles } from "../lib/styles.js";
import { loadWords, t } from "../lib/words.js";
import { page } from "../parts/page.js";
import { openForm } from "./analysis/form.js";
import { AnalysisTable } from "./analysis/table.js";

/**
 * @typedef {{moves: string[], dice: Record<string, number>, draws: string[], unseen: string[]}} Next
 * @typedef {Pick<import("../types.js").State, "game" | "options" | "sides" | "scores" | "to_move" | "legal" | "hand_number" | "hands_to_play" | "hand" | "counts" | "events" | "table"> & {seat: number}} Seen
 *
 * @typedef {object} Analysis As the server sends it: see docs/analysis.md.
 * @property {string} code
 * @property {number} step
 * @property {Seen} position
 * @property {import("../types.js").GameEvent[]} events
 * @property {Next | null} next
 * @property {number | null} undo
 * @property {number[]} decisions
 * @property {string} record
 */

/** @param {string} [path] A code, and perhaps a step after it. */
export async function open(path) {
  await Promise.all([
    loadWords("analysis", "stories", "tile-grid"),
    loadStyles(["tile-grid", "analysis"]),
  ]);
  if (!path) return openForm();
  const [, code, step] = /^(.*?)(?:\/(\d{1,5}))?$/.exec(path) ?? [];
  /** @type {Analysis} */
  let analysis;
  try {
    analysis = await request("POST", "analysis", { body: { code, step: step && Number(step) } });
  } catch (error) {
    if (isInconclusive(error)) throw error;
    const afresh = button(t("analysis-new"), "#/analyse", { primary: true });
    return { element: page(t("analysis-title"), h("p", {}, explain(error)), afresh) };
  }
  return new AnalysisTable(await loadGame(analysis.position.game), analysis);
}
