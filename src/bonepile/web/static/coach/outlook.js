/** What is likely to follow each of two moves: a sentence for each, and a line to watch on the board. */

/** @import {GameEvent, GameModule, Options, Position, Roster} from "../types.js" */
import { explain, isInconclusive, withRetries } from "../lib/api.js";
import { closeOnBack } from "../lib/back.js";
import { button, iconButton } from "../lib/controls.js";
import { div, fill, h, span, unbroken } from "../lib/dom.js";
import { noteFocus } from "../lib/focus.js";
import { icon } from "../lib/icons.js";
import { LongWait } from "../lib/long-wait.js";
import { isStill } from "../lib/motion.js";
import { loadStyles } from "../lib/styles.js";
import { loadWords, t } from "../lib/words.js";
import { choiceName, claimText, endingText } from "./outlook-words.js";

/**
 * @typedef {{kind: string, seat: number, team: boolean, count: number, exact: boolean, number: number | null, tile: string | null}} Clause
 * @typedef {{clauses: Clause[], times: number, other_times: number}} Claim
 * @typedef {Pick<Position, "to_move" | "scores" | "counts" | "hand" | "table">} Step
 * @typedef {{events: GameEvent[], table: object, steps: Step[], end: string | null}} Line
 * @typedef {{move: string, then: string[], claim: Claim | null, line: Line}} Prospect
 * @typedef {{options: Options, seat: number, hand_number: number, exact: boolean, better: number, moves: Prospect[]}} Outlook
 *
 * @typedef {object} Stage What is needed of `table/stage.js`, which this folder may not import.
 * @property {HTMLElement} element
 * @property {HTMLElement} title
 * @property {(back: HTMLElement) => void} setBar
 * @property {(kind: string, ...content: HTMLElement[]) => void} setPanel
 * @property {(position: Position, overrides: {prompt: string, actions: []}, event?: GameEvent) => void} show
 * @property {() => void} close
 *
 * @typedef {object} Showing
 * @property {Roster} roster
 * @property {Outlook | (() => Promise<Outlook>)} outlook A function is asked again if it fails.
 * @property {(string | undefined)[]} [captions] Of the two moves. By default "Worse" and "Better".
 */

const TRIES = 3;
/** Milliseconds before the first move, and at least between two. */
const PAUSE = { first: 1100, least: 450 };
/** A line of more moves is played faster. */
const LONG_LINE = 14;

/**
 * Covers the screen with a table of its own, so that whatever is beneath is found as it was left.
 * @param {{game: GameModule, signal: AbortSignal, twin: () => Stage}} stage The screen's.
 * @param {Showing} showing
 */
export async function openOutlook(stage, { roster, outlook, captions = [] }) {
  await Promise.all([loadWords("coach", "outlook"), loadStyles(["study", "outlook"])]);
  if (stage.signal.aborted || document.querySelector("dialog.outlook")) return;
  const restoreFocus = noteFocus();
  const dialog = h("dialog", { class: "outlook", "aria-label": t("outlook-title") });
  const close = () => dialog.close();
  const back = () => iconButton("back", t("outlook-close"), close);
  const note = h("p", { role: "status" });
  const wait = new LongWait(() => note.append(" ", t("coach-slow")));
  /** @type {LinePlayer | undefined} */
  let player;

  async function load() {
    note.textContent = t("outlook-working");
    const waiting = div("working", note, h("progress", { "aria-label": t("outlook-working") }));
    fill(dialog, h("header", { class: "bar" }, back()), waiting);
    dialog.querySelector("button")?.focus();
    wait.start();
    try {
      const found = typeof outlook === "function" ? await withRetries(outlook, TRIES) : outlook;
      if (!dialog.open) return;
      const own = stage.twin();
      own.setBar(back());
      fill(dialog, own.element);
      player = new LinePlayer(own, stage.game, roster, found, captions);
    } catch (error) {
      note.textContent = explain(error);
      const next = isInconclusive(error)
        ? button(t("try-again"), load, { primary: true })
        : button(t("close"), close);
      waiting.lastChild?.replaceWith(next);
    } finally {
      wait.stop();
    }
  }

  dialog.addEventListener("keydown", (event) => player?.press(event));
  dialog.addEventListener("close", () => {
    wait.stop();
    player?.close();
    dialog.remove();
    restoreFocus();
  });
  closeOnBack(dialog);
  document.body.append(dialog);
  dialog.showModal();
  load();
}

