import { request } from "../lib/api.js";
import { h } from "../lib/dom.js";

/** @param {{id: string, game: string}} table */
export async function downloadRecord({ id, game }) {
  const record = await request("GET", `tables/${id}/record`);
  const name = [game, dateOf(record), id.slice(0, 4)].filter(Boolean).join("-");
  download(`${name}.bones`, record);
}

/** @param {string} name @param {string} text */
export function download(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** When it was played, by this device's clock, as in "2030-12-31-2359". @param {string} record */
function dateOf(record) {
  const date = new Date(/^x-date: (.+)$/m.exec(record)?.[1] ?? "");
  const local = new Date(date.getTime() - 60_000 * date.getTimezoneOffset()).toJSON();
  return local?.slice(0, 16).replace("T", "-").replace(":", "");
}
