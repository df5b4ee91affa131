/** A tournament's table with no tiles to show: it waits, it never began, or it is sealed. */

/** @import {Session} from "../connection/session.js" */
/** @import {WayOn} from "../table/way-on.js" */
/** @import {Hosting, State} from "../types.js" */
import { openGuide } from "../games/guide.js";
import { summariseRules } from "../games/rules-summary.js";
import { button, iconButton } from "../lib/controls.js";
import { arrange, div, h, refill, span } from "../lib/dom.js";
import { announce } from "../lib/notices.js";
import { listed, t } from "../lib/words.js";
import { playerLabel } from "../parts/player-label.js";
import { isPaired, rosterOf } from "../parts/roster.js";
import { verdict } from "../table/result.js";
import { backLabel, roundAddress, whyItEnded } from "../table/round.js";
import { lineUp } from "./line-up.js";

export class RoundPage {
  #line = div("");
  #roundLine;
  #headline = h("p", { class: "waiting" });
  #help = h("p", { class: "help" });
  #seats = div("stack");
  #onward = div("stack");
  #session;
  #wayOn;

  /** @param {Session} session @param {Hosting} hosting @param {WayOn} wayOn @param {HTMLElement} roundLine */
  constructor(session, hosting, wayOn, roundLine) {
    const { state } = session;
    this.#session = session;
    this.#wayOn = wayOn;
    this.#roundLine = roundLine;
    const rules = [t(`${state.game}-name`), ...summariseRules(state)];
    if (state.clock) rules.push(`${t("setup-clock")}: ${t("seconds", { count: state.clock })}`);
    if (hosting.duplicate) rules.push(t("hosted-duplicate"));
    this.element = div(
      "page round-page",
      h(
        "header",
        { class: "bar" },
        iconButton("back", backLabel(hosting), `#${roundAddress(hosting)}`),
        h("h1", { tabindex: -1 }, hosting.name || t(`${state.game}-name`)),
      ),
      h("p", { class: "rules" }, rules.join(" · ")),
      this.#line,
      this.#headline,
      this.#seats,
      this.#help,
      this.#onward,
      button(t("how-to-play"), () => openGuide(state.game, state.options), { icon: "help" }),
    );
  }

  update() {
    const { state, seats: mine } = this.#session;
    const isLive = state.status === "waiting" || state.status === "playing";
    arrange(this.#line, [this.#roundLine]); // the match's bar may have had it meanwhile
    const headline = headlineOf(state, mine);
    if (refill(this.#headline, headline, () => headline)) announce(headline);
    this.#help.textContent = helpFor(state);
    refill(this.#seats, [state.seats, state.scores, state.status], () => seatList(state, mine));
    refill(this.#onward, isLive, () => !isLive && this.#wayOn.show());
  }
}

/** @param {State} state @param {number[]} mine */
function headlineOf(state, mine) {
  const roster = rosterOf(state, mine);
  if (state.status === "playing") return t("hand", { number: state.hand_number });
  if (state.status === "over") return verdict(state, roster);
  if (state.status !== "waiting") return whyItEnded(state);
  const missing = roster.names.filter((_, seat) => state.seats[seat].kept);
  return t("hosted-waiting", { names: listed(missing) });
}

/** @param {State} state */
function helpFor({ status, hand_number, hosting }) {
  if (hand_number) return t("hosted-sealed-watching");
  return status === "waiting" ? t(`hosted-starts-${hosting?.kind}`) : "";
}

/** @param {State} state @param {number[]} mine */
function seatList(state, mine) {
  const roster = rosterOf(state, mine);
  /** @param {number} seat */
  const standing = (seat) => {
    const { kept, level, stand_in } = state.seats[seat];
    if (state.hand_number) return h("b", {}, state.scores[seat]);
    if (level) return null;
    if (stand_in) return h("small", {}, t("hosted-stand-in"));
    const key = state.status === "waiting" ? "hosted-not-here" : "hosted-did-not-come";
    return h("small", { "data-here": `${!kept}` }, t(kept ? key : "hosted-here"));
  };
  const rows = state.seats.map((_, seat) =>
    h("li", {}, span("sitter", playerLabel(roster, seat), standing(seat))),
  );
  return [...(isPaired(roster) ? lineUp(roster, []) : []), h("ol", { class: "seat-list" }, rows)];
}
