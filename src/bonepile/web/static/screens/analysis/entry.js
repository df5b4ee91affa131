/** Asking what happened at the real table: another player's move, a drawn tile, or the dice. */

/** @import {Next} from "../analysis.js" */
import { button, link } from "../../lib/controls.js";
import { div, fill, h, range, unbroken } from "../../lib/dom.js";
import { announce } from "../../lib/notices.js";
import { knows, listed, t } from "../../lib/words.js";
import { tileGrid } from "../../parts/tile-grid.js";
import { dieElement } from "../../pieces/die.js";
import { spoken, tileName, tilesIn } from "../../pieces/tile.js";

/** Three rows, which leave the board room on a phone. */
const ROOM = 21;
const FACES = [1, 2, 3, 4, 5, 6];

/** @param {string} move */
const tilesOf = (move) => tilesIn(move).map(tileName);

export class Entry {
  element = div("entry");
  #problem = h("p", { class: "problem", role: "alert" });
  #next;
  #player;
  #name;
  #send;

  /**
   * @param {Next} next @param {string} player Who moves. @param {(move: string) => string} name
   * @param {(move: string) => void} send
   */
  constructor(next, player, name, send) {
    this.#next = next;
    this.#player = player;
    this.#name = name;
    this.#send = send;
  }

  /** @param {string} move */
  needsOutcome(move) {
    return move in this.#next.dice || this.#next.draws.includes(move);
  }

  /** Says why the last answer will not do. @param {string} text */
  refuse(text) {
    fill(this.#problem, unbroken(text));
  }

  /** @param {string[]} [picked] The move's tiles so far. */
  askForMove(picked = []) {
    const moves = this.#next.moves.filter((move) =>
      picked.every((tile) => tilesOf(move).includes(tile)),
    );
    const tiles = [...new Set(moves.flatMap(tilesOf))].filter((tile) => !picked.includes(tile));
    const whole = moves.filter((move) => tilesOf(move).length === picked.length);
    // Moves of one name come to the same.
    const distinct = new Map(whole.map((move) => [this.#name(move), move]));
    if (picked.length && !tiles.length && distinct.size === 1) return this.#send(whole[0]);
    const grid = tileGrid(tiles, (tile) => this.askForMove([...picked, tile]), { room: ROOM });
    const buttons = [...distinct].map(([label, move]) =>
      button(unbroken(knows(`entry-did-${move}`) ? t(`entry-did-${move}`) : label), () =>
        this.needsOutcome(move)
          ? this.askForOutcome(move, () => this.askForMove())
          : this.#send(move),
      ),
    );
    const key = picked.length ? (tiles.length ? "entry-second" : "entry-where") : "entry-move";
    const question = t(key, { name: this.#player, tiles: listed(picked) });
    const how =
      tiles.length > 0 &&
      !picked.length &&
      t(grid.isCrowded ? "entry-number-first" : "entry-tap-tile");
    const cancel = picked.length ? () => this.askForMove() : undefined;
    this.#ask(
      question,
      how,
      cancel,
      tiles.length > 0 && grid.element,
      buttons.length > 0 && div("buttons", buttons),
    );
  }

  /** @param {string} move @param {() => void} cancel */
  askForOutcome(move, cancel) {
    const count = this.#next.dice[move];
    if (count) return this.#ask(t("entry-dice", { count }), false, cancel, this.#dice(move, count));
    const grid = tileGrid(this.#next.unseen, (tile) => this.#send(`${move} = ${tile}`), {
      room: ROOM,
    });
    this.#ask(t("entry-drawn"), grid.isCrowded && t("entry-number-first"), cancel, grid.element);
  }

  /** A row of faces for each die. @param {string} move @param {number} count */
  #dice(move, count) {
    const faces = range(count).map(() => 0);
    const rows = range(count).map((die) => {
      const buttons = FACES.map((face) => {
        const onclick = () => {
          faces[die] = face;
          for (const each of buttons)
            each.setAttribute("aria-pressed", `${each === buttons[face - 1]}`);
          if (faces.every(Boolean)) this.#send(`${move} = ${faces.join("+")}`);
        };
        return h("button", { type: "button", "aria-pressed": "false", onclick }, dieElement(face));
      });
      return h(
        "div",
        { role: "group", "aria-label": t("entry-die", { number: die + 1 }) },
        buttons,
      );
    });
    return div("dice-rows", rows);
  }

  /**
   * @param {string} question @param {string | false} how @param {(() => void) | undefined} cancel
   * @param {...(HTMLElement | false)} answers
   */
  #ask(question, how, cancel, ...answers) {
    const hadFocus = this.element.contains(document.activeElement);
    const asked = h("p", {}, h("b", {}, unbroken(question)), how && [" ", how]);
    fill(this.#problem);
    fill(
      this.element,
      this.#problem,
      div("question", asked, cancel && link(t("cancel"), cancel)),
      answers,
    );
    announce(spoken(question));
    if (hadFocus) this.focus();
  }

  focus() {
    const answers = this.element.querySelectorAll(/** @type {"button"} */ ("button:not(.link)"));
    [...answers].find((each) => each.offsetParent)?.focus({ preventScroll: true });
  }
}
