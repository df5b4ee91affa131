/** The board of Mexican Train: choosing a tile and its train, and building a long first turn. */

/** @import {Action, BoardContext, Mark, Offer, OwnBoard, Position, State} from "../../types.js" */
/** @import {TrainPosition} from "./table.js" */
import { isUsingKeyboard } from "../../lib/focus.js";
import { announce } from "../../lib/notices.js";
import { settings } from "../../lib/settings.js";
import { playSound } from "../../lib/sound.js";
import { t } from "../../lib/words.js";
import { letterOf } from "../../parts/roster.js";
import { spoken, tileName, tilesIn } from "../../pieces/tile.js";
import { armIn } from "../ends/board.js";
import { TilePicker } from "../tile-picker.js";
import { FirstTurn } from "./first-turn.js";
import { buildingPrompt, prompt, whyClosed, whyNotThere, whyNotTile } from "./prompts.js";
import { playOn, trainCalled } from "./table.js";
import { Trains } from "./trains.js";

/** More trains than this are chosen on the board, or by their keys. */
const MOST_BUTTONS = 3;
/** Milliseconds between the moves of a first turn. */
const BETWEEN_MOVES = 90;

/** The first turn that is being built or sent, if it is one. A puzzle asks for a single move. @param {Position | State} now */
function firstTurnOf({ id, hand_number, to_move, hand, table, legal }) {
  const builds = table.starting.includes(to_move) && legal.some((move) => /^play|^stop/.test(move));
  return builds && id && hand ? new FirstTurn({ id, hand_number, to_move, hand, table }) : null;
}

