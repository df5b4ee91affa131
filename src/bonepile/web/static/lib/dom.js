/** Building elements. Text always goes in as text, never as markup. */

/** @typedef {Node | string | number | null | undefined | false} Child */
/** @typedef {Record<string, any>} Props Attributes, `on…` listeners, and CSS variables as `vars`. */

/**
 * @template {keyof HTMLElementTagNameMap} K
 * @param {K} tag @param {Props} [props] @param {...(Child | Child[])} children
 */
export function h(tag, props = {}, ...children) {
  return build(document.createElement(tag), props, children);
}

/** The commonest elements, with only a class. @param {string} kind @param {...(Child | Child[])} children */
export const div = (kind, ...children) => h("div", { class: kind }, ...children);
/** @param {string} kind @param {...(Child | Child[])} children */
export const span = (kind, ...children) => h("span", { class: kind }, ...children);

/**
 * @template {keyof SVGElementTagNameMap} K
 * @param {K} tag @param {Props} [props] @param {...(Child | Child[])} children
 */
export function svg(tag, props = {}, ...children) {
  return build(document.createElementNS("http://www.w3.org/2000/svg", tag), props, children);
}

/**
 * @template {HTMLElement | SVGElement} E
 * @param {E} element @param {Props} props @param {(Child | Child[])[]} children
 */
function build(element, props, children) {
  for (const [name, value] of Object.entries(props)) {
    if (name === "vars") setVars(element, value);
    else if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (value === true) element.setAttribute(name, "");
    else if (value !== false && value != null) element.setAttribute(name, value);
  }
  fill(element, ...children);
  return element;
}

/** @param {Element} element @param {...(Child | Child[])} children */
export function fill(element, ...children) {
  const present = children.flat().filter((child) => child != null && child !== false);
  element.replaceChildren(...present.map((child) => (child instanceof Node ? child : `${child}`)));
}

/**
 * Refill an element only when what it shows has changed, so that focus and animations survive.
 * @param {HTMLElement} element @param {unknown} shows @param {() => Child | Child[]} children
 */
export function refill(element, shows, children) {
  const key = JSON.stringify(shows);
  if (shown.get(element) === key) return false;
  shown.set(element, key);
  fill(element, children());
  return true;
}

/** @type {WeakMap<Element, string>} */
const shown = new WeakMap();

/**
 * Make these the children, moving as few as possible: a moved element loses the focus.
 * @param {Element} parent @param {Element[]} children
 */
export function arrange(parent, children) {
  for (const child of [...parent.children]) if (!children.includes(child)) child.remove();
  children.forEach((child, place) => {
    if (parent.children[place] !== child)
      parent.insertBefore(child, parent.children[place] ?? null);
  });
}

/** @param {HTMLElement | SVGElement} element @param {Record<string, string | number>} vars */
export function setVars(element, vars) {
  for (const [name, value] of Object.entries(vars)) {
    element.style.setProperty(`--${name}`, `${value}`);
  }
}

/** A sentence in which no line ends inside a tile's name. @param {string} text */
export function unbroken(text) {
  const parts = text.split(/(\d+-\d+)/);
  return parts.map((part, place) => (place % 2 ? span("unbroken", part) : part));
}

/** @param {number} count */
export const range = (count) => [...Array(count).keys()];

/**
 * An attribute for `[data-over~="4"]`, which styles by a count. To do that with `:has` would make
 * the browser restyle much of the page at every change.
 * @param {number} count
 */
export const countAttribute = (count) => ({ "data-over": range(count).join(" ") });

/** @param {number} milliseconds @returns {Promise<void>} */
export const sleep = (milliseconds) => new Promise((done) => setTimeout(done, milliseconds));

/** @param {string} path */
export function go(path) {
  location.hash = path;
}

/** For screen readers only. @param {string} text */
export const unseen = (text) => span("unseen", text);

/** A keyboard must be able to reach what scrolls. @param {string} kind @param {string} label @param {Child | Child[]} content @param {Props} [props] */
export const scrolling = (kind, label, content, props) =>
  h("div", { class: kind, tabindex: 0, role: "group", "aria-label": label, ...props }, content);
