/** The board of a game that matches ends: the arms, the boneyard, and choosing a tile and its end. */

/** @import {BoardContext, OwnBoard, Position} from "../../types.js" */
/** @import {Arm, Point} from "./geometry.js" */
/** @import {Variant} from "./index.js" */
import { div, h } from "../../lib/dom.js";
import { settings } from "../../lib/settings.js";
import { knows, listed, refusalText, t } from "../../lib/words.js";
import { letterOf } from "../../parts/roster.js";
import { endsOf, tilesIn } from "../../pieces/tile.js";
import { TilePicker } from "../tile-picker.js";
import { Arms } from "./arms.js";
import { showBoneyard, showLacks } from "./boneyard.js";
import { armsOpenTo, createOpenEnds } from "./open-ends.js";

/** Pixels by which a dropped tile may miss the end that was meant. */
const REACH = 56;
/** The buttons for the ends stand as the ends do. */
const BUTTON_ORDER = ["left", "up", "down", "right"];

/** @param {string} move Such as "play 6-4 left". */
export const armIn = (move) => move.split(" ")[2];

/** @param {string} move @param {{arms: Arm[]}} table */
export const armOf = (move, { arms }) => arms.find(({ name }) => name === armIn(move));

/** An arm with a seat's letter for a name is that player's. @param {{name: string}} arm @param {string[]} [names] */
export const armLabel = ({ name }, names = []) =>
  names.find((_, seat) => letterOf(seat) === name) ??
  (knows(`ends-arm-${name}`) ? t(`ends-arm-${name}`) : name);

