/** A list for a screen that nobody touches: as large as fits its box, and turning its own pages. */

import { div, h, range, refill, setVars } from "../../lib/dom.js";
import { t } from "../../lib/words.js";

const PAGE_SECONDS = 8;
/** Of the type round it, largest first. */
const SCALES = [1.7, 1.5, 1.3, 1.15, 1, 0.9];
const PAGES_BETWEEN_LEADERS = 2;

/** The pages in the order that they are shown. @param {number} pages @param {boolean} [isRanked] */
const pageOrder = (pages, isRanked) =>
  range(pages).flatMap((page) =>
    isRanked && page > 1 && (page - 1) % PAGES_BETWEEN_LEADERS === 0 ? [0, page] : page,
  );

/**
 * @template T
 * @typedef {object} Listing
 * @property {string} title
 * @property {T[]} items Plain data: a page is drawn again only when its own have changed.
 * @property {(item: T) => HTMLElement} draw
 * @property {number} width The least that an item needs, in ems.
 * @property {number} height In ems.
 * @property {boolean} [isRanked] Its first page matters most, and so comes round more often.
 */

/** Needs the words "room" and the sheet "paged-list". */
export function pagedList() {
  const [title, pageNumber] = [h("h2"), h("p")];
  const list = h("ul");
  const box = div("paged-box", list);
  /** @type {Listing<any> | undefined} */
  let listing;
  let step = 0;
  let timer = 0;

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
    const pages = Math.max(1, Math.ceil(items.length / (rows * Math.max(1, most))));
    const perPage = Math.ceil(items.length / pages);
    const order = pageOrder(pages, listing.isRanked);
    step %= order.length;
    const page = order[step];
    const columns = Math.max(1, Math.ceil(perPage / rows));
    setVars(list, {
      scale,
      height,
      columns,
      rows: Math.ceil(perPage / columns) || 1,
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

  /** @param {number} wanted */
  function turnTo(wanted) {
    step = wanted;
    clearTimeout(timer);
    timer = setTimeout(turn, 1000 * PAGE_SECONDS);
    draw();
  }
  const turn = () => turnTo(step + 1);
  const resizes = new ResizeObserver(draw);
  resizes.observe(box);
  return {
    element: h(
      "section",
      { class: "paged-list", onclick: turn },
      h("header", {}, title, pageNumber),
      box,
    ),
    /**
     * A new title or occasion starts from the first page.
     * @template T @param {Listing<T>} next @param {unknown} [occasion]
     */
    show(next, occasion) {
      listing = next;
      if (refill(title, [next.title, occasion], () => next.title)) turnTo(0);
      else draw();
    },
    close() {
      clearTimeout(timer);
      resizes.disconnect();
    },
  };
}
