/** Draws a guided hand: the real stage, with a note under its board. */

/** @import {Action, Board, BoardContext, GameEvent, GameModule, Offer, Position, Roster} from "../types.js" */
/** @import {GuidedSteps} from "./guided-steps.js" */
import { randomHex } from "../lib/api.js";
import { button } from "../lib/controls.js";
import { div } from "../lib/dom.js";
import { isUsingKeyboard } from "../lib/focus.js";
import { animate } from "../lib/motion.js";
import { announce } from "../lib/notices.js";
import { playSound } from "../lib/sound.js";
import { knows, t } from "../lib/words.js";
import { isPaired, letterOf } from "../parts/roster.js";
import { spoken, tilesIn } from "../pieces/tile.js";
import { ArrangedRack } from "./arranged-rack.js";
import { GuideNote, pointAt } from "./guide-note.js";
import { inPlay, lookingBack } from "./position.js";
import { Rack } from "./rack.js";
import { handResult, spokenPoints } from "./result.js";
import { Stage } from "./stage.js";

/**
 * @typedef {object} Handlers
 * @property {(move: string) => void} play
 * @property {() => void} redraw
 * @property {() => void} readOn
 * @property {() => unknown} finish
 */

export class GuidedView {
  /** Why the move is being pointed out: it was asked for, or another was made. @type {"" | "asked" | "other"} */
  help = "";
  /** A board keeps a half-built turn under its table's id, and a new stage starts clean. */
  #id = randomHex();
  #note = new GuideNote();
  #game;
  #steps;
  #roster;
  #handlers;

