/** What the host can do to the whole evening. Whatever loses something asks first. */

/** @import {Tournament} from "../../connection/tournament.js" */
import { forgetTournament } from "../../connection/tournament.js";
import { button } from "../../lib/controls.js";
import { div, h } from "../../lib/dom.js";
import { toast } from "../../lib/notices.js";
import { confirmed, openSheet } from "../../lib/sheet.js";
import { t } from "../../lib/words.js";

export const EXTRA_MINUTES = 5;

/** @param {string} action @param {import("../../lib/words.js").Values} [values] */
const isSure = (action, values) =>
  confirmed(
    t(`host-${action}-question`, values),
    t(`host-${action}-help`),
    t(`host-${action}`, values),
  );

/** @param {Tournament} tournament */
export const canUndo = ({ round, progress, state }) =>
  !!round &&
  state.status !== "finished" &&
  round.tables.every(({ scores }) => !scores) &&
  (progress?.can_undo ?? true);

/** @param {Tournament} tournament */
export async function undoRound(tournament) {
  const { number, id } = tournament.round ?? {};
  if (await isSure("undo", { number }))
    await tournament.ask("DELETE", `/rounds/${number}?id=${id}`);
}

/** @param {Tournament} tournament */
export function addTime(tournament) {
  const seconds = Math.round(Math.max(0, tournament.secondsLeft ?? 0)) + 60 * EXTRA_MINUTES;
  return tournament.ask("PUT", `/rounds/${tournament.round?.number}/bell`, { seconds });
}

/** @param {Tournament} tournament */
export async function ringBell(tournament) {
  const number = tournament.round?.number;
  if (await isSure("ring")) await tournament.ask("PUT", `/rounds/${number}/bell`, { seconds: 0 });
}

/** @param {Tournament} tournament */
export async function finish(tournament) {
  if (await isSure("finish")) await tournament.ask("PATCH", "", { finished: true });
}

/** An evening that ran its planned course gets one more round. @param {Tournament} tournament */
export const reopen = (tournament) => tournament.ask("PATCH", "", { finished: false });

/** @param {Tournament} tournament */
export function offerNextEvening(tournament) {
  const number = tournament.state.evening + 1;
  /** @param {string} name @param {boolean} present */
  const way = (name, present) =>
    button(
      [h("b", {}, t(`host-evening-${name}`)), " ", h("small", {}, t(`host-evening-${name}-help`))],
      async () => {
        await tournament.ask("POST", "/evenings", { number, present });
        sheet.close();
      },
    );
  const sheet = openSheet(
    t("night-evening", { number }),
    h("p", {}, t("host-evening-help")),
    div("answers", way("arriving", false), way("present", true)),
  );
}

/** @param {Tournament} tournament */
export async function deleteTournament(tournament) {
  if (!(await isSure("delete", { name: tournament.state.name }))) return;
  await tournament.ask("DELETE", "");
  forgetTournament(tournament.id);
  toast(t("night-deleted"));
  location.replace("#/clubs");
}
