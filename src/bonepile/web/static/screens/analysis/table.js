/** An analysis on the stage: the story so far, what happened next, and the coach's advice. */

/** @import {Advice, GameEvent, GameModule, Position} from "../../types.js" */
/** @import {Analysis} from "../analysis.js" */
/** @import {Hindsight} from "./advice.js" */
import { openOutlook } from "../../coach/outlook.js";
import { explain, isInconclusive, request } from "../../lib/api.js";
import { button, iconButton, link } from "../../lib/controls.js";
import { div, fill, h, unbroken } from "../../lib/dom.js";
import { isUsingKeyboard } from "../../lib/focus.js";
import { LongWait } from "../../lib/long-wait.js";
import { announce, toast } from "../../lib/notices.js";
import { confirmed, openSheet } from "../../lib/sheet.js";
import { remember } from "../../lib/storage.js";
import { t } from "../../lib/words.js";
import { faceOf } from "../../parts/player-label.js";
import { letterOf, positionRoster } from "../../parts/roster.js";
import { spoken } from "../../pieces/tile.js";
import { Stage } from "../../table/stage.js";
import { Adviser, adviceText, openComparison, rivalOf } from "./advice.js";
import { Entry } from "./entry.js";
import { openSharing } from "./sharing.js";

export class AnalysisTable {
  element = h("div");
  #game;
  #analysis;
  #roster;
  #stage;
  #adviser = new Adviser();
  /** For the position on the stage. @type {{advice?: Hindsight, trouble?: unknown, isHidden?: boolean}} */
  #coach = {};
  #wait = new LongWait(() => this.#draw());
  /** While it stands in the place of the hand. @type {Entry | null} */
  #entry = null;
  #isSending = false;
  #isClosed = false;

  /** @param {GameModule} game @param {Analysis} analysis */
  constructor(game, analysis) {
    this.#game = game;
    this.#analysis = analysis;
    this.#roster = positionRoster(analysis.position, letterOf);
    this.#stage = this.#newStage();
    this.#show(analysis);
  }

  close() {
    this.#isClosed = true;
    this.#wait.stop();
    this.#stage.close();
  }

