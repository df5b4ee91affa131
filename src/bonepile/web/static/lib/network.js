/** Whether the server can be reached, and whether it still has this page's build. */

import { sleep } from "./dom.js";

const { dataset } = document.documentElement;
const ASK_EVERY = 3000;

/** As far as is known. The service worker says so when it gives its saved page. */
export let isOffline = "offline" in dataset;
/** Whether the server had another build when it last answered. */
export let isOutdated = false;

/** @type {HTMLInputElement | undefined} */
let typedIn;
addEventListener("input", (event) => {
  if (event instanceof InputEvent) typedIn = /** @type {HTMLInputElement} */ (event.target);
});

/** Whether a reload would lose some. A screen that is being left is inert. */
export const hasTypedText = () =>
  !!typedIn?.isConnected && typedIn.value !== "" && !typedIn.closest("[inert]");

export function noteReachable() {
  isOffline = false;
}

/** Asks the server. A proxy's error page and silence both mean no. */
export async function isReachable(seconds = 4) {
  const signal = AbortSignal.timeout(1000 * seconds);
  const answer = await fetch("./", { method: "HEAD", cache: "no-store", signal }).catch(() => null);
  isOffline = !answer || answer.status >= 500;
  const build = answer?.headers.get("Bonepile-Build");
  if (build) isOutdated = build !== dataset.build;
  return !isOffline;
}

/** Never settles once the signal has aborted. @param {AbortSignal} signal @returns {Promise<void>} */
export async function whenReachable(signal) {
  while (!signal.aborted) {
    if ((await isReachable(10)) && !signal.aborted) return;
    // Uneven, so that a whole class does not come back in the same instant.
    await sleep(ASK_EVERY * (0.5 + Math.random() / 2));
  }
  return new Promise(() => {});
}

/**
 * What the work gives, or null if it is slow and the server turns out to be silent.
 * @template T @param {Promise<T>} work @param {number} patience In milliseconds.
 * @returns {Promise<T | null>}
 */
export function unlessUnreachable(work, patience) {
  return new Promise((resolve, reject) => {
    const check = async () => (await isReachable(isOffline ? 1 : 4)) || resolve(null);
    const timer = setTimeout(check, patience);
    work.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

/** For when a file fails to load: a build that is gone never comes back. */
export async function reloadIfOutdated() {
  if ((await isReachable()) && isOutdated) await reload();
}

/** @returns {Promise<never>} */
export function reload() {
  // Chromium never ends a reload that reached the old worker just as the new one took over.
  navigator.serviceWorker?.addEventListener("controllerchange", () => {
    if (!hasTypedText()) location.reload(); // the player may have stopped the first, and gone on
  });
  location.reload();
  return new Promise(() => {});
}
