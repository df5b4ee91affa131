/** What a player can do to a long first turn while building it, and how each change is shown. */

/** @import {Action, BoardContext, Mark, Offer} from "../../types.js" */
/** @import {FirstTurn} from "./first-turn.js" */
/** @import {TrainPosition} from "./table.js" */
/** @import {Trains} from "./trains.js" */
import { announce } from "../../lib/notices.js";
import { settings } from "../../lib/settings.js";
import { playSound } from "../../lib/sound.js";
import { t } from "../../lib/words.js";
import { tileName, tilesIn } from "../../pieces/tile.js";
import { buildingPrompt, whyNotThere } from "./prompts.js";

export class Builder {
  #position;
  #context;
  #trains;
  #train;

  /** @param {FirstTurn} turn @param {TrainPosition} position @param {BoardContext} context @param {Trains} trains */
  constructor(turn, position, context, trains) {
    this.turn = turn;
    this.#position = position;
    this.#context = context;
    this.#trains = trains;
    this.#train = position.table.arms[position.near];
  }

  /** @param {string} tile */
  add(tile) {
    const { turn } = this;
    const train = { ...this.#train, number: turn.number };
    if (turn.isBeingSent) return;
    if (!turn.fits(tile)) return this.#context.refuse(whyNotThere(this.#position, tile, train));
    this.build([...turn.names, tile]);
    if (this.#position.hand?.length === 1) this.#send(); // there is nothing to think over
  }

  /** With all that follow it. @param {string} tile */
  takeBack(tile) {
    const { names } = this.turn;
    this.build(names.slice(0, names.indexOf(tile)));
  }

  /** @param {string[]} tiles As many as join up replace what is built. */
  build(tiles, isWhole = false) {
    const { turn } = this;
    if (turn.isBeingSent) return;
    const before = turn.names;
    turn.build(tiles, isWhole);
    const added = turn.names.filter((tile) => !before.includes(tile));
    const places = added.map((tile) => this.#context.placeOf(this.#position.near, tile));
    this.#context.redraw();
    added.forEach((tile, index) => {
      this.#trains.bring(this.#train.name, tile, places[index]);
    });
    playSound(added.length ? "clack" : "slide");
    announce(t("train-built-so-far", { count: turn.names.length, number: turn.number }));
  }

  /** @returns {Offer} */
  offer() {
    const { turn } = this;
    const [hand, hinted] = [this.#position.hand ?? [], this.#hinted];
    const fitting = turn.isBeingSent ? [] : hand.filter((tile) => turn.fits(tile));
    const isStuck = settings.highlight ? !fitting.length : turn.names.length === hand.length;
    /** @type {Record<string, Mark>} */
    const marks = {};
    if (settings.highlight) {
      for (const tile of hand) marks[tile] = fitting.includes(tile) ? "playable" : "idle";
    }
    const next =
      turn.names.every((tile, at) => tile === hinted?.[at]) && hinted?.[turn.names.length];
    if (next) marks[next] = "suggested";
    for (const tile of turn.names) marks[tile] = "away";
    this.#trains.mark("offered", settings.highlight && fitting.length ? [this.#train.name] : []);
    this.#trains.offerChoices([]);
    const actions = turn.isBeingSent
      ? []
      : [...this.#changes(), ...this.#ending(isStuck || turn.isWhole)];
    return { marks, actions, prompt: buildingPrompt(this.#position, turn, isStuck) };
  }

  /** The train that the hint would lay, if one has been asked for. */
  get #hinted() {
    const { suggested, suggestedTurn } = this.#position;
    return suggested ? (suggestedTurn ?? [suggested]).flatMap(tilesIn).map(tileName) : null;
  }

  get #followsHint() {
    return !!this.#hinted && `${this.#hinted}` === `${this.turn.names}`;
  }

  /** @returns {Action[]} */
  #changes() {
    const [{ names }, hinted] = [this.turn, this.#hinted];
    const [shorten, clear] = [() => this.build(names.slice(0, -1)), () => this.build([])];
    const undo = { key: "undo", label: t("train-undo"), shortcut: "u", run: shorten };
    const again = { key: "start-again", label: t("train-start-again"), shortcut: "n", run: clear };
    if (hinted && !this.#followsHint) {
      const [label, run] = [t("train-lay-hinted"), () => this.build(hinted, true)];
      const lay = { key: "lay-hinted", label, shortcut: "l", suggested: true, run };
      return names.length ? [undo, lay, { ...again, keyOnly: true }] : [lay];
    }
    if (!names.length) return this.#layingArranged();
    return names.length === 1 ? [undo] : [undo, again];
  }

  /** For a rack that begins with a train, each tile the right way round. @returns {Action[]} */
  #layingArranged() {
    const order = this.#context.order();
    const isAsItLies = this.turn.preview(order).map((ends, at) => ends.join("-") === order[at]);
    const count = [...isAsItLies, false].indexOf(false);
    const run = () => this.build(order.slice(0, count).map(tileName), true);
    const label = t("train-lay-arranged", { count });
    return count > 1 ? [{ key: "lay-arranged", label, shortcut: "l", run }] : [];
  }

  /** It is the main button only once the train looks finished, or a keyboard would land on it too soon. @param {boolean} primary @returns {Action[]} */
  #ending(primary) {
    const [{ legal }, count] = [this.#position, this.turn.names.length];
    if (!count && !legal.includes("stop")) return [];
    const label = count ? t("train-play-built", { count }) : t("train-move-stop");
    const action = { key: "play-train", label, shortcut: "s", primary, run: () => this.#send() };
    return [{ ...action, suggested: this.#followsHint }];
  }

  #send() {
    this.turn.send();
    this.#context.redraw();
  }
}
