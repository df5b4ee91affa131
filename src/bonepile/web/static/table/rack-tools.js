/** The buttons under a rack that can be arranged, their keys, and the note above it. */

/** @import {IconName} from "../lib/icons.js" */
/** @import {Plan} from "../types.js" */
import { iconButton } from "../lib/controls.js";
import { div, h, refill, span } from "../lib/dom.js";
import { isUsingKeyboard } from "../lib/focus.js";
import { icon } from "../lib/icons.js";
import { attempt } from "../lib/notices.js";
import { t } from "../lib/words.js";
import { changeFaces, otherFaces } from "../parts/preferences.js";

/**
 * @typedef {() => void} Undo
 *
 * @typedef {object} Planner
 * @property {string} label
 * @property {string} [shortcut]
 * @property {(button: HTMLElement) => Promise<Plan | null>} find
 * @property {(plan: Plan) => Undo} adopt
 *
 * @typedef {object} Jobs What the buttons do to the rack.
 * @property {() => void} redraw
 * @property {() => void} begin Taps are about to stop playing tiles.
 * @property {(steps: number) => void} nudge
 * @property {() => Undo} sort
 * @property {Planner} [planner]
 */

const ARRANGE_KEY = "r";

/** @param {string} name @param {() => unknown} press */
const tool = (name, press) =>
  h("button", { type: "button", class: "tool", "data-tool": name, onclick: attempt(press) });

/** @param {HTMLElement} button @param {IconName} picture @param {string} label @param {string} [shortcut] */
function label(button, picture, label, shortcut) {
  if (shortcut) button.setAttribute("aria-keyshortcuts", shortcut);
  refill(button, label, () => [
    icon(picture),
    span("", label),
    shortcut && h("kbd", { "aria-hidden": "true" }, shortcut),
  ]);
}

export class RackTools {
  /** While it is, a tap turns a tile and nothing plays one. */
  isArranging = false;
  note = h("p", { class: "rack-note" });
  keys = h("span", { id: "rack-keys", hidden: true }, t("rack-keys"));
  /** Not the page's own, which keeps what it said: the next at a shared device could read that. */
  #speech = h("span", { class: "unseen", "aria-live": "polite" });
  #arrange = tool("arrange", () => this.#switchMode());
  #plan = tool("plan", () => this.#undo(this.#plan) || this.#makePlan());
  #sort = tool("sort", () => this.#undo(this.#sort) || this.#sortTiles());
  #faces = tool("faces", changeFaces);
  #nudges;
  /** What a button last did, until anything else changes. @type {{by: HTMLElement, text: string, undo?: Undo} | null} */
  #last = null;
  #jobs;

  /** @param {Jobs} jobs */
  constructor(jobs) {
    this.#jobs = jobs;
    this.#nudges = [
      iconButton("back", t("rack-earlier"), () => jobs.nudge(-1)),
      iconButton("next", t("rack-later"), () => jobs.nudge(1)),
    ];
    for (const button of this.#nudges) button.classList.add("nudge");
    const buttons = [this.#arrange, jobs.planner && this.#plan, ...this.#nudges, this.#sort];
    this.row = div("rack-tools", buttons, this.#faces, this.keys, this.#speech);
  }

  /** For another hand, or another player. */
  reset() {
    this.isArranging = false;
    this.#speech.replaceChildren();
    this.forgetUndo();
  }

  forgetUndo() {
    this.#last = null;
  }

  /** To screen readers. @param {string} text */
  say(text) {
    this.#speech.replaceChildren(h("p", {}, text));
  }

  /** @param {boolean} isOwnTurn */
  show(isOwnTurn) {
    const { isArranging } = this;
    const { planner } = this.#jobs;
    /** @type {typeof label} */
    const labelOrUndo = (button, picture, text, shortcut) =>
      this.#last?.by === button && this.#last.undo
        ? label(button, "undo", t("rack-undo"), shortcut)
        : label(button, picture, text, shortcut);
    if (isArranging) label(this.#arrange, "done", t("rack-done"), ARRANGE_KEY);
    else label(this.#arrange, "arrange", t("rack-arrange"), ARRANGE_KEY);
    if (planner) labelOrUndo(this.#plan, "hint", planner.label, planner.shortcut);
    labelOrUndo(this.#sort, "sort", t("rack-sort"));
    label(this.#faces, otherFaces(), t(`setting-faces-${otherFaces()}`));
    for (const button of [...this.#nudges, this.#sort]) button.hidden = !isArranging;
    for (const button of [this.#plan, this.#faces]) button.hidden = isArranging;
    const told = this.#last?.by === this.#plan ? this.#last.text : "";
    refill(this.note, [isArranging, isOwnTurn, told], () =>
      isArranging
        ? [
            span("by-pointer", t("rack-help")),
            span("by-keys", t("rack-keys")),
            isOwnTurn && ` ${t("rack-help-turn")}`,
          ]
        : told || [],
    );
  }

  /** @param {string} key @returns {boolean} Whether it is a button's shortcut. */
  press(key) {
    const pressed = key.toLowerCase();
    const leaves = this.isArranging && key === "Escape";
    if (pressed === ARRANGE_KEY || leaves) this.#arrange.click();
    else if (pressed === this.#jobs.planner?.shortcut) this.#plan.click();
    else return false;
    return true;
  }

  #switchMode() {
    this.isArranging = !this.isArranging;
    if (this.row.contains(document.activeElement)) this.#arrange.focus(); // the others are hidden
    if (this.isArranging) this.#jobs.begin();
    this.#jobs.redraw();
    const help = isUsingKeyboard() ? t("rack-keys") : t("rack-help");
    this.say(this.isArranging ? help : t("rack-finished"));
  }

  #sortTiles() {
    this.#did(this.#sort, t("rack-sorted"), this.#jobs.sort());
  }

  async #makePlan() {
    const { planner } = this.#jobs;
    const plan = await planner?.find(this.#plan);
    if (!plan) return;
    this.isArranging = false;
    this.#did(this.#plan, plan.text, plan.tiles.length ? planner?.adopt(plan) : undefined);
  }

  /** @param {HTMLElement} by @param {string} text @param {Undo} [undo] */
  #did(by, text, undo) {
    this.#last = { by, text, undo };
    this.#jobs.redraw();
    this.say(text);
  }

  /** @param {HTMLElement} button @returns {boolean} Whether it had anything to undo. */
  #undo(button) {
    const undo = this.#last?.by === button && this.#last.undo;
    if (!undo) return false;
    undo();
    this.#did(button, "");
    this.say(t("rack-undone"));
    return true;
  }
}