  /** A board remembers what was picked on it, which holds only as long as the story goes forward. */
  #newStage() {
    const stage = new Stage(
      this.#game,
      (move) => this.#play(move),
      () => this.#draw(),
    );
    stage.element.classList.add("analysing");
    stage.title.textContent = t(`${this.#game.name}-name`);
    stage.setBar(
      iconButton("back", t("analysis-new"), "#/analyse"),
      iconButton("undo", t("analysis-undo"), () => this.#undo()),
      iconButton("log", t("analysis-moves"), () => this.#openMoves()),
      iconButton("link", t("analysis-share"), () => openSharing(this.#analysis)),
    );
    this.element.replaceChildren(stage.element);
    return stage;
  }

  /** @param {string} move */
  #name = (move) => this.#game.nameMove(move, this.#analysis.position.table, this.#roster);

  /** @param {Analysis} analysis @param {GameEvent} [event] Just told. */
  #show(analysis, event) {
    const { code, step, next, position } = analysis;
    this.#analysis = analysis;
    this.#coach = {};
    this.#wait.stop();
    // Until it is on the screen, the address may have become another page's.
    if (this.element.isConnected)
      history.replaceState(null, "", `#/analyse/${code}${next ? "" : `/${step}`}`);
    remember("analysis.last", code);
    const { events, to_move, seat, legal } = position;
    const news = events.length ? this.#game.narrate(events, events.length - 1, this.#roster) : "";
    this.#stage.news.textContent = news;
    if (event) announce(spoken(news));
    this.#entry = to_move === seat || to_move === null ? null : this.#newEntry();
    this.#entry?.askForMove();
    this.#showPanel();
    this.#draw(event);
    if (event && !this.#entry) announce(this.#stage.prompt);
    if (legal.length > 1) this.#askCoach();
  }

  #newEntry() {
    const { next, position } = this.#analysis;
    const player = this.#roster.names[position.to_move ?? 0];
    return next && new Entry(next, player, this.#name, (move) => this.#tell(move));
  }

  #showPanel() {
    const { next, position, decisions } = this.#analysis;
    if (this.#entry) {
      this.#stage.setPanel("entry", this.#entry.element);
      if (isUsingKeyboard()) this.#entry.focus();
    } else if (!next) this.#stage.setPanel("study", this.#comment, this.#stepper());
    else if (position.to_move !== null) this.#stage.setPanel("");
    else {
      const review = () => this.#lookAt(decisions[0]);
      const buttons = div(
        "buttons",
        decisions.length > 0 && button(t("analysis-go-through"), review, { primary: true }),
        button(t("analysis-new"), "#/analyse"),
      );
      this.#stage.setPanel("entry", h("p", {}, t("analysis-over")), buttons);
    }
  }

  /** What the coach says of an earlier move. */
  #comment = h("p", { class: "comment" });

  /** @param {GameEvent} [event] */
  #draw(event) {
    const { position: seen, next, step, events } = this.#analysis;
    const isPlaying = !!next && !this.#entry && seen.to_move === seen.seat;
    const { advice } = this.#coach;
    /** @type {Position} */
    const position = {
      ...seen,
      roster: this.#roster,
      near: seen.seat,
      legal: isPlaying ? seen.legal : [],
      watching: !isPlaying,
      suggested: advice?.moves[0].move,
    };
    const said = this.#coachSays();
    if (next) {
      const isShown = isPlaying && !this.#coach.isHidden;
      return this.#stage.show(position, { advice: isShown ? said : undefined }, event);
    }
    const prompt = t("analysis-before-move", { number: step + 1, count: events.length });
    this.#stage.show(position, { prompt, actions: [] });
    const text =
      said?.text ?? `${t("analysis-then")} ${this.#game.narrate(events, step, this.#roster)}`;
    const rival = advice && rivalOf(advice);
    fill(
      this.#comment,
      unbroken(text),
      rival && [" ", link(t("outlook-show"), () => this.#showOutlook(advice, rival))],
      said?.more && [" ", link(said.more.label, said.more.open)],
    );
  }

  /** @param {Hindsight} advice @param {string} move Set against the best. */
  #showOutlook({ moves: [best], played }, move) {
    const { code, step } = this.#analysis;
    const outlook = () => this.#adviser.ask("outlook", { code, step, move, other: best.move });
    const isOwn = played && this.#name(played.move) === this.#name(move);
    const captions = [isOwn ? t("analysis-yours") : t("analysis-other"), t("verdict-best")];
    return openOutlook(this.#stage, { roster: this.#roster, outlook, captions });
  }

  /** @returns {Advice | undefined} */
  #coachSays() {
    const { advice, trouble } = this.#coach;
    if (this.#analysis.position.legal.length < 2) return undefined;
    if (trouble) {
      const again = { label: t("try-again"), open: () => this.#askCoach() };
      return { text: explain(trouble), more: isInconclusive(trouble) ? again : undefined };
    }
    if (!advice) return { text: t(this.#wait.isLong ? "coach-slow" : "analysis-thinking") };
    const more = {
      label: t("coach-compare"),
      open: () => openComparison(advice, this.#name, (move) => this.#showOutlook(advice, move)),
    };
    const close = () => {
      this.#coach.isHidden = true;
      this.#draw();
    };
    return { text: adviceText(advice, this.#roster, this.#name), more, close };
  }

  async #askCoach() {
    const { code, step } = this.#analysis;
    const coach = this.#coach;
    const isWanted = () => this.#coach === coach && !this.#isClosed;
    coach.trouble = undefined;
    this.#wait.start();
    this.#draw();
    try {
      coach.advice = await this.#adviser.ask("advice", { code, step }, isWanted);
    } catch (error) {
      coach.trouble = error;
    }
    if (!isWanted()) return;
    this.#wait.stop();
    this.#draw();
    announce(spoken(this.#coachSays()?.text ?? ""));
  }

  #stepper() {
    const { step, decisions, events } = this.#analysis;
    const earlier = decisions.findLast((each) => each < step);
    const later = decisions.find((each) => each > step);
    /** @param {"back" | "next"} way @param {string} label @param {number | undefined} to */
    const stepButton = (way, label, to) => {
      const element = iconButton(way, label, () => to !== undefined && this.#lookAt(to));
      element.setAttribute("aria-disabled", `${to === undefined}`);
      return element;
    };
    return div(
      "stepper",
      stepButton("back", t("analysis-earlier"), earlier),
      stepButton("next", t("analysis-later"), later),
      button(t("analysis-change"), () => this.#changeFromHere()),
      button(t("analysis-to-end"), () => this.#lookAt(events.length), { primary: true }),
    );
  }

  /** One's own move, from the board. @param {string} move */
  #play(move) {
    const entry = this.#newEntry();
    if (!entry?.needsOutcome(move)) return void this.#tell(move);
    /** @param {Entry | null} shown */
    const show = (shown) => {
      this.#entry = shown;
      this.#showPanel();
      this.#draw();
    };
    entry.askForOutcome(move, () => show(null));
    show(entry);
  }

  /** @param {string} move */
  async #tell(move) {
    try {
      const analysis = await this.#ask({ move });
      if (analysis) this.#show(analysis, analysis.events.at(-1));
    } catch (error) {
      if (this.#isClosed) return;
      const { to_move, seat } = this.#analysis.position;
      if (!this.#entry) {
        this.#jumpTo(this.#analysis);
        return toast(explain(error));
      }
      if (to_move !== seat) this.#entry.askForMove();
      this.#entry.refuse(explain(error));
    }
  }

  /** @param {Record<string, unknown>} change @returns {Promise<Analysis | null>} Null during another request. */
  async #ask(change) {
    if (this.#isSending) return null;
    this.#isSending = true;
    this.element.classList.add("sending");
    try {
      const body = { code: this.#analysis.code, ...change };
      const analysis = await request("POST", "analysis", { body });
      return this.#isClosed ? null : analysis;
    } finally {
      this.#isSending = false;
      this.element.classList.remove("sending");
    }
  }

  /** @param {Analysis | null} analysis */
  #jumpTo(analysis) {
    if (!analysis) return;
    const label = document.activeElement?.closest(".stage :is(.bar, .stepper) *")?.ariaLabel;
    this.#stage.close();
    this.#stage = this.#newStage();
    this.#show(analysis);
    const controls = [...this.element.querySelectorAll("button")];
    const same = label && controls.find((each) => each.ariaLabel === label);
    if (same) same.focus();
    else if (!this.element.contains(document.activeElement)) this.#stage.title.focus();
  }

  /** @param {number} step */
  async #lookAt(step) {
    const analysis = await this.#ask({ step });
    // Back then leads to the end of the story, and not out of it.
    if (analysis && this.#analysis.next) history.pushState(null, "", location.href);
    this.#jumpTo(analysis);
  }

  async #undo() {
    const { undo, next } = this.#analysis;
    if (!next) return toast(t("analysis-undo-at-end"));
    if (undo === null) return toast(t("analysis-nothing-to-undo"));
    this.#jumpTo(await this.#ask({ step: undo, forget: true }));
  }

  async #changeFromHere() {
    const { step, events } = this.#analysis;
    const detail = t("analysis-change-detail", { count: events.length - step });
    if (await confirmed(t("analysis-change-question"), detail, t("analysis-change"))) {
      this.#jumpTo(await this.#ask({ step, forget: true }));
    }
  }

  #openMoves() {
    const { events, decisions, step: shown } = this.#analysis;
    const lines = events.map(({ seat }, step) => {
      const told = unbroken(this.#game.narrate(events, step, this.#roster));
      const ask = decisions.includes(step) && h("small", {}, t("analysis-title"));
      const look = button([faceOf(this.#roster, seat), h("span", {}, told, " ", ask)], () => {
        sheet.close();
        return this.#lookAt(step);
      });
      if (step === shown) look.setAttribute("aria-current", "step");
      return h("li", {}, look);
    });
    const list = h("ol", { class: "log told", reversed: true }, lines.reverse());
    const help = h("p", { class: "help" }, t(events.length ? "analysis-moves-help" : "log-empty"));
    const sheet = openSheet(t("analysis-moves"), help, list);
  }
}
