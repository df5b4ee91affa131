import { request } from "../lib/api.js";
import { h } from "../lib/dom.js";

/** @param {{id: string, game: string}} table */
export async function downloadRecord({ id, game }) {
  const record = await request("GET", `tables/${id}/record`);
  const href = URL.createObjectURL(new Blob([record], { type: "application/octet-stream" }));
  const name = [game, dateOf(record), id.slice(0, 4)].filter(Boolean).join("-");
  h("a", { href, download: `${name}.bones` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** When it was played, by this device's clock, as in "2030-12-31-2359". @param {string} record */
function dateOf(record) {
  const date = new Date(/^x-date: (.+)$/m.exec(record)?.[1] ?? "");
  const local = new Date(date.getTime() - 60_000 * date.getTimezoneOffset()).toJSON();
  return local?.slice(0, 16).replace("T", "-").replace(":", "");
}
