/** A plan while it is being edited. Every edit is remembered at once, unless it cannot be played. */

/** @import {OptionSpec} from "../lib/api.js" */
/** @import {Options} from "../types.js" */
/** @import {Sitter, TablePlan} from "./plans.js" */
import { GAMES } from "../games/index.js";
import { explain, settle } from "../lib/api.js";
import { gameKey, t } from "../lib/words.js";
import { isInconclusive, optionsOf, rememberPlan, seatsFor, withOptions } from "./plans.js";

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
    const values = this.specs.find((spec) => spec.name === name)?.values;
    if (!values || values.includes(options[name])) return "";
    const field = t(gameKey(game, `option-${name}-amount`));
    return t("setup-bad-number", { field, least: values[0], most: values.at(-1) });
  }

  /**
   * @param {Options} changes Null stands for the default.
   * @param {{halfTyped?: boolean}} [how] 50 on the way to 5000 is nothing to fall back on.
   */
  choose(changes, { halfTyped = false } = {}) {
    const chosen = Object.entries({ ...this.#chosen, ...changes });
    this.#chosen = Object.fromEntries(chosen.filter(([, value]) => value !== null));
    this.#refusal = "";
    this.check(halfTyped);
    this.setTable({});
  }

  useUsualRules() {
    this.#chosen = { players: this.#chosen.players };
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

  /** A length that is in its range conflicts with nothing, and so is kept. */
  get #fallback() {
    const { lengths } = this;
    const typed = this.badLength ? this.#playable : this.#chosen;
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
