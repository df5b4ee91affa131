/** A tournament's lists, one at a time. */

/** @import {Tournament} from "../../connection/tournament.js" */
/** @import {FormPart} from "../../types.js" */
import { arrange, div, h } from "../../lib/dom.js";
import { t } from "../../lib/words.js";
import { chip, chipRow } from "../chips.js";
import { peopleList } from "./people.js";
import { season } from "./season.js";
import { standingsList } from "./standings.js";
import { tableList } from "./tables.js";
import { hasResults } from "./wording.js";

/** The list that suits the moment is shown. The reader's choice holds until the next round. @param {Tournament} tournament */
export function tabs(tournament) {
  /** @type {Record<string, FormPart>} */
  const lists = {
    tables: tableList(tournament),
    standings: standingsList(tournament),
    people: peopleList(tournament),
    season: season(tournament),
  };
  let chosen = "";
  let shown = "";
  let shownFor = "";
  /** @param {string} name */
  function choose(name) {
    chosen = name;
    update();
  }
  const chips = Object.keys(lists).map((name) => ({
    name,
    ...chip(
      t(`night-tab-${name}`),
      () => name === shown,
      () => choose(name),
    ),
  }));
  const row = chipRow("chips games", t("night-tabs"), chips);
  const panel = h("div", { onfocusin: () => choose(shown) });

  function update() {
    const { state, hostToken } = tournament;
    const occasion = [state.evening, tournament.round?.id, state.status === "finished"].join();
    const isInUse = document.querySelector("dialog[open]") || isTypingIn(panel);
    if (occasion !== shownFor && !isInUse) chosen = shown = "";
    shownFor = occasion;
    const hasRounds = state.rounds.length > 0;
    /** @type {Record<string, boolean>} */
    const offered = {
      tables: hasRounds,
      standings: hasRounds,
      people: !hasRounds || !!hostToken,
      season: state.evening > 1 || state.status === "finished",
    };
    const isForStandings = hostToken ? state.status === "finished" : hasResults(state);
    const suited = hasRounds ? (isForStandings ? "standings" : "tables") : "people";
    const isBeingRead = scrollY > 0 && offered[shown];
    shown = offered[chosen] ? chosen : isBeingRead ? shown : suited;
    for (const each of chips) {
      each.element.hidden = !offered[each.name];
      each.update();
    }
    row.hidden = Object.values(offered).filter(Boolean).length < 2;
    lists[shown].update();
    arrange(panel, [lists[shown].element]);
  }
  return { element: div("stack lists", row, panel), update };
}

/** @param {HTMLElement} element */
export const isTypingIn = (element) =>
  [...element.querySelectorAll("input")].some(
    (input) => input.matches(".adding :focus") && input.value,
  );
