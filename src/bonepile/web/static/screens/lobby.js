/** A table that waits for its players. */

/** @import {Session} from "../connection/session.js" */
import { openGuide } from "../games/guide.js";
import { summariseRules } from "../games/rules-summary.js";
import { explain } from "../lib/api.js";
import { button, field, form, ownNameInput } from "../lib/controls.js";
import { div, h, refill } from "../lib/dom.js";
import { announce, toast } from "../lib/notices.js";
import { refusalText, t } from "../lib/words.js";
import { invitation } from "../parts/invitation.js";
import { page } from "../parts/page.js";
import { letterOf, rosterOf, USUAL_LEVEL } from "../parts/roster.js";
import { leave } from "../table/own-seat.js";
import { lineUp } from "./line-up.js";
import { LobbySeats } from "./lobby-seats.js";
import { twosome } from "./lobby-twosome.js";

/** A host can give so many to the computer one by one. */
const FEW_SEATS = 4;

export class Lobby {
  #waiting = h("p", { class: "waiting" });
  #sitting = h("div");
  #invite = h("div");
  #partners = div("partners");
  #whyBots = h("p", { class: "help" });
  #wasSeated = false;
  #wasGuest = false;
  #isLeaving = false;
  #session;
  #seats;
  #twosome;
  #start;
  #withBots;
  #leave;

  /** @param {Session} session @param {import("../lib/api.js").Catalog} catalog */
  constructor(session, { levels, bots }) {
    const { state } = session;
    this.#session = session;
    this.#seats = new LobbySeats(session, [...levels, ...bots]);
    this.#twosome = twosome(session);
    const start = (/** @type {object} */ body) => () =>
      session.ask("POST", "/start", { body, token: session.hostToken ?? session.tokenOf() });
    this.#start = button(t("setup-start"), start({}), { primary: true });
    this.#withBots = div(
      "stack",
      this.#whyBots,
      button(t("lobby-start-with-bots"), start({ fill: USUAL_LEVEL })),
    );
    // Not an `attempt`, which would clear what the player was told on the way here.
    invitation(state).then(
      (shown) => this.#invite.append(shown),
      (error) => toast(explain(error)),
    );
    const rules = summariseRules(state);
    if (state.clock) rules.push(`${t("setup-clock")}: ${t("seconds", { count: state.clock })}`);
    if (state.coach) rules.push(t("setup-coach"));
    const goAway = async () => {
      this.#isLeaving = true;
      await leave(session).catch((error) => {
        this.#isLeaving = false;
        throw error;
      });
    };
    this.#leave = button(t("leave"), goAway, { icon: "leave" });
    const guide = button(t("how-to-play"), () => openGuide(state.game, state.options), {
      icon: "help",
    });
    const people = [
      this.#waiting,
      this.#partners,
      this.#twosome.element,
      this.#seats.element,
      this.#start,
      this.#withBots,
    ];
    this.element = page(
      t("lobby-title", { game: t(`${state.game}-name`) }),
      h("p", { class: "rules" }, rules.join(" · ")),
      this.#sitting,
      // The host's first job is to pass the link on. A guest wants to see who is here.
      session.hostToken ? [this.#invite, ...people] : [...people, this.#invite],
      div("buttons", guide, this.#leave),
    );
  }

  update() {
    const { state, seats: mine, hostToken } = this.#session;
    const free = state.seats.filter(({ taken }) => !taken).length;
    const { names } = rosterOf(state, []);
    this.#tellOfNewRole();
    this.#showWaiting(free, names);
    this.#invite.hidden = !free || (!mine.length && !hostToken);
    refill(this.#sitting, [mine.length, free > 0], () => {
      if (mine.length) return null;
      return free ? this.#nameForm() : h("p", {}, refusalText("error-table_full"));
    });
    this.#seats.update();
    this.#showPartners();
    this.#twosome.update();
    this.#leave.hidden = !mine.length;
  }

  #tellOfNewRole() {
    const { seats: mine, hostToken } = this.#session;
    if (this.#wasSeated && !mine.length && !this.#isLeaving) toast(t("lobby-unseated"));
    if (this.#wasGuest && hostToken) toast(t("lobby-now-host"));
    this.#wasSeated = mine.length > 0;
    this.#wasGuest = !hostToken;
  }

  /** What the table waits for, and the ways to start it. @param {number} free @param {string[]} names */
  #showWaiting(free, names) {
    const { state, seats: mine, hostToken } = this.#session;
    const host = state.seats.findIndex(({ host, connected }) => host && connected);
    const mayStart = !free && (!!hostToken || (mine.length > 0 && host < 0));
    const forStart =
      mayStart || host < 0 ? t("lobby-full") : t("lobby-host-starts", { name: names[host] });
    const waiting = free ? t("lobby-waiting", { count: free }) : forStart;
    if (refill(this.#waiting, waiting, () => waiting)) announce(waiting);
    this.#start.hidden = !mayStart;
    const isHostAway = host < 0 && state.seats.some(({ host }) => host);
    const mayFill = hostToken ? state.seats.length > FEW_SEATS : mine.length > 0 && isHostAway;
    this.#withBots.hidden = !(free && mayFill);
    this.#whyBots.textContent = t(hostToken ? "lobby-fewer-came" : "lobby-host-away");
  }

  #showPartners() {
    const { state } = this.#session;
    this.#partners.hidden = state.sides.length === state.seats.length;
    if (this.#partners.hidden) return;
    const roster = rosterOf(state, []);
    const free = state.seats.map(({ taken, kept }) => !taken && !kept);
    roster.names = roster.names.map((name, seat) =>
      free[seat] ? t("setup-seat", { letter: letterOf(seat) }) : name,
    );
    refill(this.#partners, roster, () => lineUp(roster, free));
  }

  #nameForm() {
    const input = ownNameInput();
    const sit = () => this.#session.sit(input.value.trim());
    return form(t("lobby-sit"), sit, field(t("your-name"), input));
  }
}
