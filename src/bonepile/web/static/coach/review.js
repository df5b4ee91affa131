/** A match's review, as the server sends it. */

/** @import {Roster} from "../types.js" */
/** @import {Session} from "../connection/session.js" */
import { isRefusal, isTemporary } from "../lib/api.js";
import { sleep } from "../lib/dom.js";
import { LongWait } from "../lib/long-wait.js";
import { about, decimal, knows, listed, t } from "../lib/words.js";

/**
 * @typedef {{code: string, details: Record<string, any>, text: string}} Reason
 * @typedef {{key: string, values: Record<string, any>}} Sentence
 * @typedef {{sentences: Sentence[], parts: {luck: number, play: number, rest: number}}} Story
 * @typedef {{move: string, loss: number, verdict: string}} Graded
 * @typedef {object} Decision
 * @property {number} hand
 * @property {number} step
 * @property {number} seat
 * @property {string} played
 * @property {string} best
 * @property {number} loss
 * @property {string} verdict
 * @property {Reason} reason
 * @property {Graded[]} moves
 * @property {boolean} puzzle
 * @property {number} [merged] How many moves of one turn have their losses added up in `loss`.
 *
 * @typedef {object} Review
 * @property {"queued" | "running" | "done"} status
 * @property {number} done
 * @property {number} total
 * @property {number[]} lengths The number of moves in each hand.
 * @property {number} decimals Of a loss. The parts of a lead have one fewer, and a mean one more.
 * @property {number} sign What a point is worth to whoever gets it: -1 for a penalty.
 * @property {Decision[]} decisions
 * @property {{hand: number, step: number, kind: string, points: number[]}[]} luck
 * @property {{hand: number, step: number, points: number[]}[]} scored
 * @property {{loss: number, rival: number, story: Story | null}[]} seats
 */

export const ERRORS = ["inaccuracy", "mistake", "blunder"];
const POLL_EVERY = 600;
const TRIES = 8;

/** @param {{verdict: string}} graded */
export const isError = ({ verdict }) => ERRORS.includes(verdict);

/** @param {number} points @param {number} decimals @param {Intl.NumberFormatOptions} [format] */
export const figure = (points, decimals, format) =>
  decimal(points, { minimumFractionDigits: decimals, maximumFractionDigits: decimals, ...format });

/** Whether a difference would be written as zero. @param {number} points @param {number} decimals */
export const isNegligible = (points, decimals) => Math.abs(points) < 0.5 / 10 ** decimals;

/**
 * Ask for a review and follow it until it is done, through any outage.
 * @param {Session} session @param {AbortSignal} signal
 * @param {(review: Review) => void} progress
 * @param {(trouble: "unreachable" | "unanswered") => void} stalled Holds until the next progress.
 */
export async function awaitReview(session, signal, progress, stalled) {
  let [failures, refusals] = [0, 0];
  const wait = new LongWait(() => failures || stalled("unanswered"));
  for (; !signal.aborted; await sleep(POLL_EVERY * Math.min(1 + failures, TRIES))) {
    wait.start();
    // Asking again is harmless, and restarts a review whose server was restarted.
    /** @type {Review | null} */
    const review = await session
      .ask("POST", "/review")
      .catch((error) => {
        failures += 1;
        if (isRefusal(error, "offline")) stalled("unreachable");
        else if (!isTemporary(error) || ++refusals === TRIES) throw error;
        return null;
      })
      .finally(() => wait.stop());
    if (!review || signal.aborted) continue;
    failures = refusals = 0;
    progress(review);
    if (review.status === "done") return;
  }
}

/** A move's name, set off from the sentence around it. @param {string} move */
export const quoted = (move) => t("coach-quoted", { move });

/**
 * The coach's sentence in the player's language.
 * @param {Reason} reason @param {Roster} roster @param {(move: string) => string} nameMove
 */
export function reasonText({ code, details, text }, roster, nameMove) {
  const keys = [details.preface ?? [], code].flat().map((each) => each.replace(".", "-"));
  if (!keys.every(knows)) return text;
  const values = Object.entries(details).map(([name, value]) => [
    name,
    Array.isArray(value) ? listed(value, name === "wanted" ? "disjunction" : "conjunction") : value,
  ]);
  const against = details.against && quoted(nameMove(details.against));
  const all = { ...Object.fromEntries(values), against };
  return keys.map((key) => about(roster, details.seat, key, all)).join(" ");
}
