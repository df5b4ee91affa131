/** What stands in for a screen until the server can be reached. */

/** @import {Screen} from "../types.js" */
import { button } from "../lib/controls.js";
import { h, sleep } from "../lib/dom.js";
import { isSavedOnDevice } from "../lib/install.js";
import { isReachable, whenReachable } from "../lib/network.js";
import { toast } from "../lib/notices.js";
import { t } from "../lib/words.js";
import { page } from "./page.js";

/**
 * @param {() => unknown} reopen
 * @param {number} delay Milliseconds from the server's answering until it reopens unasked.
 * @returns {Screen}
 */
export function noConnection(reopen, delay = 0) {
  const closed = new AbortController();
  whenReachable(closed.signal)
    .then(() => sleep(delay))
    .then(() => closed.signal.aborted || reopen());

  async function tryAgain() {
    const isBack = await isReachable();
    if (closed.signal.aborted) return;
    if (isBack) reopen();
    else toast(t("offline-still"));
  }

  const element = page(
    t("offline-title"),
    h("p", {}, t("offline-page")),
    button(t("try-again"), tryAgain),
    isSavedOnDevice() && button(t("home-pad"), "#/pad", { icon: "pad" }),
  );
  return { element, close: () => closed.abort() };
}
