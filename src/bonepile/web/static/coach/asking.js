/** A question to the coach that outlasts a lost connection. */

/** @import {Session} from "../connection/session.js" */
/** @import {HandStep} from "../types.js" */
import { isRefusal } from "../lib/api.js";
import { sleep } from "../lib/dom.js";

/** The first answer may have to wait while a slow computer compiles the search. */
export const SECONDS_ALLOWED = 300;
const LOOK_EVERY = 500;
const ASK_AGAIN_AFTER = 2000;

/**
 * For `openOutlook`.
 * @param {Session} session @param {HandStep} moment @param {string} move @param {string} other
 */
export function outlookAt(session, { hand, step }, move, other) {
  const query = new URLSearchParams({ hand: `${hand}`, step: `${step}`, move, other });
  return () => session.ask("GET", `/outlook?${query}`, { seconds: SECONDS_ALLOWED });
}

/**
 * The answer, or null if it is no longer wanted.
 * @param {Session} session @param {{path: string, token: string}} question
 * @param {() => boolean} isWanted
 * @param {(isUnreachable: boolean) => void} report Called again and again during the wait.
 */
export async function askThroughOutage(session, { path, token }, isWanted, report) {
  const ask = () => session.ask("GET", path, { token, seconds: SECONDS_ALLOWED });
  let [asking, wasConnected] = [ask(), session.isConnected];
  for (;;) {
    const answer = await Promise.race([asking, sleep(LOOK_EVERY)]).catch((error) => {
      if (!isRefusal(error, "offline")) throw error;
      return null;
    });
    if (!isWanted()) return null;
    if (answer) return answer;
    const hasFailed = answer === null;
    report(hasFailed || !session.isConnected);
    if (hasFailed) await sleep(ASK_AGAIN_AFTER);
    // A request that was under way when the connection broke may never be answered.
    if (hasFailed || (session.isConnected && !wasConnected)) asking = ask();
    wasConnected = session.isConnected;
  }
}
