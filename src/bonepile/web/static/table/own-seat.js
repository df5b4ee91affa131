/** What a player can do with their own seat: rename it, move it to another device, or leave it. */

/** @import {Session} from "../connection/session.js" */
import { request } from "../lib/api.js";
import { button, field, form, ownNameInput } from "../lib/controls.js";
import { div, go, h } from "../lib/dom.js";
import { confirmed, openSheet } from "../lib/sheet.js";
import { t } from "../lib/words.js";
import { linkCard } from "../parts/invitation.js";
import { changeMe } from "../parts/me.js";
import { sideOf } from "../parts/roster.js";
import { isRated } from "./rating-note.js";

/** @param {Session} session */
export function openRenaming(session) {
  const input = ownNameInput(session.state.seats[session.seats[0]].name, () => {});
  const save = async () => {
    const name = input.value.trim();
    await session.ask("PUT", `/seats/${session.seats[0]}/name`, { body: { name } });
    await changeMe({ name });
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

/** @param {string} text @param {boolean} rated */
export const withLoss = (text, rated) => (rated ? `${text} ${t("rated-as-loss")}` : text);

/** @param {Session} session */
export async function askToResign(session) {
  const { seats, sides, online } = session.state;
  const [mine] = session.seats;
  /** @param {number[]} side */
  const isIn = (side) =>
    !side.some((seat) => seats[seat].resigned) ||
    side.some((seat) => !seats[seat].level && !seats[seat].left);
  const partnerStays = sideOf(sides, mine).some(
    (seat) => seat !== mine && !seats[seat].level && !seats[seat].left,
  );
  const goesOn = othersStay(seats, [mine]) && sides.filter(isIn).length > 2;
  const ending = t(goesOn ? "resign-help-others" : "resign-help");
  const help = withLoss(partnerStays ? t("resign-help-partner") : ending, isRated(session));
  const detail = online ? help : `${help} ${t("resign-help-break")}`;
  if (await confirmed(t("resign-question"), detail, t("resign"))) await session.resign();
}

/** Whether anyone plays on without these seats. @param {import("../types.js").Seat[]} seats @param {number[]} mine */
export const othersStay = (seats, mine) =>
  seats.some(({ kind, left }, seat) => kind === "human" && !left && !mine.includes(seat));

/** @param {Session} session */
export async function askToLeave(session) {
  const { seats } = session.state;
  const after = t(othersStay(seats, session.seats) ? "leave-help" : "leave-help-last");
  const help = withLoss(after, isRated(session));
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
