/** Buttons and form fields. */

/** @import {Child} from "./dom.js" */
/** @import {IconName} from "./icons.js" */
import { h } from "./dom.js";
import { icon } from "./icons.js";
import { t } from "./words.js";

/**
 * @param {string} label @param {(() => unknown) | string} action A handler, or an address.
 * @param {{primary?: boolean, icon?: IconName}} [look]
 */
export function button(label, action, look = {}) {
  const props = { class: look.primary ? "button primary" : "button" };
  const content = [look.icon && icon(look.icon), label];
  return typeof action === "string"
    ? h("a", { ...props, href: action }, content)
    : h("button", { ...props, type: "button", onclick: action }, content);
}

/**
 * @template T @param {[T, string][]} choices @param {T} chosen @param {(value: T) => void} choose
 * @param {string} [label] Needed where no `field` surrounds it.
 */
export function select(choices, chosen, choose, label) {
  const onchange = () => choose(valuesOf.get(element)?.[element.selectedIndex]);
  const element = h("select", { "aria-label": label, onchange });
  setChoices(element, choices, chosen);
  return element;
}

/** @type {WeakMap<HTMLSelectElement, any[]>} */
const valuesOf = new WeakMap();

/**
 * Touches only what differs, because the list may be open.
 * @template T @param {HTMLSelectElement} element @param {[T, string][]} choices @param {T} chosen
 */
export function setChoices(element, choices, chosen) {
  const values = choices.map(([value]) => value);
  valuesOf.set(element, values);
  element.length = choices.length;
  choices.forEach(([, text], place) => {
    if (element.options[place].text !== text) element.options[place].text = text;
  });
  const place = Math.max(0, values.indexOf(chosen));
  if (element.selectedIndex !== place) element.selectedIndex = place;
}

/** @param {boolean} checked @param {(checked: boolean) => void} change */
export function toggle(checked, change) {
  const onchange = () => change(element.checked);
  const element = h("input", { type: "checkbox", role: "switch", checked, onchange });
  return element;
}

let fields = 0;

/** @param {Child} label @param {HTMLElement} control @param {Child} [help] */
export function field(label, control, help) {
  control.id = `field-${++fields}`;
  if (help) control.setAttribute("aria-describedby", `${control.id}-help`);
  return h(
    "div",
    { class: "field" },
    h("label", { for: control.id }, label),
    control,
    help && h("p", { id: `${control.id}-help`, class: "help" }, help),
  );
}

/** @param {string} value @param {(name: string) => void} change @param {Record<string, any>} [props] */
export function nameInput(value, change, props = {}) {
  const refuseBlank = () =>
    element.setCustomValidity(element.required && !element.value.trim() ? t("name-blank") : "");
  const oninput = () => {
    refuseBlank();
    change(element.value.trim());
  };
  const element = h("input", { type: "text", maxlength: 24, value, oninput, ...props });
  refuseBlank();
  return element;
}
