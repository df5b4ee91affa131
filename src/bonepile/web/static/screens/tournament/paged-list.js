/** A list for a screen that nobody touches: as large as fits its box, and turning its own pages. */

import { div, h, refill, setVars } from "../../lib/dom.js";
import { t } from "../../lib/words.js";

const PAGE_SECONDS = 8;
/** Of the type round it, largest first. */
const SCALES = [1.7, 1.5, 1.3, 1.15, 1, 0.9];

/**
 * @template T
 * @typedef {object} Listing
 * @property {string} title
 * @property {T[]} items Plain data: a page is drawn again only when its own have changed.
 * @property {(item: T) => HTMLElement} draw
 * @property {number} width The least that an item needs, in ems.
 * @property {number} height In ems.
 */

/** Needs the words "room" and the sheet "paged-list". */
export function pagedList() {
  const [title, pageNumber] = [h("h2"), h("p")];
  const list = h("ul");
  const box = div("paged-box", list);
  /** @type {Listing<any> | undefined} */
  let listing;
  let page = 0;

  function draw() {
    if (!listing || !box.clientHeight) return;
    const { items, width, height } = listing;
    const em = Number.parseFloat(getComputedStyle(box).fontSize);
    const layouts = SCALES.map((scale) => ({
      scale,
      columns: Math.floor(box.clientWidth / (em * scale * width)),
      rows: Math.max(1, Math.floor(box.clientHeight / (em * scale * height))),
    }));
    const fitting = layouts.find(({ columns, rows }) => columns * rows >= items.length);
    const { scale, rows, columns: most } = fitting ?? layouts[layouts.length - 1];
    const perPage = rows * Math.max(1, most);
    const pages = Math.max(1, Math.ceil(items.length / perPage));
    page %= pages;
    const columns = Math.max(1, Math.ceil(Math.min(items.length, perPage) / rows));
    setVars(list, {
      scale,
      height,
      columns,
      rows: pages > 1 ? rows : Math.ceil(items.length / columns) || 1,
    });
    const shown = items.slice(page * perPage, (page + 1) * perPage);
    refill(list, [listing.title, shown], () =>
      shown.map((item) => h("li", {}, listing?.draw(item))),
    );
    refill(
      pageNumber,
      [page, pages],
      () => pages > 1 && t("paged-list-page", { page: page + 1, pages }),
    );
  }

  function turn() {
    page += 1;
    draw();
  }
  const timer = setInterval(turn, 1000 * PAGE_SECONDS);
  const resizes = new ResizeObserver(draw);
  resizes.observe(box);
  return {
    element: h(
      "section",
      { class: "paged-list", onclick: turn },
      h("header", {}, title, pageNumber),
      box,
    ),
    /** @template T @param {Listing<T>} next */
    show(next) {
      if (refill(title, next.title, () => next.title)) page = 0;
      listing = next;
      draw();
    },
    close() {
      clearInterval(timer);
      resizes.disconnect();
    },
  };
}
