/** What is round each of a tournament's pages. */

/** @import {Tournament} from "../../connection/tournament.js" */
/** @import {Child} from "../../lib/dom.js" */
import { iconButton } from "../../lib/controls.js";
import { h, refill } from "../../lib/dom.js";
import { toast } from "../../lib/notices.js";
import { t } from "../../lib/words.js";
import { page } from "../../parts/page.js";

/** @param {string} title @param {{label: string, address: string}} back @param {...(Child | Child[])} content */
export function tournamentPage(title, back, ...content) {
  const element = page(title, ...content);
  element.classList.add("tournament");
  element.querySelector(".bar a")?.replaceWith(iconButton("back", back.label, back.address));
  return element;
}

/**
 * Calls `change` now and at every change. Leaves the page if the tournament is deleted.
 * @param {Tournament} tournament @param {() => void} change @param {() => boolean} progress
 * @returns {HTMLElement} Says so while the connection is lost.
 */
export function follow(tournament, change, progress) {
  const offline = h("p", { class: "offline", role: "status" });
  /** @param {string} status */
  function link(status) {
    refill(offline, status, () => status === "lost" && t("room-reconnecting"));
    if (status !== "gone") return;
    toast(t("night-deleted"));
    location.replace("#/clubs");
  }
  tournament.listen({ change, link }, { progress });
  return offline;
}