  /** @param {GameModule} game @param {GuidedSteps} steps @param {Roster} roster @param {Handlers} handlers */
  constructor(game, steps, roster, handlers) {
    this.#game = game;
    this.#steps = steps;
    this.#roster = roster;
    this.#handlers = handlers;
    const { play, redraw } = handlers;
    const table = { id: `first-hand-${game.name}`, game: game.name, redraw };
    const createBoard = (/** @type {BoardContext} */ context) => this.#createBoard(context);
    this.stage = new Stage({ ...game, createBoard }, play, redraw, (board) =>
      game.arranging ? new ArrangedRack(board, game.arranging, table) : new Rack(board),
    );
    this.stage.element.classList.add("guided");
    this.stage.title.textContent = t("first-hand-title");
    // Between pairs, the opponents sit on the board's two sides, and the note goes under them too.
    const board = this.stage.board.element;
    (isPaired(roster) ? board.parentElement : board)?.after(this.#note.element);
    this.stage.element.addEventListener("click", ({ target }) => {
      if (target instanceof Element && target.closest(".rack, .own-pair")) this.#nudgeNext();
    });
  }

  /** The learner's state, as a live table would have sent it. */
  get state() {
    return { ...this.#steps.step.position, id: this.#id };
  }

  /** The last move, as it is told and heard. */
  tell() {
    const { events } = this.state;
    announce(spoken(this.#narration));
    playSound(this.#game.soundOf(events[events.length - 1], events.at(-2)));
  }

  /** @param {GameEvent} [event] Just made. */
  showPlay(event) {
    const isReading = this.#steps.note?.kind === "read";
    const isNew = this.#showNote();
    const { readOn } = this.#handlers;
    const next = { key: "next", label: t("first-hand-next"), shortcut: "n", primary: true };
    const overrides = isReading
      ? { prompt: t("first-hand-prompt-next"), actions: [{ ...next, run: readOn }] }
      : { moreActions: () => this.#helpKey };
    this.stage.show(this.#position, overrides, event);
    pointAt(this.stage.element, this.#steps.note?.points_at ?? [], this.#roster);
    if (isNew && isReading && isUsingKeyboard()) this.#nextButton?.focus();
  }

  /** The table as the hand ended, before its result. @param {GameEvent} [event] */
  showLastMove(event) {
    const { ended } = this.#steps.step;
    if (!ended) return;
    this.#note.show(this.#narration, "narration");
    this.#note.showProgress(1);
    this.stage.show(lookingBack(ended, this.state, this.#roster, 0), {}, event);
    pointAt(this.stage.element, [], this.#roster);
  }

  showResult() {
    const [{ ended }, { readOn, finish }] = [this.#steps.step, this.#handlers];
    if (!ended) return;
    const content = handResult(ended, this.#game, this.#roster);
    const buttons = this.#steps.isFinished
      ? [button(t("home"), "#/"), button(t("first-hand-play"), finish, { primary: true })]
      : [button(t("first-hand-next"), readOn, { primary: true })];
    if (!this.#steps.place.note) {
      announce(`${content[0]?.textContent}. ${spokenPoints(ended, this.#game, this.#roster)}`);
    }
    this.stage.setPanel("result", content, div("buttons", buttons));
    this.#showNote();
  }

  /** Tiles can be played only when the learner has been asked to. @returns {Position} */
  get #position() {
    const { note, isLearnersTurn, turn } = this.#steps;
    const position = inPlay(this.state, this.#roster, true);
    if (!isLearnersTurn || note?.kind === "read") return { ...position, legal: [], watching: true };
    const isMarked = note?.kind === "show" || !!this.help;
    return isMarked ? { ...position, suggested: turn[0], suggestedTurn: turn } : position;
  }

  get #narration() {
    const { events } = this.state;
    return events.length ? this.#game.narrate(events, events.length - 1, this.#roster) : "";
  }

  /** The message that answers the note's question, if it has one. */
  get #answerKey() {
    const key = `${this.#steps.note?.words.key}-help`;
    return knows(key) ? key : "";
  }

  get #mayAskForHelp() {
    return !this.help && !!this.#answerKey;
  }

  /** @returns {Action[]} */
  get #helpKey() {
    const action = { key: "help", label: t("first-hand-help"), shortcut: "h", keyOnly: true };
    return this.#mayAskForHelp ? [{ ...action, run: () => this.#giveHelp() }] : [];
  }

  get #nextButton() {
    return this.stage.element.querySelector(/** @type {"button"} */ ("[data-action=next]"));
  }

  #giveHelp() {
    if (!this.#mayAskForHelp) return;
    this.help = "asked";
    this.#handlers.redraw();
  }

  #nudgeNext() {
    const next = this.#nextButton;
    if (next) animate(next, { scale: [1, 1.08, 1] });
  }

  /** @returns {boolean} Whether it is a new note. */
  #showNote() {
    const text = this.#noteText();
    const help = this.#mayAskForHelp ? () => this.#giveHelp() : undefined;
    const isNew = this.#note.show(text || this.#narration, text ? "note" : "narration", help);
    this.#note.showProgress(this.#steps.progress);
    if (isNew && text) announce(spoken(text));
    return isNew && !!text;
  }

  #noteText() {
    const { note, moves } = this.#steps;
    const names = this.#roster.names.map((name, seat) => [letterOf(seat).toLowerCase(), name]);
    const values = { ...Object.fromEntries(names), ...note?.words.values };
    const answer = this.help && this.#answerKey && t(this.#answerKey, values);
    if (this.help !== "other") return answer || (note ? t(note.words.key, values) : "");
    const move = this.#game.nameMove(moves[0], this.state.table, this.#roster);
    return answer ? t("first-hand-instead", { answer }) : t("first-hand-arranged", { move });
  }

  /** The game's own, which also helps after a wrong try. @param {BoardContext} context @returns {Board} */
  #createBoard(context) {
    const refuse = (/** @type {string} */ reason) => {
      this.#giveHelp();
      context.refuse(reason);
    };
    const board = this.#game.createBoard({ ...context, refuse });
    return { ...board, offer: (position) => this.#withoutGiveaways(board.offer(position)) };
  }

  /** Highlighting is held back where it would answer the note's question. @param {Offer} offer @returns {Offer} */
  #withoutGiveaways(offer) {
    const plays = this.state.legal.filter((move) => tilesIn(move).length);
    if (!this.#mayAskForHelp || plays.length > 1) return offer;
    const marks = Object.entries(offer.marks).filter(
      ([, is]) => is !== "playable" && is !== "idle",
    );
    return { ...offer, marks: Object.fromEntries(marks) };
  }
}
