/** The player's drills, and a summary of them that leads there. */

import { request } from "../../lib/api.js";
import { button } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { t } from "../../lib/words.js";

/** @typedef {{game: string, table: string, hand: number, step: number, wait: number}} ListedDrill */

const HOUR = 3600;

/** The first due is first. @returns {Promise<ListedDrill[]>} */
export const fetchDrills = async () => (await request("GET", "me/drills")).drills;

/** "in 5 hours" or "in 2 days". @param {number} seconds */
export function inTime(seconds) {
  const hours = Math.ceil(seconds / HOUR);
  const words = new Intl.RelativeTimeFormat(t("language-tag"));
  return hours < 18 ? words.format(hours, "hour") : words.format(Math.round(hours / 24), "day");
}

/** @param {ListedDrill[]} drills */
export function summaryText(drills) {
  if (!drills.length) return t("drills-none");
  const due = drills.filter(({ wait }) => !wait).length;
  return due
    ? t("drills-due", { count: due })
    : t("drills-later", { count: drills.length, when: inTime(drills[0].wait) });
}

/** @param {ListedDrill[]} drills */
export function drillSummary(drills) {
  if (!drills.length) return [h("p", { class: "help" }, summaryText(drills))];
  const isDue = !drills[0].wait;
  return [
    h("p", {}, summaryText(drills)),
    button(t(isDue ? "drills-start" : "drills-start-early"), "#/drills", { primary: isDue }),
  ];
}
