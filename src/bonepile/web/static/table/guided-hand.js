/** A guided hand, in time: it waits for the learner, and makes the others' moves at their usual pace. */

/** @import {GameEvent, GameModule, Roster} from "../types.js" */
/** @import {GuidedSteps, Place} from "./guided-steps.js" */
import { iconButton, link } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { announce } from "../lib/notices.js";
import { paced } from "../lib/settings.js";
import { t } from "../lib/words.js";
import { openSettings } from "../parts/preferences.js";
import { positionRoster } from "../parts/roster.js";
import { spoken } from "../pieces/tile.js";
import { GuidedView } from "./guided-view.js";

const TIME_TO_SEE_THE_LAST_TILE = 900;

/**
 * @typedef {object} Listener
 * @property {(place: Place) => void} reached A place to come back to.
 * @property {() => unknown} skip
 * @property {() => unknown} finish
 */

export class GuidedHand {
  element = h("div");
  #earlier = iconButton("undo", t("first-hand-earlier"), () => this.#goBack());
  #timer = 0;
  /** Whether the learner has made a move that is yet to be answered. */
  #hasMoved = false;
  #game;
  #steps;
  #listener;
  #view;

  /** @param {GameModule} game @param {GuidedSteps} steps @param {Listener} listener */
  constructor(game, steps, listener) {
    this.#game = game;
    this.#steps = steps;
    this.#listener = listener;
    this.#view = this.#createView();
    this.#arrive();
  }

  close() {
    clearTimeout(this.#timer);
    this.#view.stage.close();
  }

  #createView() {
    const { skip, finish } = this.#listener;
    const view = new GuidedView(this.#game, this.#steps, practiceRoster(this.#steps), {
      play: (move) => this.#answer(() => this.#judge(move)),
      redraw: () => this.#redraw(),
      readOn: () => this.#readOn(),
      finish,
    });
    view.stage.setBar(
      iconButton("back", t("home"), "#/"),
      this.#earlier,
      iconButton("settings", t("settings"), openSettings),
      link(t("first-hand-skip"), skip, {
        class: "link skip",
        "aria-label": t("first-hand-skip-label"),
      }),
    );
    this.element.replaceChildren(view.stage.element);
    return view;
  }

  /** With a new stage, on which nothing has been picked. @param {GuidedView["help"]} help */
  #startAgain(help) {
    this.close();
    this.#view = this.#createView();
    this.#view.help = help;
    this.#arrive();
  }

  #goBack() {
    const { earlier } = this.#steps;
    if (!earlier) return;
    this.#steps.place = earlier;
    this.#startAgain("");
    this.#earlier.focus();
  }

  #readOn() {
    this.#steps.readOn();
    this.#arrive();
  }

  /** @param {() => void} act In place of whatever was due. @param {number} pause */
  #after(act, pause) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(act, paced(pause));
  }

  /** As a server would: once, and only after the board has finished with the tap. @param {() => void} act */
  #answer(act, pause = 0) {
    if (this.#hasMoved) return;
    this.#hasMoved = true;
    this.#after(act, pause);
  }

  /** @param {string} move A legal one. */
  #judge(move) {
    if (this.#steps.moves.includes(move)) this.#make(move);
    else this.#startAgain("other");
  }

  /** @param {string} move */
  #make(move) {
    this.#steps.play(move);
    this.#view.help = "";
    this.#view.tell();
    this.#arrive(this.#view.state.events.at(-1));
  }

  /** @param {GameEvent} [event] Just made. */
  #arrive(event) {
    const [steps, view] = [this.#steps, this.#view];
    this.#hasMoved = false;
    this.#earlier.setAttribute("aria-disabled", `${!steps.earlier}`);
    if (steps.step.ended) {
      view.showLastMove(event);
      if (event) this.#after(() => view.showResult(), TIME_TO_SEE_THE_LAST_TILE);
      else view.showResult();
    } else {
      view.showPlay(event);
      if (steps.note?.kind !== "read") this.#beginTurn();
    }
    if (!this.#hasMoved) this.#listener.reached(steps.place);
  }

  #beginTurn() {
    if (!this.#steps.isLearnersTurn) return this.#awaitOthersMove();
    this.#followBoard();
    if (!this.#hasMoved) announce(spoken(this.#view.stage.prompt));
  }

  #awaitOthersMove() {
    const [move] = this.#steps.moves;
    const after = this.#steps.after(move).position;
    const [event, before] = after.events.slice(-2).reverse();
    this.#after(() => this.#make(move), this.#game.pause(event, before, after));
  }

  #redraw() {
    if (this.#steps.step.ended) return this.#view.showLastMove();
    this.#view.showPlay();
    if (this.#steps.isLearnersTurn && this.#steps.note?.kind !== "read") this.#followBoard();
  }

  /** A turn that was built on the board comes move by move, but is judged as a whole. */
  #followBoard() {
    const { stage, state } = this.#view;
    const automatic = stage.board.automatic?.(state, false);
    if (!automatic) return;
    const staged = stage.board.staged?.();
    if (staged && !this.#steps.isWholeTurn(staged)) this.#answer(() => this.#startAgain("other"));
    else this.#answer(() => this.#judge(automatic.move), automatic.wait);
  }
}

/** The others follow a script, so they have no level of the ladder. @param {GuidedSteps} steps @returns {Roster} */
function practiceRoster({ step: { position } }) {
  const roster = positionRoster({ ...position, seat: 0 });
  return { ...roster, levels: roster.names.map((_, seat) => (seat ? "practice" : null)) };
}
