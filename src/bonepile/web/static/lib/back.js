/** For a dialog that looks like a page of its own: Back must lead out of it and no further. */

/** @param {HTMLDialogElement} dialog */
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
