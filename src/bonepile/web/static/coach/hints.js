/** The coach during play: a hint and the counting aid. */

/** @import {GameModule, Position, State} from "../types.js" */
/** @import {Session} from "../table/session.js" */
/** @import {Reason} from "./review.js" */
import { fill, h, unbroken } from "../lib/dom.js";
import { iconButton } from "../lib/icons.js";
import { announce, attempt, toast } from "../lib/notices.js";
import { openSheet } from "../lib/sheet.js";
import { decimal, t } from "../lib/words.js";
import { spoken } from "../pieces/tile.js";
import { dataTable } from "../screens/data-table.js";
import { reasonText } from "./review.js";

/** @typedef {{version: number, moves: {move: string, loss: number, close: boolean}[], reason: Reason}} Hint */

export class Hints {
  /** @type {Hint | null} */
  #hint = null;
  #closed = new AbortController();
  #session;
  #game;
  #position;
  #redraw;

  /** @param {Session} session @param {GameModule} game @param {() => Position} position @param {() => void} redraw */
  constructor(session, game, position, redraw) {
    this.#session = session;
    this.#game = game;
    this.#position = position;
    this.#redraw = redraw;
  }

  /** None where the coach would be unfair to other people. */
  buttons() {
    const { state, seats } = this.#session;
    const people = state.seats.filter(({ kind }) => kind === "human").length;
    if (!seats.length || (people > 1 && !state.coach)) return [];
    /** @type {Record<string, HTMLElement>} */
    const buttons = {
      h: iconButton(
        "hint",
        t("coach.hint"),
        attempt(() => this.#askForHint(buttons.h)),
      ),
      c: iconButton(
        "count",
        t("coach.aid"),
        attempt(() => this.#openAid()),
      ),
    };
    /** @param {KeyboardEvent} event */
    const press = ({ key, ctrlKey, metaKey, altKey }) => {
      if (ctrlKey || metaKey || altKey || document.querySelector("dialog[open]")) return;
      if (key === "h" || key === "c") buttons[key].click();
    };
    addEventListener("keydown", press, { signal: this.#closed.signal });
    return Object.values(buttons);
  }

  close() {
    this.#closed.abort();
  }

  /** @param {State} state */
  moveFor({ version, legal }) {
    return this.#hint?.version === version && legal.length ? this.#hint.moves[0].move : undefined;
  }

  /** @param {HTMLElement} line @param {State} state */
  showIn(line, state) {
    const hint = this.moveFor(state) && this.#hint;
    line.classList.toggle("hint", !!hint);
    if (!hint) return;
    const compare = h(
      "button",
      { type: "button", class: "link", onclick: () => this.#compare(hint) },
      t("coach.compare"),
    );
    fill(line, unbroken(this.#sentence(hint)), " ", hint.moves.length > 1 && compare);
  }

  /** @param {Hint} hint */
  #sentence({ moves: [best, second], reason }) {
    const { table, cast } = this.#position();
    const margin =
      second && t(second.close ? "coach.close" : "coach.margin", { loss: decimal(second.loss) });
    return [
      t("coach.best", { move: this.#game.nameMove(best.move, table) }),
      reasonText(reason, cast),
      margin,
    ].join(" ");
  }

  /** @param {HTMLElement} button */
  async #askForHint(button) {
    const { legal, near } = this.#position();
    if (!legal.length) return toast(t("coach.notYourTurn"));
    button.setAttribute("aria-busy", "true");
    const token = this.#session.tokenOf(near);
    /** @type {Hint} */
    const hint = await this.#session
      .ask("GET", "/hint", { token })
      .finally(() => button.removeAttribute("aria-busy"));
    this.#hint = hint;
    this.#redraw();
    announce(spoken(this.#sentence(hint)));
  }

  /** @param {Hint} hint */
  #compare({ moves }) {
    const { table } = this.#position();
    const rows = moves.map(({ move, loss, close }, place) => [
      this.#game.nameMove(move, table),
      place ? `−${decimal(loss)}` : "",
      place ? close && t("verdict.close") : t("verdict.best"),
    ]);
    const heads = [t("coach.move"), t("coach.cost"), t("coach.verdict")];
    openSheet(
      t("coach.hint"),
      dataTable(heads, rows),
      h("p", { class: "help" }, t("coach.method")),
    );
  }

  async #openAid() {
    const position = this.#position();
    if (!position.hand) return toast(t("coach.notYourTurn"));
    const aid = await this.#session.ask("GET", "/aid", {
      token: this.#session.tokenOf(position.near),
    });
    openSheet(t("coach.aid"), this.#game.countingAid(aid, position));
  }
}