class LinePlayer {
  #chosen = 0;
  #step = 0;
  /** Of the next move, while the line plays by itself. @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;
  #playButton = h("button", {
    type: "button",
    class: "icon-button play",
    onclick: () => (this.#timer ? this.#pause() : this.#play()),
  });
  #slider = h("input", {
    type: "range",
    min: 0,
    "aria-label": t("study-move"),
    oninput: () => this.#stepTo(this.#slider.valueAsNumber),
  });
  #spoken = h("p", { class: "unseen", role: "status" });
  #tabs;
  #stage;
  #game;
  #roster;
  #outlook;

  /**
   * @param {Stage} stage @param {GameModule} game @param {Roster} roster @param {Outlook} outlook
   * @param {(string | undefined)[]} captions
   */
  constructor(stage, game, roster, outlook, captions) {
    this.#stage = stage;
    this.#game = game;
    this.#roster = roster;
    this.#outlook = outlook;
    const { moves, exact, better } = outlook;
    const [title, caveat] = exact
      ? [t("outlook-exact-title"), t("outlook-deduced")]
      : [t("outlook-title"), t("outlook-guess")];
    fill(stage.title, title, " ", h("small", {}, caveat));
    this.#tabs = moves.map((prospect, place) =>
      h(
        "button",
        {
          type: "button",
          class: place === better ? "better" : "worse",
          "aria-describedby": `outlook-claim-${place}`,
          onclick: () => this.#choose(place),
        },
        h("b", {}, captions[place] ?? t(place === better ? "outlook-better" : "outlook-worse")),
        " ",
        span("move", unbroken(choiceName(prospect, game, roster))),
      ),
    );
    const prospects = moves.flatMap(({ claim }, place) => [
      this.#tabs[place],
      h("p", { id: `outlook-claim-${place}` }, unbroken(claimText(claim, exact, roster))),
    ]);
    const stepper = div(
      "stepper",
      this.#playButton,
      iconButton("back", t("study-back"), () => this.#stepTo(this.#step - 1)),
      this.#slider,
      iconButton("next", t("study-forward"), () => this.#stepTo(this.#step + 1)),
    );
    stage.setPanel("study", div("prospects", prospects), stepper, this.#spoken);
    stage.element.classList.add("reviewing");
    this.#choose(1 - better);
    this.#tabs[this.#chosen].focus();
  }

  close() {
    clearTimeout(this.#timer);
    this.#stage.close();
  }

  /** @param {KeyboardEvent} event */
  press({ key, target, altKey, ctrlKey, metaKey }) {
    if (target === this.#slider || altKey || ctrlKey || metaKey) return;
    if (key === "ArrowLeft") this.#stepTo(this.#step - 1);
    if (key === "ArrowRight") this.#stepTo(this.#step + 1);
  }

  get #line() {
    return this.#outlook.moves[this.#chosen].line;
  }

  get #last() {
    return this.#line.steps.length - 1;
  }

  /** The events that have happened by a step. @param {number} step */
  #eventsAt(step) {
    const { events } = this.#line;
    return events.slice(0, events.length - this.#last + step);
  }

  /** @param {number} place */
  #choose(place) {
    this.#chosen = place;
    for (const [each, tab] of this.#tabs.entries()) tab.ariaPressed = `${each === place}`;
    this.#step = 0;
    this.#stepTo(0);
    if (!isStill()) this.#play();
  }

  /** @param {number} step */
  #stepTo(step) {
    this.#show(Math.min(Math.max(step, 0), this.#last));
    this.#pause();
    // A line that plays by itself would talk over its own sentence.
    this.#spoken.textContent = step ? this.#slider.ariaValueText : "";
  }

  #play() {
    if (this.#step === this.#last) this.#show(0);
    const [before, event] = [undefined, ...this.#eventsAt(this.#step + 1)].slice(-2);
    const usual = event && this.#game.pause(event, before, this.#positionAt(this.#step + 1));
    const pace = Math.min(1, Math.max(0.5, LONG_LINE / this.#last));
    const pause = this.#step ? pace * Math.max(usual ?? 0, PAUSE.least) : PAUSE.first;
    this.#timer = setTimeout(() => {
      this.#show(this.#step + 1);
      if (this.#step < this.#last) this.#play();
      else this.#pause();
    }, pause);
    this.#label("pause");
  }

  #pause() {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    this.#label(this.#step === this.#last ? "again" : "play");
  }

  /** @param {"play" | "pause" | "again"} action */
  #label(action) {
    this.#playButton.ariaLabel = this.#playButton.title = t(`outlook-${action}`);
    fill(this.#playButton, icon(action));
  }

  /** @param {number} step @returns {Position} */
  #positionAt(step) {
    const { options, seat, hand_number, moves } = this.#outlook;
    const { move, then, line } = moves[this.#chosen];
    return {
      ...line.steps[step],
      ...(!step && { suggested: move, suggestedTurn: then.length ? [move, ...then] : undefined }),
      options,
      hand_number,
      roster: this.#roster,
      near: seat,
      legal: [],
      events: this.#eventsAt(step),
      table: { ...line.table, ...line.steps[step].table },
      watching: true,
    };
  }

  /** @param {number} step */
  #show(step) {
    const position = this.#positionAt(step);
    const { events, near } = position;
    const roster = { ...this.#roster, shared: false };
    let prompt = step ? this.#game.narrate(events, events.length - 1, roster) : t("outlook-before");
    if (step === this.#last && this.#line.end) {
      const seats = this.#game.penalties ? [near] : roster.sides.map(([first]) => first);
      prompt += ` ${endingText(this.#line, seats, roster)}`;
    }
    const isNext = step === this.#step + 1;
    this.#step = step;
    this.#stage.show(position, { prompt, actions: [] }, isNext ? events.at(-1) : undefined);
    Object.assign(this.#slider, { max: this.#last, value: step, ariaValueText: prompt });
  }
}
