/** What a player can do with their own seat: rename it, move it to another device, or leave it. */

/** @import {Session} from "../connection/session.js" */
import { request } from "../lib/api.js";
import { button, field, form, ownNameInput } from "../lib/controls.js";
import { div, go, h } from "../lib/dom.js";
import { confirmed, openSheet } from "../lib/sheet.js";
import { remember } from "../lib/storage.js";
import { t } from "../lib/words.js";
import { linkCard } from "../parts/invitation.js";

/** @param {Session} session */
export function openRenaming(session) {
  const input = ownNameInput(session.state.seats[session.seats[0]].name, () => {});
  const save = async () => {
    const name = input.value.trim();
    await session.ask("PUT", `/seats/${session.seats[0]}/name`, { body: { name } });
    remember("name", name);
    sheet.close();
  };
  const sheet = openSheet(t("rename"), form(t("rename-save"), save, field(t("your-name"), input)));
  input.focus();
}

/** @param {Session} session */
export async function openSeatTransfer(session) {
  const link = await request("POST", "links", {
    body: { fragment: `/t/${session.id}/seat/${session.tokenOf()}` },
  });
  openSheet(t("move-seat"), h("p", {}, t("move-seat-help")), linkCard(link));
}

/** @param {Session} session */
export async function endMatch(session) {
  if (await confirmed(t("end-match-question"), t("end-match-help"), t("end-match")))
    await session.ask("POST", "/abandon", { token: session.hostToken });
}

/** Whether anyone plays on without these seats. @param {import("../types.js").Seat[]} seats @param {number[]} mine */
export const othersStay = (seats, mine) =>
  seats.some(({ kind, left }, seat) => kind === "human" && !left && !mine.includes(seat));

/** @param {Session} session */
export async function askToLeave(session) {
  const { seats } = session.state;
  const help = t(othersStay(seats, session.seats) ? "leave-help" : "leave-help-last");
  if (!session.seats.every((seat) => seats[seat].devices > 1)) {
    if (await confirmed(t("leave-question"), help, t("leave"))) await leave(session);
    return;
  }
  const hereOnly = async () => {
    await session.ask("DELETE", "");
    go("/");
  };
  openSheet(
    t("leave-question"),
    div(
      "stack",
      h("p", {}, t("leave-here-only-help")),
      button(t("leave-here-only"), hereOnly, { primary: true }),
      h("p", {}, t("leave-everywhere-help", { help })),
      button(t("leave-everywhere"), () => leave(session)),
    ),
  );
}

/** @param {Session} session */
export async function leave(session) {
  for (const token of session.seats.map((seat) => session.tokenOf(seat)))
    await session.ask("POST", "/leave", { token });
  go("/");
}
