/** A link, a code and a QR code to give to others. */

/** @import {State} from "../types.js" */
import { catalog, request } from "../lib/api.js";
import { button } from "../lib/controls.js";
import { div, h, span, svg } from "../lib/dom.js";
import { t } from "../lib/words.js";
import { copyFrom, notSharedWarning, shareButton } from "./sharing.js";

const QUIET_ZONE = 3;

/** @param {State} state */
export const invitation = ({ id, code }) => sharedLinkCard(`/t/${id}`, code);

/** It warns if no other device can open the link. @param {string} fragment @param {string} [code] */
export async function sharedLinkCard(fragment, code) {
  const [link, { shared }] = await Promise.all([
    request("POST", "links", { body: { fragment } }),
    catalog(),
  ]);
  return div("stack", !shared && notSharedWarning(), linkCard(link, code));
}

/** @param {{url: string, qr: string[]}} link @param {string} [code] */
export function linkCard({ url, qr }, code) {
  const address = h("input", { type: "text", readonly: true, value: url, "aria-label": t("link") });
  address.addEventListener("focus", () => address.select());
  const copy = () => copyFrom(address, t("copied"));
  return div(
    "link-card",
    qrCode(qr),
    div(
      "stack",
      code && h("p", {}, span("help", t("code")), " ", h("b", { class: "code" }, code)),
      shareButton({ url }),
      button(t("copy-link"), copy, { icon: "link" }),
    ),
    address,
  );
}

/** @param {string[]} rows */
export function qrCode(rows) {
  const size = rows.length + 2 * QUIET_ZONE;
  const squares = rows.flatMap((row, y) =>
    [...row].map((dark, x) => (dark === "1" ? `M${x} ${y}h1v1h-1z` : "")),
  );
  const viewBox = `${-QUIET_ZONE} ${-QUIET_ZONE} ${size} ${size}`;
  return svg(
    "svg",
    { class: "qr", viewBox, role: "img", "aria-label": t("qr-code") },
    svg("path", { d: squares.join("") }),
  );
}
