/** Asks how a hand ended, one question after another, and shows the arithmetic as it goes. */

/** @import {Amount, PadRules, Question} from "../../games/pad-types.js" */
/** @import {Hand} from "./answers.js" */
/** @import {Field} from "./questions.js" */
/** @import {Entry} from "./tally.js" */
import { named } from "../../games/pad-answers.js";
import { arrange, div, fill, h, refill } from "../../lib/dom.js";
import { announce, clearToasts, toast } from "../../lib/notices.js";
import { recall, remember } from "../../lib/storage.js";
import { t } from "../../lib/words.js";
import { spoken } from "../../pieces/tile.js";
import { chip, chipRow } from "../chips.js";
import { afterKey, ERASE, keypad, tileKeys } from "./amount-keys.js";
import { tilesInPlay } from "./answers.js";
import { arithmetic } from "./frame.js";
import { amountField, choiceField, LONGEST_SUM } from "./questions.js";
import { signedPoints } from "./scores.js";
import { scoreHand } from "./tally.js";

/**
 * @typedef {object} Holder Where the form's entry is kept.
 * @property {() => Pick<Entry, "plays" | "answers">} entry
 * @property {(answers: Entry["answers"]) => void} answer
 * @property {() => void} save
 */

export class HandForm {
  /** The key of the amount that the keys are entering. @type {string | null} */
  #active = null;
  /** Whether the next digit replaces that amount. */
  #isFresh = false;
  #usesTiles = false;
  /** A total on its way to being typed may be impossible, so that is said only on going on. */
  #showsRefusal = true;
  /** What was lacking when they tried to go on. */
  #lack = "";
  /** @type {Map<string, Field>} */
  #fields = new Map();
  #questions = div("stack");
  #sums = h("section", { class: "pad-sums" });
  #refusal = h("p", { class: "problem", role: "alert" });
  #primary = h("button", { type: "button", class: "button primary", onclick: () => this.#goOn() });
  #keypad = keypad((key) => this.#press(key));
  #modes = [false, true].map((tiles) =>
    chip(
      t(tiles ? "pad-by-tiles" : "pad-by-total"),
      () => this.#usesTiles === tiles,
      () => this.#useTiles(tiles),
    ),
  );
  #modeRow = chipRow("chips games", t("pad-how-to-enter"), this.#modes);
  #rules;
  #hand;
  #holder;
  #tiles;

  /** @param {PadRules} rules @param {Hand} hand @param {Holder} holder */
  constructor(rules, hand, holder) {
    this.#rules = rules;
    this.#hand = hand;
    this.#holder = holder;
    this.scored = scoreHand(rules, hand, holder.entry());
    this.#tiles = tileKeys(
      tilesInPlay(hand),
      (tile) => this.#tap(tile),
      (tile) => this.#chosenTiles.includes(tile),
      (tile) => !!this.#holderOf(tile),
    );
    this.body = div("stack", this.#questions, this.#sums);
    this.dock = div(
      "pad-dock",
      this.#refusal,
      this.#keypad,
      this.#tiles.element,
      div("pad-go", this.#modeRow, this.#primary),
    );
    this.#questions.addEventListener("keydown", ({ key, target }) => {
      if (key === "Enter" && target instanceof HTMLInputElement) this.#goOn();
    });
  }

  /** Begins at the first amount that is lacking, unless a choice comes before it. */
  begin() {
    const [first] = this.scored.open;
    if (first && first.kind !== "choice") this.#activate(first);
    else this.update();
  }

  get #amount() {
    return /** @type {Amount | undefined} */ (
      this.scored.questions.find(({ key }) => key === this.#active)
    );
  }

  /** @returns {string[]} */
  get #chosenTiles() {
    const answer = this.scored.answers[this.#active ?? ""];
    return Array.isArray(answer) ? answer : [];
  }

  /** Another amount that has this tile. @param {string} tile */
  #holderOf(tile) {
    const { questions, answers } = this.scored;
    const has = (/** @type {Question} */ { key }) =>
      key !== this.#active && Array.isArray(answers[key]) && answers[key].includes(tile);
    return /** @type {Amount | undefined} */ (questions.find(has));
  }

  /** @param {string} key @param {unknown} answer */
  #answer(key, answer) {
    this.#isFresh = false;
    this.#showsRefusal = false;
    this.#lack = "";
    clearToasts();
    this.#holder.answer({ ...this.#holder.entry().answers, [key]: answer });
    this.update();
  }

  /** @param {string} key */
  #press(key) {
    if (!this.#active) return;
    const answer = this.scored.answers[this.#active];
    const isKept = typeof answer === "string" && (!this.#isFresh || [ERASE, "+"].includes(key));
    if (Array.isArray(answer) && key === "+") return;
    this.#answer(this.#active, afterKey(isKept ? answer : "", key).slice(0, LONGEST_SUM));
  }

  /** @param {string} tile */
  #tap(tile) {
    if (!this.#active) return;
    const chosen = this.#chosenTiles;
    const other = !chosen.includes(tile) && this.#holderOf(tile);
    if (other) return toast(t("pad-tile-taken", { tile, names: named(this.#hand, other.seats) }));
    const tiles = chosen.includes(tile)
      ? chosen.filter((each) => each !== tile)
      : [...chosen, tile];
    this.#answer(this.#active, tiles.length ? tiles : "");
    announce(spoken(tiles.join(", ")));
  }

  /** @param {boolean} usesTiles */
  #useTiles(usesTiles) {
    remember("pad-tiles", usesTiles);
    this.#usesTiles = usesTiles;
    this.update();
  }

  /** @param {Amount} amount */
  #activate({ key, kind }) {
    if (key === this.#active) return;
    const answer = this.scored.answers[key];
    this.#active = key;
    this.#isFresh = true;
    this.#usesTiles =
      kind === "pips" && (answer?.length ? Array.isArray(answer) : recall("pad-tiles", false));
    this.update();
  }

  /** @param {Question | undefined} question */
  #turnTo(question) {
    if (question && question.kind !== "choice") this.#activate(question);
    else this.#active = null;
    this.update();
    const field = question && this.#fields.get(fieldKey(question));
    (field?.control ?? this.#primary).focus({ preventScroll: true });
    (field?.element ?? this.#sums).scrollIntoView({ block: "nearest" });
  }

  get #isOutOnOffer() {
    return !!this.#amount?.mayBeOut && !(this.#amount.key in this.scored.answers);
  }

  #goOn() {
    if (this.#isOutOnOffer) {
      this.#answer(this.#active ?? "", []);
      return this.#turnTo(this.scored.open[0]);
    }
    const { open, refusal } = this.scored;
    this.#showsRefusal = true;
    if (refusal) return this.update();
    if (!open.length) return this.#holder.save();
    const isStuck = open[0].key === this.#active || (open[0].kind === "choice" && !this.#active);
    if (isStuck)
      this.#lack =
        open[0].kind === "choice"
          ? t("pad-choose-first", { question: open[0].label() })
          : t("pad-enter-first", { names: named(this.#hand, open[0].seats) });
    this.#turnTo(open[0]);
  }

  /** @param {string} key @param {number | string} value */
  #choose(key, value) {
    const amounts = () => this.scored.questions.filter(({ kind }) => kind !== "choice");
    const before = amounts();
    this.#answer(key, value);
    const after = amounts();
    // Where one total is all there is, it was counted rightly even if the wrong winner was tapped.
    if (before.length === 1 && after.length === 1 && this.scored.open.includes(after[0])) {
      const { [before[0].key]: counted, ...others } = this.#holder.entry().answers;
      if (counted) {
        this.#holder.answer({ ...others, [after[0].key]: counted });
        this.update();
        return this.#turnTo(after[0]);
      }
    }
    this.#turnTo(this.scored.open[0]);
  }

  /** @param {Question} question */
  #fieldFor(question) {
    const { key } = question;
    const field =
      this.#fields.get(fieldKey(question)) ??
      (question.kind === "choice"
        ? choiceField(question, (value) => this.#choose(key, value))
        : amountField(this.#hand, question, {
            activate: () => this.#activate(question),
            type: (typed) => this.#answer(key, typed),
          }));
    this.#fields.set(fieldKey(question), field);
    return field;
  }

  update() {
    this.scored = scoreHand(this.#rules, this.#hand, this.#holder.entry());
    const { questions, answers, open, refusal, settled } = this.scored;
    const amount = this.#amount;
    if (!amount) this.#active = null;
    const fields = questions.map((question) => this.#fieldFor(question));
    arrange(
      this.#questions,
      fields.map(({ element }) => element),
    );
    for (const [place, { key }] of questions.entries())
      fields[place].show(answers[key], key === this.#active);

    const lines = settled?.explain() ?? [];
    this.#sums.hidden = !lines.length;
    refill(this.#sums, lines, () => arithmetic(lines));
    const said = this.#showsRefusal ? refusal || this.#lack : "";
    refill(this.#refusal, said, () => said || null);
    this.#keypad.hidden = !amount || this.#usesTiles;
    this.#tiles.element.hidden = !amount || !this.#usesTiles;
    this.#modeRow.hidden = amount?.kind !== "pips";
    for (const part of [...this.#modes, this.#tiles]) part.update();
    const label = t(this.#isOutOnOffer ? "pad-none-left" : open.length ? "pad-next" : "pad-save");
    fill(this.#primary, h("span", {}, label, !open.length && h("small", {}, this.#gist())));
    fields[questions.findIndex(({ key }) => key === this.#active)]?.element.scrollIntoView({
      block: "nearest",
    });
  }

  /** Where only one side's score changes, the button can say how. */
  #gist() {
    const points = this.scored.settled?.points ?? [];
    const changed = this.#hand.sides.filter(([seat]) => points[seat]);
    return changed.length === 1
      ? `${signedPoints(points[changed[0][0]])} ${named(this.#hand, changed[0])}`
      : "";
  }
}

/** A choice needs a new field when its choices change. @param {Question} question */
const fieldKey = (question) =>
  question.kind === "choice"
    ? `${question.key} ${question.choices.map(({ value }) => value)}`
    : question.key;
