/** Has the coach go through the player's latest matches, for as long as a page needs them. */

import { isTemporary, request } from "../../lib/api.js";
import { h, sleep } from "../../lib/dom.js";
import { t } from "../../lib/words.js";

const POLL_EVERY = 1000;
const AFTER_A_FAILURE = 5000;

/**
 * A line that says what is left to do, and is hidden when nothing is.
 * @param {AbortSignal} signal @param {() => Promise<unknown>} refresh Called when there may be more to show.
 */
export function gradingNotice(signal, refresh) {
  const notice = h("p", { class: "help grading", role: "status", hidden: true });
  async function follow() {
    for (let left = Infinity; left > 0 && !signal.aborted; ) {
      try {
        const { waiting } = await request("POST", "me/grading");
        if (waiting < left && !signal.aborted) await refresh();
        left = waiting;
        const text = t("grading-matches", { count: left });
        if (notice.textContent !== text) notice.textContent = text;
        notice.dataset.waiting = `${left}`;
        notice.hidden = !left;
        if (left) await sleep(POLL_EVERY);
      } catch (error) {
        notice.textContent = t("grading-stopped");
        notice.hidden = false;
        if (!isTemporary(error)) return;
        await sleep(AFTER_A_FAILURE);
      }
    }
  }
  follow();
  return notice;
}
