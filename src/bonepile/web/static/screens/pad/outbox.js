/** Results on their way to a tournament. One that cannot be sent yet is kept, and tried again. */

/** @import {Night} from "../../connection/tournament-types.js" */
/** @import {Pad, Seating} from "./store.js" */
import { keptOf } from "../../connection/tournament.js";
import { explain, isInconclusive, isRefusal, Refusal, request } from "../../lib/api.js";

import { recall, remember } from "../../lib/storage.js";
import { t } from "../../lib/words.js";

/**
 * @typedef {object} Report What is known of a table's result.
 * @property {number[] | null} [known] The scores that the tournament was last seen to have.
 * @property {{scores: number[], replaces?: number[]} | null} [waiting]
 * @property {string} [refusal] Why the last one was not taken.
 * @property {number | null} [bell] By this device's clock.
 * @property {boolean} [isGone] Whether its round was undone, or its tournament deleted.
 */

const KEY = "pad-reports";
const TRY_EVERY = 4000;

/** Says "change" when a report has. */
export const reports = new EventTarget();
/** @type {Set<string>} */
const sending = new Set();
/** @type {Map<string, number>} */
const timers = new Map();

/** @returns {Record<string, Report>} */
const allReports = () => recall(KEY, {});

/** @param {string} id A pad's. @returns {Report} */
export const reportOf = (id) => allReports()[id] ?? {};

/** @param {string} id @param {Report} changes */
export function noteReport(id, changes) {
  remember(KEY, { ...allReports(), [id]: { ...reportOf(id), ...changes } });
  reports.dispatchEvent(new Event("change"));
}

/** @param {string} id */
export function forgetReport(id) {
  remember(KEY, { ...allReports(), [id]: undefined });
}

/** @param {Night} night @param {Seating} seating */
export const tableIn = ({ rounds }, { roundId, number }) =>
  rounds.find(({ id }) => id === roundId)?.tables.find((table) => table.number === number);

/** @param {Seating} seating @param {NonNullable<Report["waiting"]>} result @returns {Promise<Night>} */
async function post(seating, result) {
  const { tournament, round, roundId, number } = seating;
  const { host, entrant } = keptOf(tournament);
  const path = `tournaments/${tournament}/rounds/${round}/tables/${number}`;
  if (!host)
    return request("POST", `${path}/report`, {
      body: { ...result, round_id: roundId },
      token: entrant,
    });
  // The host's route takes anything, so what guards an entrant's late report is done here.
  const table = tableIn(await request("GET", `tournaments/${tournament}`), seating);
  if (!table) throw new Refusal({ code: "not_found" });
  const isExpected = [result.scores, result.replaces].some(
    (scores) => `${scores}` === `${table.scores}`,
  );
  if (table.scores && !isExpected) throw new Refusal({ code: "reported" });
  return request("PUT", path, { body: { scores: result.scores }, token: host });
}

/** @param {string} id @param {Seating} seating @returns {Promise<boolean>} Whether there was an answer. */
async function tryToSend(id, seating) {
  const { waiting } = reportOf(id);
  if (!waiting) return true;
  /** @type {Report} */
  let outcome;
  try {
    await post(seating, waiting);
    outcome = { known: waiting.scores, refusal: "" };
  } catch (error) {
    if (isInconclusive(error)) return false;
    outcome = {
      refusal: isRefusal(error, "reported") ? t("pad-reported-otherwise") : explain(error),
    };
  }
  // A corrected result may have taken this one's place meanwhile.
  const now = reportOf(id).waiting;
  const isLatest = !now || `${now.scores}` === `${waiting.scores}`;
  noteReport(id, {
    ...outcome,
    waiting: isLatest ? null : { ...now, replaces: outcome.known ?? now.replaces },
  });
  return true;
}

/** Goes on for as long as the page is open, on whichever screen. @param {Pad} pad @returns {Promise<void>} After the first try. */
export async function sendWaiting(pad) {
  const { id, table } = pad;
  if (!table || sending.has(id) || !reportOf(id).waiting) return;
  sending.add(id);
  clearTimeout(timers.get(id));
  await tryToSend(id, table);
  sending.delete(id);
  if (reportOf(id).waiting) timers.set(id, setTimeout(sendWaiting, TRY_EVERY, pad));
}
