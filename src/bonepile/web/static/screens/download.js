import { request } from "../lib/api.js";
import { h } from "../lib/dom.js";

/** @param {{id: string, game: string}} table */
export async function downloadRecord({ id, game }) {
  const record = await request("GET", `tables/${id}/record`);
  const href = URL.createObjectURL(new Blob([record], { type: "application/octet-stream" }));
  h("a", { href, download: `${game}-${new Date().toISOString().slice(0, 10)}.bones` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
