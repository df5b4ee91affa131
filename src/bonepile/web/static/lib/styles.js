/** Style sheets that come with the screen or the game that needs them. */

import { h } from "./dom.js";

/** @type {Map<string, Promise<unknown>>} */
const loading = new Map();

/** @param {URL} url @param {HTMLElement} parent */
function load({ href }, parent) {
  if (loading.has(href)) return loading.get(href);
  const loaded = new Promise((onload, onerror) => {
    parent.append(h("link", { rel: "stylesheet", href, onload, onerror }));
  });
  loading.set(href, loaded);
  loaded.catch(() => loading.delete(href));
  return loaded;
}

/** @param {string[]} names Of files in `styles/`. */
export const loadStyles = (names) =>
  Promise.all(
    names.map((name) => load(new URL(`../styles/${name}.css`, import.meta.url), document.head)),
  );

/** It stands after the shared ones whichever came first, and so wins a tie. @param {URL} url */
export const loadGameStyle = (url) => load(url, document.body);
