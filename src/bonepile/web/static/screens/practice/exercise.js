/** A position on the real table with one move to find: a puzzle or a drill. */

/** @import {Reason} from "../../coach/review.js" */
/** @import {Message} from "../../lib/words.js" */
/** @import {GameModule, Position, Roster} from "../../types.js" */
import { openOutlook } from "../../coach/outlook.js";
import { quoted, reasonText } from "../../coach/review.js";
import { openGuide } from "../../games/guide.js";
import { explain } from "../../lib/api.js";
import { button, iconButton } from "../../lib/controls.js";
import { div, h, scrolling, unbroken } from "../../lib/dom.js";
import { focusHeading } from "../../lib/focus.js";
import { announce, toast } from "../../lib/notices.js";
import { playSound } from "../../lib/sound.js";
import { t } from "../../lib/words.js";
import { openLog } from "../../table/log.js";
import { Stage } from "../../table/stage.js";

/**
 * @typedef {{best: string, answers: string[], against: string, reasons: Reason[], theme: Message | null}} Solution
 * @typedef {{headline: string, note: string, buttons: HTMLElement[]}} Ending
 * @typedef {object} Exercise
 * @property {Omit<Position, "roster" | "near"> & {game: string, seat: number, sides: number[][]}} position
 * @property {string[]} tries
 * @property {"solved" | "shown" | null} outcome
 * @property {Solution | null} solution
 */

/**
 * @template {Exercise} E
 * @typedef {object} Setter What differs between a puzzle and a drill.
 * @property {string} title
 * @property {string} task
 * @property {Roster} roster
 * @property {(move: string | null) => Promise<E>} attempt No move gives up.
 * @property {(ended: E, name: (move: string) => string) => Ending} ending
 * @property {(solution: Solution) => Promise<any>} outlook
 */

/** @template {Exercise} E */
export class ExerciseTable {
  element = h("div");
  /** @type {Stage | undefined} */
  #stage;
  #isClosed = false;
  #game;
  #setter;
  #position;

  /** @param {GameModule} game @param {E} exercise @param {Setter<E>} setter */
  constructor(game, exercise, setter) {
    this.#game = game;
    this.#setter = setter;
    const { position } = exercise;
    this.#position = { ...position, roster: setter.roster, near: position.seat };
    this.#pose();
    if (exercise.outcome) this.#conclude(exercise);
  }

  close() {
    this.#isClosed = true;
    this.#stage?.close();
  }

  /** @param {string} move */
  #name = (move) => this.#game.nameMove(move, this.#position.table, this.#setter.roster);

  /** Each try gets a stage of its own, with nothing picked yet. */
  #pose() {
    const { title, task, roster } = this.#setter;
    const { events, options } = this.#position;
    this.#stage?.close();
    const stage = new Stage(this.#game, (move) => this.#try(move));
    this.#stage = stage;
    stage.title.textContent = title;
    stage.element.classList.add("exercise");
    stage.setBar(
      iconButton("back", t("puzzles"), "#/puzzles"),
      iconButton("log", t("log"), () => openLog(events, this.#game, roster)),
      iconButton("help", t("how-to-play"), () => openGuide(this.#game.name, options)),
    );
    this.element.replaceChildren(stage.element);
    const last = events.length > 0 && this.#game.narrate(events, events.length - 1, roster);
    stage.show(this.#position, { advice: { text: [last, task].filter(Boolean).join(" ") } });
  }

  #again = () => {
    this.#pose();
    focusHeading();
  };

  /** @param {string} prompt @param {string} [suggested] */
  #hold(prompt, suggested) {
    const still = { ...this.#position, legal: [], watching: true, suggested };
    this.#stage?.show(still, { prompt, actions: [] });
  }

  /** @param {string | null} move */
  async #try(move) {
    this.#hold(t("exercise-checking"));
    this.#stage?.setPanel("");
    try {
      const exercise = await this.#setter.attempt(move);
      if (this.#isClosed) return;
      if (exercise.outcome === "solved") playSound("score");
      if (exercise.outcome) this.#conclude(exercise);
      else this.#miss(move ?? "");
    } catch (error) {
      if (this.#isClosed) return;
      this.#again();
      toast(explain(error));
    }
  }

  /** It says no more, or the next try would be given away. @param {string} move */
  #miss(move) {
    this.#hold(t("exercise-missed"));
    this.#tell(
      [t("exercise-better", { move: quoted(this.#name(move)) })],
      [
        button(t("try-again"), this.#again, { primary: true }),
        button(t("retry-show"), () => this.#try(null)),
      ],
    );
  }

  /** @param {E} exercise */
  #conclude(exercise) {
    const { roster, ending, outlook } = this.#setter;
    const solution = /** @type {Solution} */ (exercise.solution);
    const { best, reasons } = solution;
    const showMe = () =>
      this.#stage && openOutlook(this.#stage, { roster, outlook: () => outlook(solution) });
    const { headline, note, buttons } = ending(exercise, this.#name);
    const why = reasons.map((reason) => reasonText(reason, roster, this.#name));
    this.#hold(headline, best);
    this.#stage?.element.setAttribute("data-outcome", exercise.outcome ?? "");
    this.#tell(
      [[t("coach-best", { move: this.#name(best) }), ...why].join(" "), note],
      [button(t("outlook-show"), showMe), ...buttons],
    );
  }

  /** @param {string[]} paragraphs @param {HTMLElement[]} buttons */
  #tell([comment, note], buttons) {
    const text = [
      h("p", { class: "comment" }, unbroken(comment)),
      note ? h("p", { class: "help" }, unbroken(note)) : null,
    ];
    const reading = scrolling("scrolling", t("exercise-explanation"), text);
    this.#stage?.setPanel("study", reading, div("buttons", buttons));
    announce([this.#stage?.prompt, comment, note].join(" "));
    buttons.find((each) => each.matches(".primary"))?.focus();
  }
}
