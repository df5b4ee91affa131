/** The page for the room's big screen. It needs no hand on it all evening. */

/** @import {Tournament} from "../../connection/tournament.js" */
/** @import {Night} from "../../connection/tournament-types.js" */
/** @import {Screen} from "../../types.js" */
import { iconButton } from "../../lib/controls.js";
import { arrange, div, h, refill, span } from "../../lib/dom.js";
import { icon } from "../../lib/icons.js";
import { loadStyles } from "../../lib/styles.js";
import { t } from "../../lib/words.js";
import { keepAwake } from "../pad/awake.js";
import { countdown } from "./countdown.js";
import { follow } from "./frame.js";
import { arrivals, seating, standings, tables } from "./listings.js";
import { pagedList } from "./paged-list.js";
import { poster } from "./poster.js";
import { tieRule } from "./standings.js";
import { hasResults, roundName, rulesLine, someNames } from "./wording.js";

const PODIUM = 3;
/** With more, the list by name needs the whole screen. */
const MANY_TO_SEAT = 40;

/** @param {Tournament} tournament @returns {Promise<Screen>} */
export async function open(tournament) {
  const { id, state: first } = tournament;
  const [invitation] = await Promise.all([
    poster(`/tournament/${id}`, first.code),
    loadStyles(["poster", "paged-list", "projector"]),
  ]);
  const clock = countdown(tournament);
  const [left, right] = [pagedList(), pagedList()];
  const [name, stage] = [h("h1", { tabindex: -1 }), h("p", { class: "round" })];
  const [body, podium, note, code] = [
    div("panels"),
    div("podium"),
    h("p"),
    h("p", { class: "late" }),
  ];

  /** Fills the lists for this moment of the evening. @returns {[string, HTMLElement[]]} */
  function layOut() {
    const { state, round } = tournament;
    if (!round) {
      right.show(arrivals(state));
      return ["joining", [invitation, right.element]];
    }
    if (state.status === "finished") {
      refill(podium, state.standings, () => winners(state));
      right.show(standings(state), state.status);
      return ["finished", [podium, right.element]];
    }
    if (isSeating(tournament)) {
      const people = seating(state, round);
      left.show(people, round.id);
      right.show(tables(tournament, round));
      return [
        "seating",
        people.items.length > MANY_TO_SEAT ? [left.element] : [left.element, right.element],
      ];
    }
    const [forTables, forStandings] = state.status === "between" ? [right, left] : [left, right];
    forTables.show(tables(tournament, round));
    forStandings.show(standings(state), state.status);
    return [state.status, hasResults(state) ? [left.element, right.element] : [left.element]];
  }

  function update() {
    const { state, round } = tournament;
    document.title = `${state.name} · ${t("night-projector")}`;
    const [moment, panels] = layOut();
    body.dataset.moment = moment;
    arrange(body, panels);
    clock.update();
    const title = state.status === "finished" ? t("night-over") : round && roundName(state);
    const footnote = hasResults(state) && moment !== "seating" ? tieRule(state) : rulesLine(state);
    const mayJoin = !!round && state.open && state.status !== "finished";
    refill(name, state.name, () => state.name);
    refill(stage, title, () => title);
    refill(note, footnote, () => footnote);
    refill(code, mayJoin, () => mayJoin && [t("night-code"), " ", h("b", {}, state.code)]);
  }

  const fullScreen = () =>
    document.fullscreenElement
      ? document.exitFullscreen()
      : document.documentElement.requestFullscreen();
  const controls = h(
    "nav",
    {},
    iconButton("back", t("night-to-page"), `#/tournament/${id}`),
    document.fullscreenEnabled && iconButton("expand", t("night-full-screen"), fullScreen),
  );
  const element = div(
    "projector",
    h("header", {}, name, stage, clock.element),
    body,
    h("footer", {}, note, code, controls),
    follow(tournament, update, () => true),
  );
  const closed = new AbortController();
  keepAwake(closed.signal);
  return {
    element,
    close() {
      closed.abort();
      for (const part of [clock, left, right, tournament]) part.close();
    },
  };
}

/** Whether most people are still looking for their table. @param {Tournament} tournament */
function isSeating({ state, round, progress }) {
  if (round?.tables.some(({ scores, forfeit }) => scores && !forfeit.length)) return false;
  if (!state.online || !progress) return state.status === "playing";
  const waiting = progress.tables.filter(({ status }) => status === "waiting");
  return 2 * waiting.length > progress.tables.length;
}

/** @param {Night} state */
function winners({ standings }) {
  const places = [...new Set(standings.map(({ place }) => place))].filter(
    (place) => place <= PODIUM,
  );
  const rows = places.map((place) => {
    const names = standings.filter((row) => row.place === place).map(({ name }) => name);
    return h(
      "p",
      { "data-place": place, "data-shared": names.length > 1 },
      place > 1 && h("b", {}, place),
      " ",
      span("", someNames(names)),
    );
  });
  return [icon("trophy"), ...rows];
}
