/** From a plan to a table, with this device's people seated. */

/** @import {TablePlan} from "./plans.js" */
import { noteCommitment } from "../fair/witness.js";
import { insist, randomHex, request } from "../lib/api.js";
import { go } from "../lib/dom.js";

const TRIES = 3;

/** Kept until its table opens, so that asking again finishes that one and makes no second. */
let unfinished = { plan: "", id: "" };

/** @param {TablePlan} wanted */
export async function openTable(wanted) {
  const { seats, ...plan } = wanted;
  if (unfinished.plan !== JSON.stringify(wanted))
    unfinished = { plan: JSON.stringify(wanted), id: randomHex() };
  const body = {
    ...plan,
    id: unfinished.id,
    seats: seats.map(({ kind }) => kind),
    auto_start: !(plan.online && plan.options.teams),
  };
  const [{ id }, { Session }] = await Promise.all([
    insist(() => request("POST", "tables", { body }), TRIES),
    import("../table/session.js"),
  ]);
  const session = await Session.open(id);
  noteCommitment(session.state);
  for (const [seat, { kind, name }] of seats.entries()) {
    if (kind !== "human") continue;
    if (!session.seats.includes(seat)) await session.sit(name, seat);
    if (plan.online) break;
  }
  unfinished = { plan: "", id: "" };
  go(`/t/${id}`);
}
