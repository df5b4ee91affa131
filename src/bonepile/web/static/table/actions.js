/** The buttons under the hand, and their keys. */

/** @import {Action} from "../types.js" */
import { arrange, div, h, refill } from "../lib/dom.js";

export class Actions {
  element = div("actions");
  /** Kept by key, so that a button that stays on offer keeps the focus. */
  #buttons = /** @type {Map<string, HTMLButtonElement>} */ (new Map());
  /** @type {Action[]} */
  #actions = [];

  /** @param {Action[]} actions */
  show(actions) {
    this.#actions = actions;
    const shown = actions.filter(({ keyOnly }) => !keyOnly);
    this.#buttons = new Map(shown.map((action) => [action.key, this.#button(action)]));
    this.element.dataset.count = `${shown.length}`;
    arrange(this.element, this.buttons);
  }

  /** @returns {HTMLElement[]} */
  get buttons() {
    return [...this.#buttons.values()];
  }

  /** @param {string} key @returns {boolean} Whether it is an action's shortcut. */
  press(key) {
    const action = this.#actions.find(({ shortcut }) => shortcut === key.toLowerCase());
    action?.run();
    return !!action;
  }

  /** @param {Action} action */
  #button({ key, label, detail, picture, primary, suggested, shortcut }) {
    const onclick = () => this.#actions.find((action) => action.key === key)?.run();
    const button =
      this.#buttons.get(key) ??
      h("button", {
        type: "button",
        class: "button",
        "data-action": key,
        "aria-keyshortcuts": shortcut,
        onclick,
      });
    button.classList.toggle("primary", !!primary);
    button.classList.toggle("suggested", !!suggested);
    refill(button, [label, detail], () => [
      picture && h("span", { class: "picture", "aria-hidden": "true" }, picture()),
      h("span", {}, label, detail && [" ", h("small", {}, detail)]),
      shortcut && h("kbd", { "aria-hidden": "true" }, shortcut),
    ]);
    return button;
  }
}
