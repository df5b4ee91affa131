/** Style sheets that come with the screen or the game that needs them. */

import { h } from "./dom.js";

/** @type {Map<string, Promise<unknown>>} */
const loading = new Map();

/** @param {string} href @param {HTMLElement} parent */
function load(href, parent) {
  const link = h("link", { rel: "stylesheet", href });
  const start = () =>
    new Promise((onload, onerror) => parent.append(Object.assign(link, { onload, onerror })));
  const forget = (/** @type {Event} */ failure) => {
    loading.delete(href);
    link.remove();
    throw failure;
  };
  if (!loading.has(href)) loading.set(href, start().catch(forget));
  return loading.get(href);
}

/** @param {string[]} names Of files in `styles/`. */
export const loadStyles = (names) =>
  Promise.all(names.map((name) => load(`static/styles/${name}.css`, document.head)));

/** It stands after the shared ones whichever came first, and so wins a tie. @param {URL} url */
export const loadGameStyle = (url) => load(url.href, document.body);
