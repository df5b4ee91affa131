/** The table of Draw: the line, the boneyard, and choosing a tile and its end. */

/** @import {Action, Board, BoardContext, Mark, Offer, Position} from "../../types.js" */
import { h, range, refill } from "../../lib/dom.js";
import { settings } from "../../lib/settings.js";
import { about, listed, refusalText, t } from "../../lib/words.js";
import { endsOf, tileBack, tilesIn } from "../../pieces/tile.js";
import { ENDS, Line, openEnds } from "./arms.js";

const MOST_BACKS = 12;

/** @param {BoardContext} context @returns {Board} */
export function createBoard(context) {
  const line = new Line((end) => selected && context.play(`play ${selected} ${end}`));
  const boneyard = h("div", { class: "boneyard", onclick: draw });
  const ends = h("p", { class: "open-ends" });
  const footer = h("div", { class: "board-foot" }, boneyard, ends);
  /** @type {Position} */
  let position;
  /** A tile that waits for its end to be chosen. @type {string | null} */
  let selected = null;

  /** @param {string | null} tile */
  const playsOf = (tile) => position.legal.filter((move) => tilesIn(move)[0] === tile);
  const numbers = () => openEnds(position.table.line);
  /** @param {string} tile */
  const endMatters = (tile) => playsOf(tile).length > 1 && numbers()[0] !== numbers()[1];

  /** @param {string | null} tile */
  function select(tile) {
    selected = tile;
    context.redraw();
  }

  function draw() {
    if (position.legal.includes("draw")) context.play("draw");
  }

  /** @param {string} tile */
  function tap(tile) {
    const plays = playsOf(tile);
    if (!position.legal.length) return;
    if (!plays.length) return context.refuse(whyNot(tile));
    if (endMatters(tile)) return select(selected === tile ? null : tile);
    // Where both ends are alike, the shorter arm keeps the line balanced.
    const { line, opening } = position.table;
    context.play(plays[plays.length > 1 && line.length - 1 - opening <= opening ? 1 : 0]);
  }

  /** @param {string} tile */
  function whyNot(tile) {
    const [left, right] = numbers();
    if (left === undefined)
      return refusalText("error-must_open", { tile: tilesIn(position.legal[0])[0] });
    return refusalText("error-no_fit", { tile, ends: listed([left, right]) });
  }

  /** @returns {Offer} */
  function offer() {
    const { legal, hand, suggested = "" } = position;
    /** @type {Record<string, Mark>} */
    const marks = {};
    if (legal.length && settings.highlight) {
      for (const tile of hand ?? []) marks[tile] = playsOf(tile).length ? "playable" : "idle";
    }
    for (const tile of tilesIn(suggested)) marks[tile] = "suggested";
    if (selected) marks[selected] = "selected";
    const choosing = selected && endMatters(selected);
    return { marks, prompt: prompt(!!choosing), actions: choosing ? endActions() : turnActions() };
  }

  /** @param {boolean} choosing */
  function prompt(choosing) {
    const { legal, roster, to_move } = position;
    if (to_move === null) return "";
    if (!legal.length) return about(roster, to_move, "turn");
    const [first] = legal.flatMap(tilesIn);
    const values = {
      ends: listed([...new Set(numbers())], "disjunction"),
      tile: selected ?? first,
    };
    let key = legal.includes("draw") ? "play-or-draw" : "play";
    const passing = position.options.drawing === "none" ? "pass-in-block" : "must-pass";
    if (!first) key = legal.includes("draw") ? "must-draw" : passing;
    if (!numbers().length) key = openingOf(legal);
    if (choosing) return t("draw-prompt-which-end", values);
    return `${about(roster, to_move, "turn")} ${t(`draw-prompt-${key}`, values)}`;
  }

  /** @returns {Action[]} */
  function endActions() {
    return ENDS.map((end, side) => ({
      key: end,
      label: t("draw-on-the", { number: numbers()[side] }),
      primary: true,
      suggested: position.suggested === `play ${selected} ${end}`,
      shortcut: end[0],
      run: () => context.play(`play ${selected} ${end}`),
    }));
  }

  /** @returns {Action[]} */
  function turnActions() {
    return ["draw", "pass"]
      .filter((move) => position.legal.includes(move))
      .map((move) => ({
        key: move,
        label: t(`draw-${move}`),
        primary: position.legal.length === 1,
        suggested: position.suggested === move,
        shortcut: move[0],
        run: () => context.play(move),
      }));
  }

  return {
    board: h("div", { class: "board draw-board" }, line.element, footer),
    render(next, event) {
      position = next;
      if (!playsOf(selected).length) selected = null;
      const [latest] = next.events
        .flatMap(({ move }) => (move.startsWith("play") ? tilesIn(move) : []))
        .slice(-1);
      const played = event?.move.startsWith("play")
        ? context.placeOf(event.seat, latest)
        : undefined;
      line.show(next.table, latest, played);
      if (next.to_move === null) line.showWhole();
      const endOf = (/** @type {string} */ move) => move.split(" ")[2];
      line.offer(playsOf(selected).map(endOf), endOf(next.suggested ?? ""));
      showBoneyard(boneyard, next);
      refill(ends, numbers(), () =>
        numbers().length ? [t("draw-ends"), ...numbers().map((n) => h("b", {}, ` ${n}`))] : [],
      );
      return offer();
    },
    note: showLacks,
    tap,
    lift: (tile) => select(playsOf(tile).length ? tile : null),
    drop(tile, point) {
      select(null);
      if (!point) return;
      if (playsOf(tile).length > 1) context.play(`play ${tile} ${line.nearestEnd(point)}`);
      else tap(tile);
    },
    source: () => boneyard.querySelector(".tile")?.getBoundingClientRect() ?? null,
    automatic: () => null,
    hasMoreToChoose: () => false,
  };
}

