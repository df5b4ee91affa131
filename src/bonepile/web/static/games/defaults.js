/** What a game gets for each part of `GameModule` and `Board` that it leaves out. */

/** @import {Board, BoardContext, FinishedHand, GameModule, Message, Roster} from "../types.js" */
import { h } from "../lib/dom.js";
import { about, gameKey, knows, say, t } from "../lib/words.js";
import { goalOf, lesson } from "../parts/lesson.js";
import { tilesIn } from "../pieces/tile.js";
import { TilePicker } from "./tile-picker.js";

/** @param {string} name @param {import("../types.js").OwnModule} own @returns {GameModule} */
export function withDefaults(name, own) {
  /** @type {GameModule} */
  const game = {
    name,
    styles: [],
    words: [],
    narrate(events, index, roster) {
      const { seat, move, words, remarks = [] } = events[index];
      if (!words) return about(roster, seat, "moved", { move });
      return [words, ...remarks].map((each) => told(each, roster)).join(" ");
    },
    nameMove(move) {
      const key = `${name}-move-${move.split(" ")[0]}`;
      return knows(key) ? t(key, { tile: tilesIn(move)[0] }) : move;
    },
    pause: (event, before) => (before?.seat === event.seat ? 550 : 1000),
    soundOf: ({ move, outcome }) => (outcome ? "slide" : tilesIn(move).length ? "clack" : "knock"),
    callsOf: () => [],
    slams: false,
    penalties: false,
    featOf: () => "",
    guide: (options) => [
      lesson("guide-aim", [], [t(`${name}-pitch`), goalOf(name, options), t("guide-house-rules")]),
    ],
    ...own,
    summarise: (hand, roster) => ({
      headline: headlineOf(name, hand, roster),
      sum:
        hand.explanation &&
        h("p", { class: "help" }, hand.explanation.map((each) => told(each, roster)).join(" ")),
      ...own.summarise?.(hand, roster),
    }),
    createBoard: (context) => completed(own.createBoard(context), context, game),
  };
  return game;
}

/** @param {Message} message @param {Roster} roster */
const told = (message, roster) => say(forReader(message, roster));

/**
 * The server knows neither who reads nor what they call a seat.
 * @param {any} said A message, or any part of one. @param {Roster} roster @returns {any}
 */
function forReader(said, roster) {
  if (typeof said !== "object") return said;
  const within = (/** @type {unknown} */ part) => forReader(part, roster);
  if (said.items) return { ...said, items: said.items.map(within) };
  const values = Object.entries(said.values).map(([name, value]) => [name, within(value)]);
  const { seat } = said.values;
  const reader = seat !== undefined && { name: roster.names[seat], you: seat === roster.you };
  return { key: said.key, values: { ...Object.fromEntries(values), ...reader } };
}

/** @param {string} game @param {FinishedHand} hand @param {Roster} roster */
function headlineOf(game, { end, held, headline }, roster) {
  if (headline) return told(headline, roster);
  const key = gameKey(game, `end-${end}`);
  const out = held.flatMap((tiles, seat) => (tiles.length ? [] : [seat]));
  if (out.length === 1) return about(roster, out[0], "went-out");
  return t(knows(key) ? key : "hand-ended");
}

/** @param {import("../types.js").OwnBoard} own @param {BoardContext} context @param {GameModule} game */
function completed(own, context, game) {
  const picker = new TilePicker(context, (move, { table, roster }) => ({
    label: game.nameMove(move, table, roster),
  }));
  /** @type {Board} */
  const board = {
    offer: (position) => picker.offer(position),
    tap: (tile) => picker.tap(tile),
    drop: (tile, point) => point && board.tap(tile),
    ...own,
  };
  return board;
}
