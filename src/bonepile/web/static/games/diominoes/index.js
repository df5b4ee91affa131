/** Diominoes in the browser: its `GameModule`. */

/** @import {FinishedHand, GameEvent, Roster} from "../../types.js" */
import { settings } from "../../lib/settings.js";
import { about, listed, t } from "../../lib/words.js";
import { shownTotal, spelledSum } from "./pair.js";
import { tilesOf } from "./plan.js";

export { countingAid, insteadOfAdvice } from "./aid.js";
export { createBoard } from "./board.js";
export { guide } from "./guide.js";

export const styles = [new URL("style.css", import.meta.url)];

/** @param {GameEvent | undefined} event */
const isThrow = (event) => !!event?.move.startsWith("throw");

/** @param {GameEvent[]} events @param {number} index @param {Roster} roster */
export function narrate(events, index, roster) {
  const { seat, move, outcome } = events[index];
  const [verb] = move.split(" ");
  const tiles = tilesOf(move);
  if (Array.isArray(outcome)) {
    const sum = settings.sums ? spelledSum(outcome) : shownTotal(outcome);
    return about(roster, seat, "diominoes-threw", { sum });
  }
  if (verb === "lay") {
    const dice = /** @type {number[]} */ (events.slice(0, index).findLast(isThrow)?.outcome);
    return about(roster, seat, "diominoes-made", { total: shownTotal(dice), tiles: listed(tiles) });
  }
  if (verb === "scrap") {
    const tile = (!roster.shared && tiles[0]) || "unseen";
    return about(roster, seat, "diominoes-did-scrap", { tile });
  }
  if (verb === "stop") return about(roster, seat, "diominoes-stopped");
  if (!isThrow(events[index - 1])) return about(roster, seat, "passed");
  const playedOn = events.slice(0, index - 1).findLast(isThrow)?.seat === seat;
  return about(roster, seat, playedOn ? "diominoes-lost-turn" : "diominoes-failed");
}

/** @param {string} move */
export function nameMove(move) {
  const [verb, count] = move.split(" ");
  if (verb === "throw") return t("diominoes-throw-dice", { count: Number(count) });
  if (verb === "scrap") return t("diominoes-scrap-tile", { tile: count });
  return verb === "lay"
    ? t("diominoes-lay-tiles", { tiles: listed(tilesOf(move)) })
    : t(`diominoes-${verb}`);
}

/** @param {GameEvent} event @param {GameEvent} [before] */
export function pause(event, before) {
  if (isThrow(before)) return 1200;
  if (event.move.startsWith("scrap")) return before?.move.startsWith("scrap") ? 220 : 600;
  return isThrow(event) || event.move === "stop" ? 950 : 550;
}

/** @type {Record<string, import("../../lib/sound.js").Sound>} */
const SOUNDS = { throw: "dice", lay: "clack", scrap: "slide", pass: "tap", stop: "chime" };

/** @param {GameEvent} event */
export const soundOf = ({ move }) => SOUNDS[move.split(" ")[0]];

/** @param {FinishedHand} hand */
export function summarise({ score }) {
  /** @param {Record<string, number>} tally */
  const arithmetic = (tally) =>
    Object.entries(tally)
      .filter(([, count]) => count)
      .map(([kind, count]) =>
        t(`diominoes-tally-${kind}`, { count, times: "×", worth: score.worth[kind] }),
      )
      .map((term) => term.replaceAll(" ", "\u00a0"))
      .join(" + ");
  return { bySeat: score.tallies.map(arithmetic) };
}
