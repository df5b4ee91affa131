/** From a plan to a table, with this device's people seated. */

/** @import {TablePlan} from "./plans.js" */
import { noteCommitment } from "../fair/witness.js";
import { request } from "../lib/api.js";
import { go } from "../lib/dom.js";

/** @param {TablePlan} plan */
export async function openTable({ seats, ...plan }) {
  const body = { ...plan, seats: seats.map(({ kind }) => kind) };
  const [{ id }, { Session }] = await Promise.all([
    request("POST", "tables", { body }),
    import("../table/session.js"),
  ]);
  const session = await Session.open(id);
  noteCommitment(session.state);
  for (const [seat, { kind, name }] of seats.entries()) {
    if (kind !== "human") continue;
    await session.sit(name, seat);
    if (plan.online) break;
  }
  go(`/t/${id}`);
}