/** @param {string[]} legal The opener's moves. */
function openingOf(legal) {
  if (legal.length > 1) return "open-any";
  const [high, low] = endsOf(tilesIn(legal[0])[0]);
  return high === low ? "open-double" : "open-heaviest";
}

/** @param {HTMLElement} element @param {Position} position */
function showBoneyard(element, { table: { boneyard, drawable }, legal, options }) {
  element.classList.toggle("inviting", legal.includes("draw"));
  const isBlock = options.drawing === "none";
  const reserve = boneyard - drawable;
  /** @param {string} kind @param {number} count @param {number} most */
  const pile = (kind, count, most) =>
    count > 0 &&
    h(
      "span",
      { class: `pile ${kind}` },
      range(Math.min(count, most)).map(() => tileBack()),
    );
  refill(element, [boneyard, drawable], () => [
    pile("", drawable, MOST_BACKS),
    pile("reserve", reserve, drawable ? 2 : 5),
    h(
      "span",
      { class: "caption" },
      boneyard > 0 &&
        !isBlock &&
        h("b", {}, t(drawable ? "draw-to-draw" : "draw-none-to-draw", { count: drawable })),
      reserve > 0 &&
        h("span", {}, t(isBlock ? "draw-out-of-play" : "draw-reserve", { count: reserve })),
    ),
  ]);
}

/**
 * What a seat faced when it last drew, and every number that it has passed on.
 * @param {Position} position @param {number} seat @param {HTMLElement} into
 */
function showLacks({ events, table }, seat, into) {
  /** @param {string} move @returns {number[][]} */
  const faced = (move) =>
    events.flatMap((event, index) =>
      event.seat === seat && event.move === move ? [table.faced[index]] : [],
    );
  const passed = faced("pass").flat();
  const drew = (faced("draw").at(-1) ?? []).filter((number) => !passed.includes(number));
  const lacks = { drew, passed };
  refill(into, lacks, () =>
    Object.entries(lacks).map(([kind, numbers]) => {
      const each = [...new Set(numbers)].sort((a, b) => a - b);
      return (
        each.length > 0 &&
        h("span", { class: "lacks" }, t(`draw-note-${kind}`), " ", h("b", {}, each.join(", ")))
      );
    }),
  );
}
