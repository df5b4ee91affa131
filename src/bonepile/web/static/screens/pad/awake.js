/** Keeps the screen on, where the browser allows it. */

/** @param {AbortSignal} signal */
export function keepAwake(signal) {
  // The browser takes the lock back whenever the page is hidden.
  async function ask() {
    const lock =
      !document.hidden && (await navigator.wakeLock?.request("screen").catch(() => null));
    if (!lock) return;
    if (signal.aborted) lock.release();
    else signal.addEventListener("abort", () => lock.release());
  }
  document.addEventListener("visibilitychange", ask, { signal });
  ask();
}
