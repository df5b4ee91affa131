/** The browser's Back button must lead out of a dialog, and no further. */

/**
 * A sheet takes no step in the history: many close as the address changes, and the step would have
 * to be dropped at the same moment. So this needs a browser that lets a page cancel Back.
 */
export function closeSheetsOnBack() {
  window.navigation?.addEventListener("navigate", (event) => {
    const { navigationType, userInitiated, cancelable, destination } = event;
    const isBack =
      navigationType === "traverse" && destination.index < (navigation.currentEntry?.index ?? 0);
    const topmost = [...document.querySelectorAll("dialog")].findLast(({ open }) => open);
    if (!isBack || !userInitiated || !cancelable || !topmost?.matches(".sheet")) return;
    event.preventDefault();
    topmost.close();
  });
}

/** For a dialog that looks like a page of its own. @param {HTMLDialogElement} dialog */
export function closeOnBack(dialog) {
  const close = () => dialog.close();
  history.pushState({ isDialog: true }, "");
  addEventListener("popstate", close);
  dialog.addEventListener("close", () => {
    removeEventListener("popstate", close);
    dropDialogStep();
  });
}

/** Leaves the step in the history of a dialog that has closed, or that a reload has closed. */
export function dropDialogStep() {
  if (history.state?.isDialog) history.back();
}