/** @param {BoardContext} context @returns {OwnBoard} */
export function createBoard(context) {
  /** @type {TrainPosition} */
  let position;
  /** @type {FirstTurn | null} */
  let firstTurn = null;
  const picker = new TilePicker({ ...context, play }, describe);
  const trains = new Trains(tapTrain, () => position.legal.includes("draw") && play("draw"));
  const ownTrain = () => position.table.arms[position.near];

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
    if (!position.legal.length || firstTurn?.isBeingSent) return;
    if (firstTurn && builtTile) takeBack(firstTurn.tiles.map(tileName).indexOf(builtTile));
    else if (!firstTurn && picker.selected) play(playOn(picker.selected, name));
    else if (!position.table.open.includes(name)) context.refuse(whyClosed(position, train));
    else if (position.legal.some(armIn)) context.refuse(t("train-tile-first"));
  }

  /** @param {string} tile */
  function tap(tile) {
    if (firstTurn) return build(firstTurn, tile);
    picker.tap(tile, () => whyNotTile(position, tile));
    if (isUsingKeyboard()) firstChoice()?.focus();
  }

  /** The hint's train, or else the nearest. */
  function firstChoice() {
    const { choices } = trains;
    return choices.find((choice) => choice.closest(".suggested")) ?? choices.at(-1);
  }

  /** @param {FirstTurn} turn @param {string} tile */
  function build(turn, tile) {
    if (turn.isBeingSent) return;
    const { number } = turn;
    if (!turn.fits(tile))
      return context.refuse(whyNotThere(position, tile, { ...ownTrain(), number }));
    change(() => {
      turn.add(tile);
      if (position.hand?.length === 1) turn.send(); // there is nothing to think over
    });
  }

  /** @param {number} count How many tiles stay. */
  function takeBack(count) {
    change(() => firstTurn?.shorten(count));
  }

  /** @param {string[]} tiles */
  function stage(tiles) {
    if (firstTurn && !firstTurn.isBeingSent) change(() => firstTurn?.build(tiles));
  }

  /** Shows and tells a change to the first turn. @param {() => void} make */
  function change(make) {
    const built = () => firstTurn?.tiles.map(tileName) ?? [];
    const before = built();
    make();
    const added = built().filter((tile) => !before.includes(tile));
    const places = added.map((tile) => context.placeOf(position.near, tile));
    context.redraw();
    for (const [index, tile] of added.entries()) trains.bring(ownTrain().name, tile, places[index]);
    playSound(added.length ? "clack" : "slide");
    const number = firstTurn?.number;
    announce(spoken(t("train-built-so-far", { count: built().length, number })));
  }

  /** @param {FirstTurn} turn @param {boolean} isStuck @returns {Action[]} */
  function buildingActions(turn, isStuck) {
    const { legal, suggested } = position;
    const count = turn.tiles.length;
    const arranged = turn.preview(context.order());
    const send = () => {
      turn.send();
      context.redraw();
    };
    const actions = [
      count > 0 && {
        key: "undo",
        label: t("train-undo"),
        shortcut: "u",
        run: () => takeBack(count - 1),
        suggested: count === 1 && !!suggested && suggested !== turn.nextMove,
      },
      count > 1 && {
        key: "start-again",
        label: t("train-start-again"),
        shortcut: "a",
        run: () => takeBack(0),
        suggested: !!suggested && suggested !== turn.nextMove,
      },
      !count &&
        arranged.length > 1 && {
          key: "lay-arranged",
          label: t("train-lay-arranged", { count: arranged.length }),
          shortcut: "l",
          run: () => stage(arranged),
        },
      (count > 0 || legal.includes("stop")) && {
        key: "play-train",
        label: count ? t("train-play-built", { count }) : t("train-move-stop"),
        shortcut: "s",
        run: send,
        primary: isStuck,
        suggested: !count && suggested === "stop",
      },
    ];
    return actions.filter((action) => !!action);
  }

  /** @param {FirstTurn} turn @returns {Offer} */
  function offerBuilding(turn) {
    const { hand, suggested = "" } = position;
    const fitting = turn.isBeingSent ? [] : (hand ?? []).filter((tile) => turn.fits(tile));
    const isStuck = (settings.highlight || turn.tiles.length === hand?.length) && !fitting.length;
    /** @type {Record<string, Mark>} */
    const marks = {};
    for (const tile of settings.highlight ? (hand ?? []) : []) {
      marks[tile] = fitting.includes(tile) ? "playable" : "idle";
    }
    const hinted = turn.tiles.length ? [] : tilesIn(suggested);
    for (const tile of hinted) marks[tile] = "suggested";
    for (const tile of turn.tiles) marks[tileName(tile)] = "away";
    trains.mark("offered", settings.highlight && fitting.length ? [ownTrain().name] : []);
    trains.offerChoices([]);
    const actions = turn.isBeingSent ? [] : buildingActions(turn, isStuck);
    return { marks, actions, prompt: buildingPrompt(position, turn, isStuck) };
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
    callsAtSeats: true,
    seatAt: (seat) => trains.row(letterOf(seat)).owner,
    show(next, event) {
      const wasBuilt = firstTurn?.tiles.map(tileName) ?? [];
      const hasMoved =
        next.events.length !== position?.events.length || next.near !== position.near;
      [position, firstTurn] = [next, firstTurnOf(next)];
      const [tile] = tilesIn(event?.move ?? "");
      const from = event && tile && !wasBuilt.includes(tile) && context.placeOf(event.seat, tile);
      if (hasMoved || firstTurn) picker.selected = null;
      trains.show(position, firstTurn?.tiles ?? null);
      const played = armIn(next.events.at(-1)?.move ?? "");
      const awaited = next.table.must_cover ?? next.table.arms[next.to_move ?? -1]?.name;
      const inSight = next.legal.length ? awaited : (played ?? awaited);
      if (inSight && (hasMoved || firstTurn)) trains.reveal(inSight);
      if (from) trains.bring(played, tile, from);
    },
    offer() {
      const { table, legal, suggested = "" } = position;
      const closed = table.arms
        .map(({ name }) => name)
        .filter((name) => !table.open.includes(name));
      trains.mark("closed", legal.length ? closed : []);
      trains.mark("suggested", [armIn(suggested)]);
      return firstTurn ? offerBuilding(firstTurn) : offerMove();
    },
    automatic(state) {
      const turn = firstTurnOf(state);
      return turn?.isBeingSent ? { move: turn.nextMove, wait: BETWEEN_MOVES } : null;
    },
    tap,
    stage,
    staged: () => firstTurn?.tiles.map((ends) => ends.join("-")) ?? [],
    choices: () => trains.choices,
    lift: (tile) => picker.select(tile),
    putBack: () => picker.select(null),
    drop(tile, point) {
      picker.select(null);
      if (!point || !position.legal.length) return;
      const name = trains.trainAt(point);
      if (!name || (firstTurn && name === ownTrain().name)) tap(tile);
      else play(playOn(tile, name));
    },
    source: () => trains.boneyard.querySelector(".tile")?.getBoundingClientRect(),
  };
}
