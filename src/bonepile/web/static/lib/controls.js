/** Buttons and form fields. */

/** @import {Child, Props} from "./dom.js" */
/** @import {IconName} from "./icons.js" */
import { div, h } from "./dom.js";
import { icon } from "./icons.js";
import { attempt } from "./notices.js";
import { recall, remember } from "./storage.js";
import { t } from "./words.js";

/** @typedef {(() => unknown) | string} Press An address, or a handler to run by `attempt`. */

/** @param {Props} props @param {Press} press @param {Child[]} content */
const pressable = (props, press, content) =>
  typeof press === "string"
    ? h("a", { ...props, href: press }, content)
    : h("button", { ...props, type: "button", onclick: attempt(press) }, content);

/** @param {Child | Child[]} label @param {Press} press @param {{primary?: boolean, icon?: IconName}} [look] */
export function button(label, press, look = {}) {
  const content = [look.icon && icon(look.icon), label].flat();
  return pressable({ class: look.primary ? "button primary" : "button" }, press, content);
}

/** @param {IconName} name @param {string} label @param {Press} press */
export const iconButton = (name, label, press) =>
  pressable({ class: "icon-button", "aria-label": label, title: label }, press, [icon(name)]);

/** @param {string} label @param {Press} press @param {Props} [props] */
export const link = (label, press, props) => pressable({ class: "link", ...props }, press, [label]);

/** @param {string} label @param {() => unknown} submit @param {...Child} fields */
export function form(label, submit, ...fields) {
  const send = h("button", { class: "button primary" }, label);
  return h("form", { class: "stack", onsubmit: attempt(submit) }, fields, send);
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
  return div(
    "field",
    h("label", { for: control.id }, label),
    control,
    help && h("p", { id: `${control.id}-help`, class: "help" }, help),
  );
}

/** @param {string} value @param {(name: string) => void} change @param {Props} [props] */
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

/** By default, it starts with the last name that was typed, and remembers the next. */
export const ownNameInput = (
  value = recall("name", ""),
  change = (/** @type {string} */ name) => remember("name", name),
) => nameInput(value, change, { required: true, autocomplete: "given-name" });
