/** An open pad: every change goes through here, to be stored, undone, and kept in step with other tabs. */

/** @import {PadRules, Play} from "../../games/pad-types.js" */
/** @import {Pad, Step} from "./store.js" */
/** @import {Entry} from "./tally.js" */
import { toast } from "../../lib/notices.js";
import { t } from "../../lib/words.js";
import { blankEntry, isBlank, keyOf, readPad, storedText, writePad } from "./store.js";
import { tally } from "./tally.js";

const MOST_STEPS = 50;

/**
 * The entries, of which the last is the hand in play. Plays can end a hand by themselves, and
 * whether they do can change with the rules or with an earlier hand.
 * @param {PadRules} rules @param {Pad} pad
 */
function withHandInPlay(rules, pad) {
  const { hands } = pad;
  const { rows, fault } = tally(rules, pad);
  const ending = rows[hands.length - 1]?.played.ending;
  // A hand that reached the target stays in play, and goes on if a correction reopens the match.
  if (ending && ending !== "target") return [...hands, blankEntry()];
  const [faulty, ...later] = hands.slice(rows.length);
  const goesOn =
    fault && !Object.keys(faulty.answers).length && later.length === 1 && isBlank(later[0]);
  return goesOn ? hands.toSpliced(-2, 2, { plays: faulty.plays, answers: {} }) : hands;
}

export class Keeper {
  /** What storage held when this tab last read or wrote it. */
  #text;
  #replaced;
  #rulesOf;

  /** @param {Pad} pad @param {(game: string) => PadRules} rulesOf @param {() => void} replaced Told when another tab has changed it. @param {AbortSignal} signal */
  constructor(pad, rulesOf, replaced, signal) {
    this.pad = pad;
    this.#rulesOf = rulesOf;
    this.tally = tally(this.rules, pad);
    this.#text = storedText(pad.id);
    this.#replaced = replaced;
    addEventListener("storage", ({ key }) => key === keyOf(pad.id) && this.#catchUp(), { signal });
    // A tab that was frozen in the background has heard nothing.
    document.addEventListener("visibilitychange", () => this.#catchUp(), { signal });
  }

  get rules() {
    return this.#rulesOf(this.pad.game);
  }

  /** The place of the hand in play. */
  get last() {
    return this.pad.hands.length - 1;
  }

  #catchUp() {
    const text = storedText(this.pad.id);
    const newer = text !== this.#text && readPad(this.pad.id);
    if (!newer) return false;
    this.#text = text;
    this.pad = newer;
    this.tally = tally(this.rules, newer);
    this.#replaced();
    return true;
  }

  /** A change that was made in sight of an older pad is dropped. @param {Partial<Pad>} changes @returns {boolean} Whether it was made. */
  change(changes) {
    if (this.#catchUp()) {
      toast(t("pad-changed-elsewhere"));
      return false;
    }
    const pad = { ...this.pad, ...changes, changed: Date.now() };
    this.pad = { ...pad, hands: withHandInPlay(this.#rulesOf(pad.game), pad) };
    this.tally = tally(this.rules, this.pad);
    writePad(this.pad);
    this.#text = storedText(this.pad.id);
    return true;
  }

  /** For what is half entered, and so is no step to undo. @param {number} at @param {Partial<Entry>} changes */
  note(at, changes) {
    const { hands } = this.pad;
    return this.change({ hands: hands.with(at, { ...hands[at], ...changes }) });
  }

  /** Puts these in the place of one entry. @param {Step["kind"]} kind @param {number} at @param {Entry[]} entries */
  step(kind, at, entries) {
    const { draft: _draft, forgotten: _forgotten, ...before } = this.pad.hands[at];
    const hands = this.pad.hands.toSpliced(at, 1, ...entries);
    const opensNext =
      at === this.last && withHandInPlay(this.rules, { ...this.pad, hands }).length > hands.length;
    const undoing = { kind, at, count: entries.length + Number(opensNext), entries: [before] };
    return this.change({ hands, steps: [...this.pad.steps, undoing].slice(-MOST_STEPS) });
  }

  /** @param {Play[]} plays Of the hand in play. */
  setPlays(plays) {
    const { pending: _, ...entry } = this.pad.hands[this.last];
    return this.step("play", this.last, [{ ...entry, plays }]);
  }

  /** @returns {Step | undefined} The one that was undone. */
  undo() {
    const { hands, steps } = this.pad;
    const step = steps.at(-1);
    const isUndone =
      step &&
      this.change({
        hands: hands.toSpliced(step.at, step.count, ...step.entries),
        steps: steps.slice(0, -1),
      });
    return isUndone ? step : undefined;
  }
}
