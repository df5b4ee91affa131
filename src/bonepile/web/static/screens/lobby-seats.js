/** Who sits where at a waiting table, and the host's means of changing that. */

/** @import {Session} from "../connection/session.js" */
import { iconButton, select } from "../lib/controls.js";
import { h, refill, span } from "../lib/dom.js";
import { attempt } from "../lib/notices.js";
import { confirmed } from "../lib/sheet.js";
import { t } from "../lib/words.js";
import { isCustom, kindOfBot, offeredLevels } from "../parts/levels.js";
import { botName, letterOf, sitterChoices } from "../parts/roster.js";
import { face } from "../pieces/face.js";
import { openRenaming } from "../table/own-seat.js";

export class LobbySeats {
  element = h("ol", { class: "seat-list" });
  #session;
  #levels;
  #rows;

  /** @param {Session} session @param {string[]} levels */
  constructor(session, levels) {
    const { seats, sides } = session.state;
    this.#session = session;
    this.#levels = levels;
    this.#rows = seats.map((_, seat) => {
      const [letter, next] = [letterOf(seat), (seat + 1) % seats.length];
      const label = t("lobby-swap", { letter, other: letterOf(next) });
      const swap = iconButton("swap", label, this.#arranging("PUT", seat, { swap: next }));
      const place = span("occupant");
      const side = sides.length < seats.length && sides.findIndex((each) => each.includes(seat));
      const badge = h("b", { class: "letter", "data-side": side }, letter);
      this.element.append(h("li", {}, badge, place, swap));
      return { place, swap };
    });
  }

  /** Only a seat that has changed is drawn again, so a friend's arrival disturbs no other. */
  update() {
    const { state, seats: mine, hostToken } = this.#session;
    this.#rows.forEach(({ place, swap }, seat) => {
      const hadFocus = place.contains(document.activeElement);
      const shows = [
        state.seats[seat],
        botName(state.seats, seat),
        mine.includes(seat),
        !!hostToken,
      ];
      if (refill(place, shows, () => this.#occupant(seat)) && hadFocus)
        place.querySelector(/** @type {"select"} */ ("select, button"))?.focus();
      swap.hidden = !hostToken || !state.online || state.seats.length < 3;
    });
  }

  /** @param {string} method @param {number} seat @param {object} [body] */
  #arranging(method, seat, body) {
    const session = this.#session;
    return attempt(() => session.ask(method, `/seats/${seat}`, { body, token: session.hostToken }));
  }

  /** @param {number} seat */
  #occupant(seat) {
    const { kind, level, name, taken, kept } = this.#session.state.seats[seat];
    if (kind === "human" && taken) return this.#person(seat);
    const letter = letterOf(seat);
    const keptFor = t("lobby-reserved", { name: name || t("player", { letter }) });
    const choices = sitterChoices(t("lobby-free"), offeredLevels(this.#levels, level));
    if (kept) choices.unshift(["kept", keptFor]);
    const chosen = kept ? "kept" : (level ?? "human");
    const bot = level && botName(this.#session.state.seats, seat);
    if (!this.#session.hostToken) {
      const label = level && isCustom(level) ? kindOfBot(level) : new Map(choices).get(chosen);
      return bot ? span("sitter", bot, h("small", {}, label)) : span("sitter free", label);
    }
    const choose = (/** @type {string} */ kind) =>
      kind !== "kept" && this.#arranging("PUT", seat, { kind })();
    return [
      bot && !isCustom(level) && span("bot-name", bot),
      select(choices, chosen, choose, t("setup-seat", { letter })),
    ];
  }

  /** @param {number} seat */
  #person(seat) {
    const session = this.#session;
    const { name: given, connected, face: chosen } = session.state.seats[seat];
    const name = given || t("player", { letter: letterOf(seat) });
    const isMine = session.seats.includes(seat);
    const whereabouts = t(isMine ? "lobby-you" : connected ? "lobby-here" : "away");
    const question = t("lobby-unseat", { name });
    const free = async () => {
      if (!(await confirmed(question, t("lobby-unseat-help"), t("lobby-unseat-yes")))) return;
      if (session.state.seats[seat].name === given) await this.#arranging("DELETE", seat)();
    };
    return [
      chosen && face(seat, false, chosen),
      span("sitter", name, h("small", { "data-here": `${connected}` }, whereabouts)),
      seat === session.seats[0] && iconButton("rename", t("rename"), () => openRenaming(session)),
      !isMine && session.hostToken && iconButton("close", question, free),
    ];
  }
}
