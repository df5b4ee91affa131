/** A table that waits for its players. */

/** @import {Seat} from "../types.js" */
/** @import {Session} from "../table/session.js" */
import { GAMES } from "../games/index.js";
import { button, field, nameInput, select } from "../lib/controls.js";
import { go, h, refill } from "../lib/dom.js";
import { iconButton } from "../lib/icons.js";
import { announce, attempt } from "../lib/notices.js";
import { recall, remember } from "../lib/storage.js";
import { t } from "../lib/words.js";
import { letterOf, levelName } from "../table/cast.js";
import { invitation } from "./invitation.js";
import { openGuide } from "./lesson.js";
import { valueName } from "./option-fields.js";
import { page } from "./page.js";

export class Lobby {
  #seats = h("ol", { class: "seat-list" });
  #waiting = h("p", { class: "waiting" });
  #sitting = h("div");
  #invite = h("div");
  #session;
  #levels;

  /** @param {Session} session @param {import("../lib/api.js").Catalog} catalog */
  constructor(session, { games, levels }) {
    const { state } = session;
    this.#session = session;
    this.#levels = levels;
    attempt(async () => this.#invite.append(await invitation(state)))();
    const specs = games.find(({ name }) => name === state.game)?.options ?? [];
    const notable = specs.filter(
      ({ name, default: usual }) =>
        name in state.options &&
        !["players", "first"].includes(name) &&
        state.options[name] !== usual,
    );
    const rules = notable.map(({ name }) => {
      const label = t(
        GAMES[state.game].lengths.includes(name) ? `option.${name}.amount` : `option.${name}`,
      );
      return state.options[name] === true
        ? label
        : `${label}: ${valueName(name, state.options[name])}`;
    });
    if (state.clock) rules.push(`${t("setup.clock")}: ${t("seconds", { count: state.clock })}`);
    if (state.coach) rules.push(t("setup.coach"));
    const leave = attempt(async () => {
      if (session.seats.length) await session.ask("POST", "/leave");
      go("/");
    });
    this.element = page(
      t("lobby.title", { game: t(`game.${state.game}`) }),
      this.#sitting,
      // The host's first job is to pass the link on. A guest wants to see who is here.
      session.hostToken
        ? [this.#invite, this.#waiting, this.#seats]
        : [this.#waiting, this.#seats, this.#invite],
      h("p", { class: "help" }, rules.join(" · ")),
      h(
        "div",
        { class: "buttons" },
        button(
          t("howToPlay"),
          attempt(() => openGuide(state.game)),
          { icon: "help" },
        ),
        button(t("leave"), leave, { icon: "leave" }),
      ),
    );
  }

  update() {
    const { state, seats: mine, hostToken } = this.#session;
    const count = state.seats.filter(({ kind, taken }) => kind === "human" && !taken).length;
    const waiting = t("lobby.waiting", { count });
    if (refill(this.#waiting, waiting, () => waiting)) announce(waiting);
    this.#invite.hidden = !mine.length && !hostToken;
    refill(this.#sitting, mine.length, () => !mine.length && this.#nameForm());
    refill(this.#seats, [state.seats, mine, !!hostToken], () =>
      state.seats.map((sitter, seat) => this.#row(sitter, seat)),
    );
  }

  #nameForm() {
    const input = nameInput(recall("name", ""), (name) => remember("name", name), {
      required: true,
      autocomplete: "given-name",
    });
    const onsubmit = attempt(() => this.#session.sit(input.value.trim()));
    return h(
      "form",
      { class: "stack", onsubmit },
      field(t("yourName"), input),
      h("button", { class: "button primary" }, t("lobby.sit")),
    );
  }

  /** @param {Seat} sitter @param {number} seat */
  #row({ kind, level, name, taken, connected }, seat) {
    const { state, seats: mine, hostToken } = this.#session;
    const letter = letterOf(seat);
    const change = attempt((/** @type {object} */ body) =>
      this.#session.ask("PUT", `/seats/${seat}`, { body, token: hostToken }),
    );
    const free = name ? t("lobby.reserved", { name }) : t("lobby.free");
    const isPerson = kind === "human" && taken;
    const botName = (/** @type {string} */ each) => t("setup.bot", { level: levelName(each) });
    /** @type {[string, string][]} */
    const bots = this.#levels.map((each) => [each, botName(each)]);
    const label = isPerson ? name || t("player", { letter }) : level ? botName(level) : free;
    const next = (seat + 1) % state.seats.length;
    return h(
      "li",
      {},
      h("b", { class: "letter", "data-side": state.options.teams && seat % 2 }, letter),
      hostToken && !isPerson
        ? select(
            [["human", free], ...bots],
            level ?? "human",
            (kind) => change({ kind }),
            t("setup.seat", { letter }),
          )
        : h(
            "span",
            { class: isPerson || level ? "sitter" : "sitter free" },
            label,
            isPerson &&
              h(
                "small",
                { "data-here": `${connected}` },
                t(mine.includes(seat) ? "lobby.you" : connected ? "lobby.here" : "away"),
              ),
          ),
      hostToken &&
        state.seats.length > 2 &&
        iconButton("swap", t("lobby.swap", { letter, other: letterOf(next) }), () =>
          change({ swap: next }),
        ),
    );
  }
}
