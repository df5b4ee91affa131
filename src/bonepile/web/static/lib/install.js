/** Saving the client on the device, and installing it. Browsers allow both only on HTTPS or loopback. */

/** @type {(Event & {prompt: () => Promise<unknown>}) | null} */
let offer = null;

addEventListener("beforeinstallprompt", (event) => {
  event.preventDefault(); // the browser's own banner would cover a match
  offer = /** @type {any} */ (event);
});

export async function saveOnDevice() {
  try {
    await navigator.serviceWorker?.register("service-worker.js");
  } catch {
    // Storage is refused or the server is away. All else works, and the next visit tries again.
  }
}

export const isSavedOnDevice = () => !!navigator.serviceWorker?.controller;

export const canInstall = () => !!offer;

/** Safari on an iPhone or iPad has no prompt, only an entry in its Share menu. */
export const installsFromShareMenu = () =>
  "standalone" in navigator && !navigator.standalone && navigator.maxTouchPoints > 0;

/** The browser lets each offer be used once. */
export async function install() {
  const used = offer;
  offer = null;
  await used?.prompt();
}
