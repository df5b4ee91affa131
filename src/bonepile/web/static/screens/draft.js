/** A plan while it is being edited. Every edit is remembered at once, unless it cannot be played. */

/** @import {OptionSpec} from "../lib/api.js" */
/** @import {Options} from "../types.js" */
/** @import {Sitter, TablePlan} from "./plans.js" */
import { GAMES } from "../games/index.js";
import { explain, isInconclusive, settle } from "../lib/api.js";
import { gameKey, t } from "../lib/words.js";
import { houseRules, optionsOf, rememberPlan, seatsFor, withAnswer, withOptions } from "./plans.js";

const ASK_AGAIN_AFTER = 2000;

export class Draft {
  /** What the server fills in for the options that were not chosen. @type {Options} */
  usual = {};
  isEdited = false;
  #refusal = "";
  #checks = 0;
  /** With `players`, and with choices that do not apply just now but may again. */
  #chosen;
  /** The last options that were known to be playable. */
  #playable;
  /** Its seats include those that fewer players have left over. */
  #table;
  #changed;

  /** @param {TablePlan} plan @param {OptionSpec[]} specs @param {() => void} changed */
  constructor(plan, specs, changed) {
    this.specs = specs;
    const isDeclared = (/** @type {string} */ name) => specs.some((spec) => spec.name === name);
    this.lengths = Object.keys(GAMES[plan.game].lengths).filter(isDeclared);
    this.#table = plan;
    this.#chosen = optionsOf(plan);
    // The people may have come from a game that seats more.
    if (!this.valuesOf("players").includes(plan.seats.length)) {
      this.#chosen.players = GAMES[plan.game].players;
    }
    this.#playable = this.#chosen;
    this.#changed = changed;
  }

  get plan() {
    return withOptions(this.#table, this.#chosen);
  }

  /** Why it cannot be played, as far as is known. */
  get problem() {
    return this.badLength || this.#refusal;
  }

  /** The length is the one option that is typed, and so can be out of its range. */
  get badLength() {
    const { game, options } = this.plan;
    const name = this.lengths.find((each) => each in options) ?? "";
    const values = this.valuesOf(name);
    if (!name || values.includes(options[name])) return "";
    const field = t(gameKey(game, `option-${name}-amount`));
    return t("setup-bad-number", { field, least: values[0], most: values.at(-1) });
  }

  /** What an option can be, given the others. @param {string} name */
  valuesOf(name) {
    const values = this.specs.find((spec) => spec.name === name)?.values ?? [];
    const most = this.#ceiling(name, this.#chosen);
    return most ? values.filter((value) => value <= most) : values;
  }

  /** @param {string} name @param {Options} chosen */
  #ceiling(name, chosen) {
    return GAMES[this.#table.game].ceilings[name]?.(chosen);
  }

  /**
   * @param {Options} changes Null stands for the default.
   * @param {{halfTyped?: boolean}} [how] 50 on the way to 5000 is nothing to fall back on.
   */
  choose(changes, { halfTyped = false } = {}) {
    const next = { ...this.#chosen, ...changes };
    // A match has one length, and one under another ceiling was counted in other units.
    const setsLength = this.lengths.some((name) => (changes[name] ?? null) !== null);
    for (const name of this.lengths.filter((each) => !(each in changes))) {
      const isRescaled = this.#ceiling(name, next) !== this.#ceiling(name, this.#chosen);
      if (setsLength || isRescaled) next[name] = null;
    }
    const chosen = Object.entries(next);
    this.#chosen = Object.fromEntries(chosen.filter(([, value]) => value !== null));
    this.#refusal = "";
    this.check(halfTyped);
    this.setTable({});
  }

  useUsualRules() {
    const rules = houseRules({ ...this.#table, options: this.#chosen });
    const dropped = rules.filter((name) => name !== "players").map((name) => [name, null]);
    this.choose(Object.fromEntries(dropped));
  }

  /** @param {string} answer To the game's question. */
  answer(answer) {
    const plan = withAnswer(this.plan, answer);
    this.#chosen = optionsOf(plan);
    if (!houseRules(plan).length) this.#playable = this.#chosen;
    this.choose({});
  }

  /** @param {number} seat @param {Partial<Sitter>} changes */
  setSeat(seat, changes) {
    const seats = seatsFor(this.#table, Math.max(this.#table.seats.length, this.#chosen.players));
    this.setTable({ seats: seats.with(seat, { ...seats[seat], ...changes }) });
  }

  /** @param {Partial<TablePlan>} changes */
  setTable(changes) {
    this.#table = { ...this.#table, ...changes };
    this.isEdited = true;
    this.remember();
    this.#changed();
  }

  remember() {
    rememberPlan(this.problem ? withOptions(this.#table, this.#fallback) : this.plan);
  }

  /** A length that is in its range conflicts with nothing else, and so is kept. */
  get #fallback() {
    const { lengths } = this;
    const isRescaled = (/** @type {string} */ name) =>
      this.#ceiling(name, this.#playable) !== this.#ceiling(name, this.#chosen);
    const typed = this.badLength || lengths.some(isRescaled) ? this.#playable : this.#chosen;
    return Object.fromEntries([
      ...Object.entries(this.#playable).filter(([name]) => !lengths.includes(name)),
      ...Object.entries(typed).filter(([name]) => lengths.includes(name)),
    ]);
  }

  /** Ask the server, which alone knows what can be played. */
  async check(halfTyped = false) {
    const thisCheck = ++this.#checks;
    const { plan } = this;
    if (this.badLength) return;
    const answer = await settle(plan.game, optionsOf(plan)).catch((error) => ({ error }));
    if (thisCheck !== this.#checks) return;
    if (isInconclusive(answer.error)) {
      this.usual = {}; // it was for other choices
      setTimeout(() => thisCheck === this.#checks && this.check(halfTyped), ASK_AGAIN_AFTER);
    } else if (answer.error) {
      this.#refusal = explain(answer.error);
      if (this.isEdited) this.remember();
    } else {
      if (!halfTyped) this.#playable = optionsOf(plan);
      const filledIn = Object.entries(answer).filter(([name]) => !(name in plan.options));
      this.usual = Object.fromEntries(filledIn);
    }
    this.#changed();
  }

  close() {
    this.#checks += 1;
  }
}
