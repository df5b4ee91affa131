/** Ways to pass a link or a text on. */

import { button } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { toast } from "../lib/notices.js";
import { t } from "../lib/words.js";

/**
 * Where that fails, the text is left selected for the player to copy.
 * @param {HTMLInputElement | HTMLTextAreaElement} field @param {string} done Said if it works.
 */
export async function copyFrom(field, done) {
  // The clipboard API is absent from a page on a home network.
  const written = navigator.clipboard?.writeText(field.value).then(() => true);
  if (await written?.catch(() => false)) return toast(done);
  field.select();
  toast(document.execCommand("copy") ? done : t("copy-by-hand"));
}

/** Only where the device has a way to share. @param {ShareData} data */
export const shareButton = (data) =>
  "share" in navigator &&
  button(t("share"), () => navigator.share(data).catch(() => {}), { icon: "friends" });

/** For a link that no other device can open. */
export const notSharedWarning = () =>
  h("p", { class: "problem" }, t("not-shared"), " ", h("code", {}, "bonepile --share"));
