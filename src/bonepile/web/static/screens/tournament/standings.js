/** The standings, with why each is above the next. */

/** @import {Tournament} from "../../connection/tournament.js" */
/** @import {Night, Standing} from "../../connection/tournament-types.js" */
/** @import {FormPart} from "../../types.js" */
import { div, h, refill } from "../../lib/dom.js";
import { icon } from "../../lib/icons.js";
import { decimal, language, t } from "../../lib/words.js";
import { hasResults } from "./wording.js";

/** @param {Standing} row @param {string} figure */
export function figureOf({ figures }, figure) {
  const signDisplay = figure === "margin" ? "exceptZero" : "auto";
  return decimal(figures[figure] ?? 0, {
    minimumFractionDigits: 0,
    maximumFractionDigits: 2,
    signDisplay,
  });
}

/** @param {Night} state */
export const tieRule = ({ tie_breaks }) =>
  t("night-ranked-by", { figures: tie_breaks.map((figure) => t(`figure-${figure}`)).join(" › ") });

/** For a row that the first figure does not part from the one above. @param {Night} state @param {number} index */
function reasonFor({ standings, tie_breaks }, index) {
  const [above, row] = [standings[index - 1], standings[index]];
  const figure = row.decided_by;
  if (!above || !figure || figure === tie_breaks[0]) return "";
  return t("night-behind", {
    figure: t(`figure-${figure}`),
    own: figureOf(row, figure),
    theirs: figureOf(above, figure),
  });
}

/** @param {Night} state @param {number | null} [own] The reader's entrant. */
export function standingsTable(state, own) {
  const figures = state.tie_breaks;
  const rows = state.standings.map((row, index) => {
    const { place, name, wins, ties, losses, byes, status } = row;
    const record = [
      t("night-record", { wins, losses }),
      ties && t("night-record-ties", { count: ties }),
      byes && t("night-record-byes", { count: byes }),
      status !== "playing" && t(`night-status-${status}`),
    ];
    const reason = reasonFor(state, index);
    return h(
      "tr",
      { class: row.entrant === own && "ours" },
      h("td", { class: "place" }, place),
      h(
        "th",
        { scope: "row" },
        name,
        h("small", {}, record.filter(Boolean).join(" · ")),
        reason && h("small", { class: "reason" }, reason),
      ),
      figures.map((figure, order) =>
        h(
          "td",
          { class: order ? `tie-break ${figure === row.decided_by ? "decides" : ""}` : "first" },
          figureOf(row, figure),
        ),
      ),
    );
  });
  const heads = [
    h("th", { scope: "col", class: "place", "aria-label": t("night-place") }, "#"),
    h("th", { scope: "col" }, t("name")),
    ...figures.map((figure, order) =>
      h("th", { scope: "col", class: order ? "tie-break" : "first" }, t(`figure-${figure}`)),
    ),
  ];
  return h(
    "table",
    { class: "tournament-standings" },
    h("thead", {}, h("tr", {}, heads)),
    h("tbody", {}, rows),
  );
}

/** @param {Night} state */
const tieRuleInFull = ({ tie_breaks }) => [
  h("h3", {}, t("night-tie-rule")),
  h("p", { class: "help" }, t("night-tie-rule-help")),
  h(
    "ol",
    { class: "tie-rule" },
    tie_breaks.map((figure) =>
      h(
        "li",
        {},
        h("b", {}, t(`figure-${figure}`)),
        " ",
        h("span", { class: "help" }, t(`figure-${figure}-help`)),
      ),
    ),
  ),
];

/** A plain link, since the file's byte-order mark must reach the disk. @param {Night} state */
export function csvButton({ id, evening }) {
  const href = `api/tournaments/${id}/standings.csv?evening=${evening}&language=${language}`;
  return h("a", { class: "button", href, download: true }, icon("download"), t("night-csv"));
}

/** @param {Tournament} tournament @returns {FormPart} */
export function standingsList(tournament) {
  const [table, rule] = [h("div"), div("stack")];
  function update() {
    const { state, me } = tournament;
    refill(table, [state.standings, me?.entrant, hasResults(state)], () =>
      hasResults(state)
        ? standingsTable(state, me?.entrant)
        : h("p", { class: "empty" }, t("night-no-standings")),
    );
    refill(rule, state.tie_breaks, () => tieRuleInFull(state));
  }
  return { element: div("stack", table, rule), update };
}
