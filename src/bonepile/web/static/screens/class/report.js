/** The teacher's report of sums, for the screen, a printer and a spreadsheet. */

/** @import {Tournament} from "../../connection/tournament.js" */
import { request } from "../../lib/api.js";
import { button, iconButton } from "../../lib/controls.js";
import { div, fill, h } from "../../lib/dom.js";
import { loadStyles } from "../../lib/styles.js";
import { listed, percent, t } from "../../lib/words.js";
import { dataGrid } from "../../parts/data-grid.js";
import { download } from "../../parts/download.js";
import { following } from "./following.js";

/**
 * @typedef {Record<typeof FIGURES[number], number>} Figures
 * @typedef {Figures & {name: string, trouble: {total: number}[]}} PupilFigures
 * @typedef {Figures & {total: number, tried: number, troubled: number}} TotalFigures
 * @typedef {{pupils: PupilFigures[], totals: TotalFigures[], everyone: Figures}} Report
 */

const FIGURES = /** @type {const} */ (["found", "missed", "wrong", "passed", "computer"]);
const MOST_NAMED = 3;
/** Fewer tries than this say little about a total. */
const LEAST_TRIES = 5;

/** @param {Tournament} lesson */
export async function open(lesson) {
  const { id, hostToken: token, state } = lesson;
  const began = new Date(state.evenings[0].began);
  const figures = div("stack");
  const refresh = async () =>
    fill(figures, sections(await request("GET", `classes/${id}/report`, { token })));
  async function save() {
    const path = `classes/${id}/report.csv?language=${t("language-tag")}`;
    // Reading the answer as text drops the mark by which a spreadsheet knows UTF-8.
    download(`diominoes-${state.code}.csv`, `\ufeff${await request("GET", path, { token })}`);
  }
  await Promise.all([refresh(), loadStyles(["data-grid", "class-report"])]);
  const back = iconButton("back", t("class-back"), `#/class/${id}`);
  const content = div(
    "page class-report",
    h("header", { class: "bar" }, back, h("h1", { tabindex: -1 }, t("class-report"))),
    h("p", {}, began.toLocaleString(t("language-tag"), { dateStyle: "full", timeStyle: "short" })),
    h("p", { class: "problem for-screen" }, t("class-report-private")),
    div(
      "buttons for-screen",
      button(t("class-print"), () => print(), { icon: "score" }),
      button(t("class-csv"), save, { icon: "download" }),
      button(t("class-refresh"), refresh, { icon: "again" }),
    ),
    figures,
  );
  return following(lesson, content, () => {});
}

/** @param {Report} report */
function sections({ pupils, totals, everyone }) {
  if (!totals.length) return [h("p", { class: "empty" }, t("class-report-empty"))];
  const cells = (/** @type {Figures} */ row) => FIGURES.map((name) => row[name]);
  const heads = ["pupil", ...FIGURES, "trouble"].map((name) => t(`class-figure-${name}`));
  const rows = pupils.map((pupil) => [
    pupil.name,
    ...cells(pupil),
    pupil.trouble
      .slice(0, MOST_NAMED)
      .map(({ total }) => total)
      .join(", "),
  ]);
  const meanings = [...FIGURES, "trouble"].flatMap((name) => [
    h("dt", {}, t(`class-figure-${name}`)),
    h("dd", {}, t(`class-figure-${name}-help`)),
  ]);
  return [
    totalsSection(totals.filter(({ tried }) => tried)),
    h("h2", {}, t("class-report-pupils")),
    dataGrid(heads, rows, [t("class-everyone"), ...cells(everyone), ""]),
    h("dl", { class: "help" }, meanings),
  ];
}

/** @param {TotalFigures[]} totals */
function totalsSection(totals) {
  const shareOf = (/** @type {TotalFigures} */ { troubled, tried }) => troubled / tried;
  const hardest = totals
    .filter(({ tried, troubled }) => troubled && tried >= LEAST_TRIES)
    .sort((a, b) => shareOf(b) - shareOf(a))
    .slice(0, MOST_NAMED);
  const bars = totals.map((each) =>
    h(
      "li",
      { class: hardest.includes(each) && "hardest", vars: { share: shareOf(each) } },
      h("b", {}, each.total),
      h("span", { class: "column", "aria-hidden": "true" }),
      h("span", {}, percent(shareOf(each))),
      h("small", {}, t("class-out-of", { count: each.troubled, tried: each.tried })),
    ),
  );
  const named = listed(hardest.map(({ total }) => total));
  return h(
    "section",
    { class: "stack" },
    h("h2", {}, t("class-report-totals")),
    hardest.length > 0 && h("p", {}, t("class-hardest", { totals: named })),
    h("ul", { class: "trouble" }, bars),
    h("p", { class: "help" }, t("class-report-totals-help", { least: LEAST_TRIES })),
  );
}
