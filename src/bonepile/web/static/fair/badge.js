/** The outcome of the fairness check, and its explanation. */

/** @import {Session} from "../connection/session.js" */
import { evidenceOf } from "../connection/evidence.js";
import { GAMES } from "../games/index.js";
import { explain } from "../lib/api.js";
import { fill, h } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { openSheet } from "../lib/sheet.js";
import { t } from "../lib/words.js";
import { checkRecord } from "./check.js";

/** @param {Session} session */
export function fairnessBadge(session) {
  const badge = h("button", { type: "button", class: "fairness" }, t("fair-checking"));
  const { game, options, hosting } = session.state;
  if (hosting?.sealed) {
    fill(badge, t("fair-not-yet"));
    badge.onclick = () => explainWait(session.state.commitment);
    return badge;
  }
  const isDuplicate = !!hosting?.duplicate;
  // In duplicate no seat adds randomness: with any, this table's deals would not be the others'.
  const bots = session.state.seats.map(({ kind }) => isDuplicate || kind === "bot");
  const seen = { ...evidenceOf(session.state, session.seats), bots };
  session.ask("GET", "/record").then(
    (record) => {
      const outcome = checkRecord(record, seen, (hand) => GAMES[game].setAside(options, hand));
      badge.dataset.fair = `${!outcome.fault}`;
      fill(
        badge,
        icon(outcome.fault ? "warning" : "fair"),
        t(outcome.fault ? "fair-failed" : isDuplicate ? "fair-passed-duplicate" : "fair-passed"),
      );
      badge.onclick = () => explainCheck(outcome, seen, isDuplicate);
    },
    (error) => {
      fill(badge, icon("warning"), explain(error));
      badge.onclick = () => badge.replaceWith(fairnessBadge(session));
    },
  );
  return badge;
}

/** @param {string} commitment */
function explainWait(commitment) {
  const seal = h("li", {}, t("fair-not-yet-seal"), h("code", {}, commitment));
  openSheet(t("fair-title"), h("ol", { class: "proof" }, seal, h("li", {}, t("fair-not-yet-why"))));
}

/** @param {ReturnType<typeof checkRecord>} outcome @param {ReturnType<typeof evidenceOf>} seen @param {boolean} isDuplicate */
function explainCheck(outcome, seen, isDuplicate) {
  const mixing = seen.entropy.length ? "fair-mixed" : "fair-did-not-mix";
  const step = (/** @type {string} */ key, /** @type {string} */ value = "") =>
    h("li", {}, t(key, outcome), value && h("code", {}, value));
  openSheet(
    t("fair-title"),
    outcome.fault
      ? h("p", {}, t(`fair-fault-${outcome.fault}`))
      : h(
          "ol",
          { class: "proof" },
          step(seen.commitment ? "fair-saw" : "fair-did-not-see", outcome.commitment),
          step(isDuplicate ? "fair-shared-secret" : mixing),
          step("fair-revealed", outcome.secret),
          step(outcome.dice ? "fair-recomputed-dice" : "fair-recomputed"),
        ),
    h("p", { class: "help" }, t(isDuplicate ? "fair-limits-duplicate" : "fair-limits")),
  );
}
