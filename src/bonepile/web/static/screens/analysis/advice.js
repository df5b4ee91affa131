/** The coach's advice on an analysed position: asking for it, and putting it into words. */

/** @import {Graded, Reason} from "../../coach/review.js" */
/** @import {Roster} from "../../types.js" */
import { SECONDS_ALLOWED } from "../../coach/asking.js";
import { figure, isNegligible, quoted, reasonText } from "../../coach/review.js";
import { request } from "../../lib/api.js";
import { link } from "../../lib/controls.js";
import { div, h, sleep, unbroken } from "../../lib/dom.js";
import { openSheet } from "../../lib/sheet.js";
import { t } from "../../lib/words.js";
import { dataGrid } from "../../parts/data-grid.js";

/** @typedef {{moves: Graded[], played?: Graded, turn?: string[], reason: Reason, decimals: number}} Hindsight */
/** @typedef {{code: string, step: number}} Moment */

/** Whoever is tapping in a hand that is over moves on sooner than this, and needs no advice. */
const PAUSE = 350;

/** Asks one question at a time, and keeps the answers. */
export class Adviser {
  /** @type {Map<string, any>} */
  #answers = new Map();
  /** @type {Promise<unknown>} */
  #asking = Promise.resolve();

  /**
   * @param {string} path @param {Moment & Record<string, unknown>} body @param {() => boolean} [isWanted]
   * @returns {Promise<any>} Undefined if it was no longer wanted when its turn came.
   */
  async ask(path, body, isWanted = () => true) {
    const key = JSON.stringify([path, body]);
    if (this.#answers.has(key)) return this.#answers.get(key);
    const answer = Promise.all([this.#asking, sleep(PAUSE)]).then(async () => {
      if (!this.#answers.has(key) && isWanted()) {
        const extras = { body, seconds: SECONDS_ALLOWED };
        this.#answers.set(key, await request("POST", `analysis/${path}`, extras));
      }
      return this.#answers.get(key);
    });
    this.#asking = answer.catch(() => {});
    return answer;
  }
}

/** @param {Graded} graded @param {number} decimals */
const isAboutAsGood = ({ verdict, loss }, decimals) =>
  verdict === "close" || isNegligible(loss, decimals);

/** @param {Hindsight} advice @param {Roster} roster @param {(move: string) => string} name */
export function adviceText({ moves: [best, second], played, reason, decimals }, roster, name) {
  const why = reasonText(reason, roster, name);
  const answer = `${t("coach-best", { move: name(best.move) })} ${why}`;
  if (!played) {
    const isSaid = ["reason.equal", "reason.too_close"].includes(reason.code);
    const isCloseCall = second && !isSaid && isAboutAsGood(second, decimals);
    return isCloseCall
      ? `${answer} ${t("coach-close", { move: quoted(name(second.move)) })}`
      : answer;
  }
  const move = quoted(name(played.move));
  if (played.verdict === "best") return `${t("analysis-played-best", { move })} ${why}`;
  // Beside a move that wins the match, points would mislead.
  if (reason.code === "reason.wins_match") return `${t("analysis-played", { move })} ${answer}`;
  const isClose = isAboutAsGood(played, decimals);
  const values = { move, loss: figure(played.loss, decimals), verdict: played.verdict };
  return `${t(isClose ? "analysis-played-close" : "analysis-played-worse", values)} ${answer}`;
}

/** The move that the best is set against: the one that was made, or else the next best. @param {Hindsight} advice */
export const rivalOf = ({ moves, played }) =>
  played && played.verdict !== "best" ? played.move : moves[1]?.move;

/**
 * Every move, with what it costs.
 * @param {Hindsight} advice @param {(move: string) => string} name
 * @param {(move: string) => unknown} show What is likely to follow it, and the best.
 */
export function openComparison({ moves, played, decimals }, name, show) {
  const rows = moves.map(({ move, loss, verdict }, place) => {
    const isOwn = played && name(played.move) === name(move);
    const label = isOwn ? t("analysis-your-move", { move: name(move) }) : name(move);
    const shown = place ? link(label, () => show(move)) : h("span", {}, unbroken(label));
    return [shown, figure(loss, decimals), t(`verdict-${verdict}`)];
  });
  const heads = [t("coach-move"), t("coach-cost"), t("coach-verdict")];
  const invitation = moves.length > 1 && h("p", {}, t("analysis-tap-to-see"));
  const method = h("p", { class: "help" }, t("coach-method"));
  const grid = div("every-move", dataGrid(heads, rows));
  return openSheet(t("analysis-every-move"), invitation, grid, method);
}
