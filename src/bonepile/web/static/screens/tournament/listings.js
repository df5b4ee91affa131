/** The lists that the projector shows. */

/** @import {Tournament} from "../../connection/tournament.js" */
/** @import {Night, Round} from "../../connection/tournament-types.js" */
/** @import {Listing} from "./paged-list.js" */
import { div, h, span } from "../../lib/dom.js";
import { language, t } from "../../lib/words.js";
import { sideRows } from "./side-rows.js";
import { figureOf } from "./standings.js";
import { liveOf, stateOf } from "./table-state.js";
import { entrantOf, headCount, namesAt, playingIn } from "./wording.js";

/** In ems, as are all sizes here. */
const LINE = 1.35;
const LETTER = 0.6;
const WIDEST_NAME = 17;

/** Room for nearly every name: one long name is cut rather than make all the others small. @param {string[]} names */
function widthFor(names) {
  const lengths = names.map(({ length }) => length).sort((a, b) => a - b);
  const cut = Math.floor(Math.min(lengths.length / 8, 2 + lengths.length / 100));
  const long = lengths.at(-1 - cut) ?? 0;
  return Math.min(WIDEST_NAME, Math.max(4, LETTER * long));
}

/** The newest first, so that whoever joins sees their name at once. @param {Night} state @returns {Listing<string>} */
export function arrivals(state) {
  const items = playingIn(state)
    .map(({ name }) => name)
    .reverse();
  const draw = (/** @type {string} */ name) => div("listed", span("names", name));
  return { title: headCount(state), items, draw, width: widthFor(items) + 1.5, height: LINE };
}

/** @param {Night} state @param {Round} round @returns {Listing<{name: string, where: string}>} */
export function seating(state, round) {
  const seated = round.tables.flatMap(({ names, number }) =>
    [...new Set(names)].flatMap((name) => (name ? { name, where: `${number}` } : [])),
  );
  const resting = round.byes.flatMap((entrant) =>
    (entrantOf(state, entrant)?.members ?? []).flatMap(({ name }) =>
      name ? { name, where: t("night-bye-short") } : [],
    ),
  );
  const items = [...seated, ...resting].sort((a, b) => a.name.localeCompare(b.name, language));
  return {
    title: t("night-find-table"),
    items,
    draw: ({ name, where }) => div("listed", span("names", name), " ", h("b", {}, where)),
    width: widthFor(items.map(({ name }) => name)) + 4,
    height: LINE,
  };
}

/** @param {Tournament} tournament @param {Round} round */
export function tables(tournament, round) {
  const items = round.tables.map((table) => ({ table, live: liveOf(tournament, round, table) }));
  const names = round.tables.flatMap((table) => table.sides.map((side) => namesAt(table, side)));
  /** @param {(typeof items)[number]} item */
  const draw = ({ table, live }) =>
    h(
      "div",
      { class: "table-tile", "data-state": stateOf(table, live).kind },
      h("b", { class: "number" }, table.number),
      div("sides", sideRows(table, live)),
    );
  const sides = Math.max(...round.tables.map(({ sides }) => sides.length));
  const title = t(round.finished ? "night-results" : "night-tab-tables");
  return { title, items, draw, width: widthFor(names) + 6.5, height: 1.25 * sides + 0.8 };
}

/** Its figures stand in the order that they count, as the foot of the screen names them. @param {Night} state */
export function standings(state) {
  const items = state.standings.map((row) => ({
    place: row.place,
    name: row.name,
    figures: state.tie_breaks.map((figure) => figureOf(row, figure)),
  }));
  /** @param {(typeof items)[number]} item */
  const draw = ({ place, name, figures: [first, ...tieBreaks] }) =>
    div(
      "listed",
      span("place", place),
      " ",
      span("names", name),
      " ",
      h("b", {}, first),
      tieBreaks.map((figure) => h("small", {}, ` ${figure}`)),
    );
  const width = widthFor(items.map(({ name }) => name)) + 3 + 2.7 * state.tie_breaks.length;
  return { title: t("night-tab-standings"), items, draw, width, height: LINE, isRanked: true };
}
