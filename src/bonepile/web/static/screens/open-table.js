/** From a plan to a table, with this device's people seated. */

/** @import {TablePlan} from "./plans.js" */
import { noteCommitment } from "../connection/evidence.js";
import { GAMES } from "../games/index.js";
import { randomHex, request, withRetries } from "../lib/api.js";
import { go } from "../lib/dom.js";

const TRIES = 3;

/** The id of each plan that was tried on this screen, so that trying again makes no second table. */
const requests = /** @type {Map<string, string>} */ (new Map());
addEventListener("hashchange", () => requests.clear());

/** @param {TablePlan} wanted */
export async function openTable(wanted) {
  const { seats, ...plan } = wanted;
  const key = JSON.stringify(wanted);
  if (!requests.has(key)) requests.set(key, randomHex());
  const body = {
    ...plan,
    id: requests.get(key),
    seats: seats.map(({ kind }) => kind),
    auto_start: !(plan.online && GAMES[plan.game].hasPartners(plan.options)),
  };
  const [{ id }, { Session }] = await Promise.all([
    withRetries(() => request("POST", "tables", { body }), TRIES),
    import("../connection/session.js"),
  ]);
  const session = await Session.open(id);
  noteCommitment(session.state);
  for (const [seat, { kind, name }] of seats.entries()) {
    if (kind !== "human") continue;
    if (!session.seats.includes(seat)) await session.sit(name || undefined, seat);
    if (plan.online) break;
  }
  go(`/t/${id}`);
}
