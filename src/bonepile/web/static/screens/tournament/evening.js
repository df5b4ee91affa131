/** A tournament's own page: what to do next, and then its tables, standings and people. */

/** @import {Tournament} from "../../connection/tournament.js" */
/** @import {Screen} from "../../types.js" */
import { goToTable } from "../../connection/tournament.js";
import { iconButton } from "../../lib/controls.js";
import { div, h, refill } from "../../lib/dom.js";
import { isFocusLost } from "../../lib/focus.js";
import { t } from "../../lib/words.js";
import { claimRequests } from "./claims.js";
import { countdown } from "./countdown.js";
import { follow, tournamentPage } from "./frame.js";
import { invitationCard } from "./links.js";
import { openMenu } from "./menu.js";
import { nextStep } from "./next-step.js";
import { ownPlace } from "./own-place.js";
import { isTypingIn, tabs } from "./tabs.js";
import { rulesLine } from "./wording.js";

/** @param {Tournament} tournament @returns {Screen} */
export function open(tournament) {
  const isHost = !!tournament.hostToken;
  const clock = countdown(tournament, update);
  const lists = tabs(tournament);
  const own = ownPlace(tournament, isHost ? null : clock.element);
  const step = isHost ? [nextStep(tournament, clock.element)] : [];
  // A request comes unannounced, and must not take the place of a button that the host is pressing.
  const parts = [...step, claimRequests(tournament), own];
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
    const focused = document.activeElement;
    const hadFocus = element.contains(focused);
    document.title = `${state.name} · Bonepile`;
    refill(heading, state.name, () => state.name);
    refill(rules, rulesLine(state), () => rulesLine(state));
    invitation.hidden = !isHost || state.status === "finished";
    invitation.classList.toggle("if-room", state.status !== "joining");
    for (const part of [clock, ...parts, lists]) part.update();
    if (hadFocus && (isFocusLost() || focused?.closest("[hidden]"))) {
      element.querySelector("h2")?.focus({ preventScroll: true });
    }
    leaveForTable();
  }

  /** Not from under somebody's fingers, nor in a tab that nobody sees. */
  function leaveForTable() {
    const isBusy = isHost && (isTypingIn(element) || document.querySelector("dialog[open]"));
    if (!document.hidden && !isBusy) goToTable(tournament);
  }

  const closed = new AbortController();
  const { signal } = closed;
  document.addEventListener("visibilitychange", leaveForTable, { signal });
  document.addEventListener("close", () => setTimeout(() => signal.aborted || leaveForTable()), {
    signal,
    capture: true,
  });
  // A player's phone does without the running scores, which would fill a crowded room's network.
  const offline = follow(tournament, update, () => isHost || !tournament.token);
  return {
    element: h("div", {}, offline, element),
    close() {
      closed.abort();
      clock.close();
      tournament.close();
    },
  };
}
