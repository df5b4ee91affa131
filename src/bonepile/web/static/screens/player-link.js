/** Where a private link leads: it says what will happen to this device, and asks. */

/** @import {Me, Profile} from "../parts/me.js" */
import { explain, isRefusal } from "../lib/api.js";
import { button } from "../lib/controls.js";
import { div, h } from "../lib/dom.js";
import { toast } from "../lib/notices.js";
import { t } from "../lib/words.js";
import { askAboutMe } from "../parts/me.js";
import { page } from "../parts/page.js";
import { face } from "../pieces/face.js";

/** @param {string} secret */
export async function linkPage(secret) {
  const title = t("me-link-title");
  /** @type {{linked: Profile, own: Me | null}} */
  let offer;
  try {
    offer = await askAboutMe("POST", "/link/offer", { secret });
  } catch (error) {
    if (!isRefusal(error, "not_found", "bad_request")) throw error;
    return page(title, h("p", {}, explain(error)), button(t("home"), "#/"));
  }
  const { linked, own } = offer;
  if (!own) return page(title, card(linked), h("p", {}, t("me-link-same")), ownPage());
  const accept = async () => {
    await askAboutMe("POST", "/link/accept", { secret });
    location.replace("#/me");
    toast(t("me-link-done"));
  };
  const hasOwn = own.devices > 0 || own.games > 0;
  return page(
    title,
    card(linked),
    h("p", {}, t("me-link-brings")),
    hasOwn && h("p", {}, t("me-link-merges", { count: own.games })),
    own.devices > 1 && h("p", {}, t("me-link-more-devices", { count: own.devices - 1 })),
    h("p", { class: "problem" }, t("me-link-warning")),
    div("buttons", button(t("cancel"), "#/"), button(t("me-link-yes"), accept, { primary: true })),
  );
}

const ownPage = () => button(t("me-title"), "#/me", { primary: true });

/** @param {Profile} profile */
const card = ({ name, face: chosen, games }) =>
  div(
    "profile",
    face(0, false, chosen),
    h("h2", {}, name || t("me-unnamed")),
    h("p", { class: "help" }, t("me-games", { count: games })),
  );
