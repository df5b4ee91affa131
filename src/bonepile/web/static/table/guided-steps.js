/** Where a learner is among the steps of a guided hand, and which moves lead on from there. */

/** @import {FinishedHand, Message, State} from "../types.js" */
import { tileName, tilesIn } from "../pieces/tile.js";

/**
 * @typedef {{kind: "read" | "show" | "find", words: Message, points_at: string[]}} Note
 * @typedef {{position: State, notes: Note[], moves: Record<string, number>, ended: FinishedHand | null}} GuidedStep
 * @typedef {{step: number, note: number}} Place
 */

export class GuidedSteps {
  #steps;
  /** @type {Place} */
  place = { step: 0, note: 0 };

  /** @param {GuidedStep[]} steps @param {Place} [place] Ignored if this hand has none such. */
  constructor(steps, place) {
    this.#steps = steps;
    if (place && place.note <= steps[place.step]?.notes.length) this.place = place;
  }

  get step() {
    return this.#steps[this.place.step];
  }

  /** @returns {Note | undefined} */
  get note() {
    return this.step.notes[this.place.note];
  }

  /** Those that the hand is arranged for, the usual one first. */
  get moves() {
    return Object.keys(this.step.moves);
  }

  get isLearnersTurn() {
    return this.step.position.legal.length > 0;
  }

  /** The usual move, and those that the learner makes straight after it with no new note. */
  get turn() {
    const turn = [];
    let step = this.step;
    while (step.position.legal.length && (step === this.step || !step.notes.length)) {
      const [[move, next]] = Object.entries(step.moves);
      turn.push(move);
      step = this.#steps[next];
    }
    return turn;
  }

  get isFinished() {
    return !!this.step.ended && this.place.note >= this.step.notes.length - 1;
  }

  /** From 0 to 1. */
  get progress() {
    const moves = this.#steps.at(-1)?.position.events.length ?? 1;
    return this.step.position.events.length / moves;
  }

  /** The note before this place, on the way that was taken to it. @returns {Place | undefined} */
  get earlier() {
    let { step, note } = this.place;
    while (!note) {
      step = this.#steps.findIndex(({ moves }) => Object.values(moves).includes(step));
      if (step < 0) return undefined;
      note = this.#steps[step].notes.length;
    }
    return { step, note: note - 1 };
  }

  /** Whether these tiles, in order, are those of the whole turn. @param {string[]} tiles */
  isWholeTurn(tiles) {
    return `${this.turn.flatMap(tilesIn).map(tileName)}` === `${tiles.map(tileName)}`;
  }

  /** @param {string} move One of `moves`. */
  after(move) {
    return this.#steps[this.step.moves[move]];
  }

  readOn() {
    this.place = { ...this.place, note: this.place.note + 1 };
  }

  /** @param {string} move One of `moves`. */
  play(move) {
    this.place = { step: this.step.moves[move], note: 0 };
  }
}