/** @param {BoardContext} context @param {Required<Variant>} variant @returns {OwnBoard} */
export function createBoard(context, variant) {
  const { layOut, onlyNumbersMatter, neverDraws, shutArms, gainOf, createReading } = variant;
  /** @type {Position & {table: {arms: Arm[]}}} */
  let position;
  const picker = new TilePicker(context, describe);
  const arms = new Arms(layOut, tapEnd);
  const draw = () => position.legal.includes("draw") && context.play("draw");
  const boneyard = h("div", { class: "boneyard", onclick: draw });
  const reading = createReading(arms);
  const footer = div("board-foot", boneyard, reading.element);

  /** @returns {Arm[]} */
  const allArms = () => position.table.arms;
  const openArms = () => armsOpenTo(position);
  /** @param {string} move */
  const gain = (move) => (settings.highlight ? gainOf(move, position.table) : undefined);

  // A player who is shown what each play scores must be able to look at a tile without playing it.
  picker.confirms = () => position.legal.length > 1 && position.legal.some(gain);

  // Of ends that come to the same, the shorter arm keeps the line balanced.
  picker.choicesOf = (tile) => {
    const plays = picker.movesOf(tile);
    const fitting = allArms().filter(({ name }) => plays.map(armIn).includes(name));
    const numbers = new Set(fitting.map(({ number }) => number)).size;
    const endsTheHand = numbers > 0 && position.hand?.length === 1;
    if (!onlyNumbersMatter || (numbers !== 1 && !endsTheHand)) return plays;
    const shortest = fitting.reduce((a, b) => (b.tiles.length <= a.tiles.length ? b : a));
    return [`play ${tile} ${shortest.name}`];
  };

  /** Whether a tile that waits to be confirmed has no end to choose, or only the like sides of a double. @param {string | null} tile */
  function isSettled(tile) {
    const plays = picker.movesOf(tile);
    const isBare = (/** @type {string} */ move) => !armOf(move, position.table)?.tiles.length;
    return picker.confirms() && (plays.length === 1 || (plays.length > 1 && plays.every(isBare)));
  }

  /** @param {string} move */
  function describe(move) {
    const arm = armOf(move, position.table);
    const [tile] = tilesIn(move);
    if (!tile) return { label: t(`ends-move-${move}`), shortcut: move[0] };
    const detail = gain(move)?.text;
    if (!arm) return { key: "open", label: t("ends-open-with", { tile }), detail, shortcut: "o" };
    const onThe = t("ends-on-the", { number: arm.number });
    // A seat's letter could be the key of something else.
    const shortcut = arm.name.length > 1 ? arm.name[0] : `${allArms().indexOf(arm) + 1}`;
    if (onlyNumbersMatter) return { key: arm.name, label: onThe, shortcut };
    const label = armLabel(arm, position.roster.names);
    return { key: arm.name, label, detail: detail ?? onThe, shortcut };
  }

  /** @param {string} tile */
  function whyNot(tile) {
    const numbers = allArms().map(({ number }) => number);
    const [opener] = tilesIn(position.legal[0]);
    if (!numbers.length) return refusalText("error-must_open", { tile: opener });
    if (endsOf(tile).some((end) => numbers.includes(end))) return t("tile-not-playable", { tile });
    return refusalText("error-no_fit", { tile, ends: listed(numbers) });
  }

  /** What there is to do, as the end of a message's id. @param {Position} position */
  function task({ legal, options }) {
    const tiles = legal.flatMap(tilesIn);
    if (!allArms().length) return openingOf(tiles);
    if (legal.includes("draw")) return tiles.length ? "play-or-draw" : "must-draw";
    if (tiles.length) return "play";
    if (legal.includes("pass")) return neverDraws(options) ? "pass-in-block" : "must-pass";
  }

  /** @param {string} turn Says whose it is. */
  function prompt(turn) {
    const tile = picker.selected ?? position.legal.flatMap(tilesIn)[0];
    if (isSettled(picker.selected)) {
      return t(allArms().length ? "ends-prompt-confirm" : "ends-prompt-confirm-opening", { tile });
    }
    if (picker.asks(picker.selected)) {
      return t("ends-prompt-which-end", { tile, count: allArms().length });
    }
    const key = position.legal.length > 0 && task(position);
    const ends = listed([...new Set(openArms().map(({ number }) => number))], "disjunction");
    return key ? `${turn} ${t(`ends-prompt-${key}`, { tile, ends })}` : turn;
  }

  /** @param {Point} point On the screen. @returns {string | undefined} */
  function nearestArm(point) {
    const names = [...allArms(), ...shutArms(position.table)].map(({ name }) => name);
    return names.sort((a, b) => arms.distanceTo(a, point) - arms.distanceTo(b, point))[0];
  }

  /** @param {string | null} tile @param {string | undefined} arm */
  const playOn = (tile, arm) => picker.movesOf(tile).find((move) => armIn(move) === arm);

  /** @param {Point} point */
  function tapEnd(point) {
    const [tile, name] = [picker.selected, nearestArm(point)];
    const move = playOn(tile, name);
    const shut = shutArms(position.table).find((arm) => arm.name === name);
    const arm = allArms().find((arm) => arm.name === name);
    if (move) context.play(move);
    else if (shut) context.refuse(shut.why);
    else if (tile && arm) context.refuse(t("ends-not-there", { tile, number: arm.number }));
  }

  /** Where the end matters beyond its number, a tile dropped near none waits for one. @param {string} tile @param {Point} point */
  function dropAmongEnds(tile, point) {
    const name = /** @type {string} */ (nearestArm(point));
    const move = playOn(tile, name);
    if (move && (onlyNumbersMatter || arms.distanceTo(name, point) <= REACH)) context.play(move);
    else picker.select(tile);
  }

  /** @param {string} tile */
  function tap(tile) {
    if (tile === picker.selected && isSettled(tile)) context.play(picker.movesOf(tile)[0]);
    else picker.tap(tile, () => whyNot(tile));
  }

  return {
    element: div(
      createReading === createOpenEnds ? "ends-board" : "ends-board own-reading",
      arms.element,
      footer,
    ),
    look: "ends",
    callsAtSeats: !onlyNumbersMatter,
    show(next, event) {
      position = next;
      const latest = next.events.flatMap(({ move }) => tilesIn(move)).at(-1);
      const isPlay = event && tilesIn(event.move).length > 0;
      const shut = shutArms(next.table).map((arm) => ({ ...arm, tiles: [], only_for: null }));
      const labels = [
        ...allArms().map((arm) => armLabel(arm, next.roster.names)),
        ...shut.map((arm) => t("ends-arm-shut", { arm: armLabel(arm) })),
      ];
      arms.show(
        { centre: next.table.centre, arms: [...allArms(), ...shut] },
        labels,
        latest,
        isPlay ? context.placeOf(event.seat, latest) : undefined,
      );
      if (next.to_move === null) arms.showWhole();
      showBoneyard(boneyard, next, neverDraws(next.options));
      arms.mark(
        "shut",
        shut.map(({ name }) => name),
      );
      reading.show(next, event);
    },
    offer(next) {
      const offer = picker.offer(next);
      const closed = allArms()
        .filter((arm) => !openArms().includes(arm))
        .map(({ name }) => name);
      arms.mark("closed", closed);
      const plays = picker.movesOf(picker.selected);
      arms.mark("offered", plays.map(armIn));
      arms.showGains(new Map(plays.map((move) => [armIn(move), gain(move)?.points])));
      arms.mark("suggested", [armIn(next.suggested ?? "")]);
      offer.actions.sort((a, b) => BUTTON_ORDER.indexOf(a.key) - BUTTON_ORDER.indexOf(b.key));
      return { ...offer, prompt: prompt(offer.prompt) };
    },
    note: showLacks,
    tap,
    lift: (tile) => picker.select(tile),
    putBack: () => picker.select(null),
    drop(tile, point) {
      picker.select(null);
      if (!point) return;
      const [first, second] = picker.movesOf(tile);
      if (second) dropAmongEnds(tile, point);
      else if (first) context.play(first);
      else tap(tile);
    },
    source: () => boneyard.querySelector(".tile")?.getBoundingClientRect(),
  };
}

/** @param {string[]} tiles Those that may open. */
function openingOf(tiles) {
  if (tiles.length > 1) return "open-any";
  const [high, low] = endsOf(tiles[0]);
  return high === low ? "open-double" : "open-heaviest";
}
