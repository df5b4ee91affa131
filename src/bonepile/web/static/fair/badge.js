/** The outcome of the fairness check, and its explanation. */

/** @import {Session} from "../table/session.js" */
import { fill, h } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { openSheet } from "../lib/sheet.js";
import { t } from "../lib/words.js";
import { checkRecord } from "./check.js";
import { witnessed } from "./witness.js";

/** @param {Session} session */
export function fairnessBadge(session) {
  const badge = h("button", { type: "button", class: "fairness" }, t("fair.checking"));
  const bots = session.state.seats.map(({ kind }) => kind === "bot");
  const seen = { ...witnessed(session.id), bots };
  session.ask("GET", "/record").then(
    (record) => {
      const outcome = checkRecord(record, seen);
      badge.dataset.fair = `${!outcome.fault}`;
      fill(
        badge,
        icon(outcome.fault ? "warning" : "fair"),
        t(outcome.fault ? "fair.failed" : "fair.passed"),
      );
      badge.onclick = () => explainCheck(outcome, !!seen.commitment);
    },
    () => fill(badge, icon("warning"), t("error.offline")),
  );
  return badge;
}

/** @param {ReturnType<typeof checkRecord>} outcome @param {boolean} sawCommitment */
function explainCheck(outcome, sawCommitment) {
  const step = (/** @type {string} */ key, /** @type {string} */ value = "") =>
    h("li", {}, t(key, outcome), value && h("code", {}, value));
  openSheet(
    t("fair.title"),
    outcome.fault
      ? h("p", {}, t(`fair.fault.${outcome.fault}`))
      : h(
          "ol",
          { class: "proof" },
          step(sawCommitment ? "fair.saw" : "fair.didNotSee", outcome.commitment),
          step("fair.mixed"),
          step("fair.revealed", outcome.secret),
          step(outcome.dice ? "fair.recomputedDice" : "fair.recomputed"),
        ),
    h("p", { class: "help" }, t("fair.limits")),
  );
}
