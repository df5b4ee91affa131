/** Pupils who wait for the teacher: on a new tablet, or late and with no table. */

/** @import {Tournament} from "../../connection/tournament.js" */
/** @import {Claim} from "../../connection/tournament-types.js" */
import { button } from "../../lib/controls.js";
import { div, h, refill } from "../../lib/dom.js";
import { listed, t } from "../../lib/words.js";
import { lateIn, pupilNumbered } from "./roll.js";

/** @param {Tournament} lesson */
export function pupilsRequests(lesson) {
  const element = h("div", { class: "requests", "aria-live": "polite" });
  function update() {
    const claims = lesson.hosting?.claims ?? [];
    const late = lateIn(lesson).map(({ name }) => name);
    refill(element, [claims, late], () => [
      ...claims.map((claim) => claimRequest(lesson, claim)),
      late.length > 0 && lateRequest(lesson, late),
    ]);
  }
  return { element, update };
}

/** @param {Tournament} lesson @param {Claim} claim */
function claimRequest(lesson, { number, entrant }) {
  const path = `/claims/${number}`;
  /** One who had handed their tablet on is put back in the rounds too. */
  async function allow() {
    const hadLeft = pupilNumbered(lesson, entrant)?.status === "left";
    await lesson.ask("PUT", path);
    if (hadLeft) await lesson.ask("PATCH", `/entrants/${entrant}`, { status: "playing" });
  }
  return div(
    "request",
    h("p", {}, t("class-claim", { name: pupilNumbered(lesson, entrant)?.name ?? "", number })),
    button(t("class-claim-no"), () => lesson.ask("DELETE", path)),
    button(t("class-claim-yes"), allow, { primary: true }),
  );
}

/** @param {Tournament} lesson @param {string[]} names */
function lateRequest(lesson, names) {
  const seat = () => lesson.ask("POST", `/rounds/${lesson.round?.number}/tables`);
  return div(
    "request",
    h("p", {}, t("class-late", { names: listed(names), count: names.length })),
    button(t("class-late-seat"), seat, { primary: true }),
  );
}
