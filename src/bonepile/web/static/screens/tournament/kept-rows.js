/** A live list whose rows are made once and then updated, so that focus and scroll stay. */

import { arrange } from "../../lib/dom.js";

/**
 * @template T
 * @param {HTMLElement} list @param {(item: T) => string | number} keyOf
 * @param {(item: T) => {element: HTMLElement, update: (item: T) => void}} make
 * @returns {(items: T[]) => void}
 */
export function keptRows(list, keyOf, make) {
  /** @type {Map<string | number, ReturnType<typeof make>>} */
  let rows = new Map();
  return (items) => {
    rows = new Map(items.map((item) => [keyOf(item), rows.get(keyOf(item)) ?? make(item)]));
    for (const item of items) rows.get(keyOf(item))?.update(item);
    arrange(
      list,
      [...rows.values()].map(({ element }) => element),
    );
  };
}
