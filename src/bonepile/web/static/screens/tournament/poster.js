/** How to join, large enough for a whole room. */

import { catalog, request, withRetries } from "../../lib/api.js";
import { div, h } from "../../lib/dom.js";
import { t } from "../../lib/words.js";
import { qrCode } from "../../parts/invitation.js";
import { notSharedWarning } from "../../parts/sharing.js";

const TRIES = 3;

/**
 * It scales with the font size round it. Needs the words "room" and the sheet "poster".
 * @param {string} fragment @param {string} code
 */
export async function poster(fragment, code) {
  const [{ url, qr }, { shared }] = await withRetries(
    () => Promise.all([request("POST", "links", { body: { fragment } }), catalog()]),
    TRIES,
  );
  const site = url.split("/#")[0].replace(/^http:\/\//, "");
  return div(
    "poster",
    qrCode(qr),
    div(
      "poster-words",
      h("p", {}, t("poster-scan")),
      h("p", { class: "poster-site" }, site),
      h("p", {}, t("poster-type", { button: t("home-short-join") })),
      h("p", { class: "poster-code" }, code),
    ),
    !shared && notSharedWarning(),
  );
}
