/** The board of Mexican Train: choosing a tile and its train, or else building a long first turn. */

/** @import {BoardContext, Offer, OwnBoard} from "../../types.js" */
/** @import {TrainPosition} from "./table.js" */
import { isUsingKeyboard } from "../../lib/focus.js";
import { settings } from "../../lib/settings.js";
import { t } from "../../lib/words.js";
import { letterOf } from "../../parts/roster.js";
import { tilesIn } from "../../pieces/tile.js";
import { armIn } from "../ends/board.js";
import { TilePicker } from "../tile-picker.js";
import { Builder } from "./builder.js";
import { firstTurnOf } from "./first-turn.js";
import { prompt, whyClosed, whyNotThere, whyNotTile } from "./prompts.js";
import { playOn, trainCalled } from "./table.js";
import { Trains } from "./trains.js";

/** More trains than this are chosen on the board, or by their keys. */
const MOST_BUTTONS = 3;
/** Milliseconds between the moves of a first turn. */
const BETWEEN_MOVES = 90;

/** @param {BoardContext} context @returns {OwnBoard} */
export function createBoard(context) {
  /** @type {TrainPosition} */
  let position;
  /** @type {Builder | null} */
  let builder = null;
  const picker = new TilePicker({ ...context, play }, describe);
  const trains = new Trains(tapTrain, () => position.legal.includes("draw") && play("draw"));

  // With highlighting off, it is for the player to see which of the open trains a tile fits.
  picker.choicesOf = (tile) => {
    const plays = picker.movesOf(tile);
    if (settings.highlight || !tile || !plays.length) return plays;
    return position.table.open.map((name) => playOn(tile, name));
  };

  /** @param {string} move */
  function play(move) {
    if (position.legal.includes(move)) return context.play(move);
    const train = trainCalled(position.table, armIn(move));
    context.refuse(whyNotThere(position, tilesIn(move)[0], train));
  }

  /** @param {string} move */
  function describe(move) {
    if (move === "stop") return { label: t("train-move-stop"), shortcut: "s" };
    if (!armIn(move)) return { label: t(`ends-move-${move}`), shortcut: move[0] };
    const { owner, name } = trainCalled(position.table, armIn(move));
    const key = `train-${name}`;
    if (owner === null) return { key, label: t("train-mexican-label"), shortcut: "m" };
    const label = owner === position.near ? t("train-mine") : position.roster.names[owner];
    return { key, label, shortcut: `${owner + 1}` };
  }

  /** @param {string} name @param {string} [builtTile] */
  function tapTrain(name, builtTile) {
    const train = trainCalled(position.table, name);
    if (!position.legal.length || builder?.turn.isBeingSent) return;
    if (builtTile) builder?.takeBack(builtTile);
    else if (picker.selected) play(playOn(picker.selected, name));
    else if (!position.table.open.includes(name)) context.refuse(whyClosed(position, train));
    else if (position.legal.some(armIn)) context.refuse(t("train-tile-first"));
  }

  /** @param {string} tile */
  function tap(tile) {
    if (builder) return builder.add(tile);
    picker.tap(tile, () => whyNotTile(position, tile));
    if (isUsingKeyboard()) firstChoice()?.focus();
  }

  /** The hint's train, or else the nearest. */
  function firstChoice() {
    const { choices } = trains;
    return choices.find((choice) => choice.closest(".suggested")) ?? choices.at(-1);
  }

  /** @returns {Offer} */
  function offerMove() {
    const offer = picker.offer(position);
    const tile = picker.selected;
    const plays = tile ? picker.movesOf(tile) : position.legal;
    const asks = picker.asks(tile);
    trains.mark("offered", settings.highlight ? plays.map(armIn) : []);
    trains.offerChoices(asks ? picker.choicesOf(tile).map(armIn) : []);
    if (!asks) return { ...offer, prompt: prompt(position) };
    const asked = { ...offer, prompt: t("train-prompt-which", { tile }) };
    if (offer.actions.length <= MOST_BUTTONS) return asked;
    const putBack = { key: "put-back", label: t("train-put-back"), run: () => picker.select(null) };
    const keys = offer.actions.map((action) => ({ ...action, keyOnly: true }));
    return { ...asked, actions: [...keys, putBack] };
  }

  return {
    element: trains.element,
    seatAt: (seat) => trains.row(letterOf(seat)).owner,
    show(next, event) {
      const [tile] = tilesIn(event?.move ?? "");
      const isArriving = event && tile && !builder?.turn.names.includes(tile);
      const from = isArriving && context.placeOf(event.seat, tile);
      const hasMoved =
        next.events.length !== position?.events.length || next.near !== position.near;
      const turn = firstTurnOf(next);
      position = next;
      builder = turn && new Builder(turn, next, context, trains);
      if (hasMoved || builder) picker.selected = null;
      trains.show(next, turn?.tiles ?? null);
      if (hasMoved || builder) trains.reveal(trainInQuestion(next));
      if (from) trains.bring(armIn(event.move), tile, from);
    },
    offer() {
      const { table, legal, suggested = "" } = position;
      const closed = table.arms
        .map(({ name }) => name)
        .filter((name) => !table.open.includes(name));
      trains.mark("closed", legal.length ? closed : []);
      trains.mark("suggested", [armIn(suggested)]);
      return builder?.offer() ?? offerMove();
    },
    automatic(state) {
      const turn = firstTurnOf(state);
      return turn?.isBeingSent ? { move: turn.nextMove, wait: BETWEEN_MOVES } : null;
    },
    tap,
    stage: (tiles) => builder?.build(tiles, tiles.length > 0),
    staged: () => builder?.turn.tiles.map((ends) => ends.join("-")) ?? [],
    choices: () => trains.choices,
    lift: (tile) => picker.select(tile),
    putBack: () => picker.select(null),
    drop(tile, point) {
      picker.select(null);
      if (!point || !position.legal.length) return;
      const name = trains.trainAt(point);
      if (!name || (builder && position.table.open.includes(name))) tap(tile);
      else play(playOn(tile, name));
    },
    source: () => trains.boneyard.querySelector(".tile")?.getBoundingClientRect(),
  };
}

/** The one that the near seat must look at, or else the one that has just changed. @param {TrainPosition} position */
function trainInQuestion({ table, legal, events, near }) {
  const last = events.at(-1);
  if (legal.length || !last) return table.must_cover ?? letterOf(near);
  return armIn(last.move) ?? letterOf(last.seat);
}
