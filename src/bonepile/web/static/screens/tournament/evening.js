/** A tournament's own page: what to do next, and then its tables, standings and people. */

/** @import {Tournament} from "../../connection/tournament.js" */
/** @import {FormPart, Screen} from "../../types.js" */
import { goToTable } from "../../connection/tournament.js";
import { iconButton } from "../../lib/controls.js";
import { arrange, div, h, refill } from "../../lib/dom.js";
import { t } from "../../lib/words.js";
import { chip, chipRow } from "../chips.js";
import { claimRequests } from "./claims.js";
import { countdown } from "./countdown.js";
import { follow, tournamentPage } from "./frame.js";
import { invitationCard } from "./links.js";
import { openMenu } from "./menu.js";
import { nextStep } from "./next-step.js";
import { ownPlace } from "./own-place.js";
import { peopleList } from "./people.js";
import { season } from "./season.js";
import { standingsList } from "./standings.js";
import { tableList } from "./tables.js";
import { hasResults, rulesLine } from "./wording.js";

/** @param {Tournament} tournament @returns {Screen} */
export function open(tournament) {
  const isHost = !!tournament.hostToken;
  const clock = countdown(tournament, update);
  const lists = tabs(tournament);
  const own = ownPlace(tournament, isHost ? null : clock.element);
  const step = isHost ? [nextStep(tournament, clock.element, lists.reset)] : [];
  const parts = [claimRequests(tournament), ...step, own];
  const invitation = div("invitation", isHost && invitationCard(tournament));
  const rules = h("p", { class: "rules" });
  const element = tournamentPage(
    tournament.state.name,
    { label: t("night-back"), address: "#/clubs" },
    rules,
    div(
      "columns",
      div(
        "stack now",
        parts.map((part) => part.element),
        invitation,
      ),
      lists.element,
    ),
  );
  element.classList.add("wide");
  element
    .querySelector(".bar")
    ?.append(iconButton("menu", t("night-menu"), () => openMenu(tournament)));
  const heading = /** @type {HTMLElement} */ (element.querySelector("h1"));

  function update() {
    const { state } = tournament;
    document.title = `${state.name} · Bonepile`;
    refill(heading, state.name, () => state.name);
    refill(rules, rulesLine(state), () => rulesLine(state));
    invitation.hidden = !isHost || state.status === "finished";
    invitation.classList.toggle("if-room", state.status !== "joining");
    for (const part of [clock, ...parts, lists]) part.update();
    leaveForTable();
  }

  /** Not from under somebody's fingers, nor in a tab that nobody sees. */
  function leaveForTable() {
    const typing = /** @type {HTMLInputElement | null} */ (
      element.querySelector(".adding input:focus")
    );
    if (document.hidden || typing?.value || (isHost && document.querySelector("dialog[open]")))
      return;
    goToTable(tournament);
  }

  const closed = new AbortController();
  const { signal } = closed;
  document.addEventListener("visibilitychange", leaveForTable, { signal });
  document.addEventListener("close", () => setTimeout(() => signal.aborted || leaveForTable()), {
    signal,
    capture: true,
  });
  // A player's phone does without the running scores, which would fill a crowded room's network.
  const offline = follow(tournament, update, isHost || !tournament.me);
  return {
    element: h("div", {}, offline, element),
    close() {
      closed.abort();
      clock.close();
      tournament.close();
    },
  };
}

/** The list that suits the moment is shown, until the reader chooses one. @param {Tournament} tournament */
function tabs(tournament) {
  /** @type {Record<string, FormPart>} */
  const lists = {
    tables: tableList(tournament),
    standings: standingsList(tournament),
    people: peopleList(tournament),
    season: season(tournament),
  };
  let chosen = "";
  let shown = "";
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
  function reset() {
    shown = "";
    choose("");
  }
  return { element: div("stack lists", row, panel), update, reset };
}
