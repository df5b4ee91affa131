/** Draws a match in play: what a frame puts on the stage, and whose tiles may be seen. */

/** @import {Action, Advice, Board, FinishedHand, Frame, GameEvent, GameModule, Offer, State} from "../types.js" */
/** @import {Session} from "../connection/session.js" */
/** @import {Round} from "./round.js" */
import { Hints } from "../coach/hints.js";
import { button, iconButton } from "../lib/controls.js";
import { icon } from "../lib/icons.js";
import { announce } from "../lib/notices.js";
import { playSound } from "../lib/sound.js";
import { t } from "../lib/words.js";
import { rosterOf } from "../parts/roster.js";
import { spoken, tileName, tilesIn } from "../pieces/tile.js";
import { aboutAbsence } from "./absence.js";
import { ArrangedRack } from "./arranged-rack.js";
import { openLog } from "./log.js";
import { MatchEnd } from "./match-end.js";
import { openMenu, openReactions } from "./menu.js";
import { handTitle, inPlay, lookingBack } from "./position.js";
import { Rack } from "./rack.js";
import { handResult, isPlayedOut, spokenPoints } from "./result.js";
import { allowsReactions, backLabel, isClass, roundAddress, whyItEnded } from "./round.js";
import { openScoreSheet } from "./score-sheet.js";
import { SharedDevice } from "./shared-device.js";
import { Stage } from "./stage.js";

export class LiveView {
  /** Whether the move that is being made was begun with the Slam button. */
  isSlamming = false;
  /** The finished hand that is on show. @type {FinishedHand | null} */
  #result = null;
  /** @type {MatchEnd | undefined} */
  #matchEnd;
  #session;
  #game;
  #device;
  #hints;
  #redraw;
  #round;
  /** Which of its tools the bar was filled with. */
  #barTools = "";

  /** @param {Session} session @param {GameModule} game @param {(move: string) => void} play @param {() => void} redraw @param {Round} [round] */
  constructor(session, game, play, redraw, round) {
    this.#round = round;
    this.#session = session;
    this.#game = game;
    this.#redraw = redraw;
    /** The one on the stage, which may be behind the session's. @type {Frame} */
    this.frame = session.frame;
    this.roster = rosterOf(session.state, session.seats);
    this.#device = new SharedDevice(this.roster);
    this.#hints = new Hints(session, game, () => this.#position, redraw);
    this.stage = new Stage(game, play, redraw, (board) => this.#createRack(board));
    if (isClass(session.state))
      this.stage.onMistake = (move) => session.reportMistake(this.viewer, move);
    this.updateBar();
  }

  close() {
    this.stage.close();
    this.#hints.close();
  }

  /** The state of the seat at the bottom of the screen. */
  get viewer() {
    return this.#device.viewer(this.frame);
  }

  /** The state of the seat to move, if it is at this device. */
  get mover() {
    return this.frame.find(({ seat, to_move }) => seat !== null && seat === to_move);
  }

  get showsResult() {
    return !!(this.#result || this.#matchEnd);
  }

  get #position() {
    const position = inPlay(this.viewer, this.roster, this.#device.showsHand);
    return { ...position, ...this.#hints.suggestionFor(this.viewer) };
  }

  /** @param {Board} board */
  #createRack(board) {
    const { name, arranging } = this.#game;
    if (!arranging || !this.#session.seats.length) return new Rack(board);
    const table = { id: this.#session.id, game: name, redraw: this.#redraw };
    return new ArrangedRack(board, arranging, table, this.#hints.planFinder());
  }

  /** A host can allow or forbid hints and reactions in mid-match. */
  updateBar() {
    const { state } = this.#session;
    const tools = `${state.coach} ${allowsReactions(state)}`;
    if (tools !== this.#barTools) this.#fillBar();
    this.#barTools = tools;
  }

  #fillBar() {
    const [session, game, roster] = [this.#session, this.#game, this.roster];
    const scoreSheet = () => {
      const { hand_number, status } = this.frame[0];
      const { scores, ranking } = this.#result ?? this.frame[0];
      const finished = this.#result?.number ?? hand_number - Number(status === "playing");
      return openScoreSheet(session, game, roster, { scores, ranking, finished });
    };
    const log = () => openLog((this.#result ?? this.viewer).events, game, roster);
    const { online, hosting } = session.state;
    const mayReact = online && session.seats.length > 0 && allowsReactions(session.state);
    const coach = this.#hints.buttons();
    this.stage.setBar(
      hosting
        ? iconButton("back", backLabel(hosting), `#${roundAddress(hosting)}`)
        : iconButton("back", t("home"), "#/"),
      ...coach,
      mayReact && iconButton("react", t("react"), () => openReactions(session)),
      !(mayReact && coach.length) && iconButton("score", t("score-sheet"), scoreSheet),
      iconButton("menu", t("menu"), () => openMenu(session, roster, { scoreSheet, log })),
    );
    if (this.#round) this.stage.addToBar(this.#round.line.element);
  }

  /** Shows the last move. @param {GameEvent[]} events @param {number} count How many are news. */
  tell(events, count) {
    const told = (/** @type {number} */ index) => this.#game.narrate(events, index, this.roster);
    const last = events.length - 1;
    this.stage.news.textContent = events.length ? told(last) : "";
    for (let index = Math.max(0, events.length - count); index <= last; index += 1) {
      announce(spoken(told(index)));
    }
    if (count && events.length) playSound(this.#game.soundOf(events[last], events[last - 1]));
  }

  announcePrompt() {
    announce(spoken(this.stage.prompt));
  }

  /** @param {boolean} needsNoTap @param {Advice} [otherAdvice] @param {GameEvent} [event] */
  showPlay(needsNoTap, otherAdvice, event) {
    const { stage, mover, viewer } = this;
    if (viewer !== mover && !stage.board.hasMoreToChoose?.(viewer)) this.#device.close();
    const begin = () => {
      this.#redraw();
      this.announcePrompt();
    };
    stage.title.textContent = handTitle(viewer, viewer.hand_number);
    if (!mover || needsNoTap || this.#device.showsHand) stage.setPanel("");
    else stage.setPanel("hand-over", this.#device.handOverTo(mover, begin));
    const { state, seats } = this.#session;
    const overrides = {
      presence: state.seats.map((seat) => (state.online || seat.fault ? seat : undefined)),
      advice: this.#hints.adviceFor(this.viewer) ?? otherAdvice,
      moreActions: (/** @type {Offer} */ offer) => this.#slamAction(offer),
      preface: seats.length ? "" : t("watching"),
      ...aboutAbsence(this.#session, this.viewer, this.roster),
    };
    stage.show(this.#position, overrides, event);
  }

  /** For a last tile that can be played. @param {Offer} offer @returns {Action[]} */
  #slamAction({ marks }) {
    const { hand, legal } = this.#position;
    const [tile] = legal.flatMap(tilesIn).map(tileName);
    if (["selected", "away"].includes(marks[tile])) return []; // the board has it already
    this.isSlamming = false;
    const maySlam = this.#game.slams && allowsReactions(this.#session.state);
    if (!maySlam || hand?.length !== 1 || !tile) return [];
    const run = () => {
      this.isSlamming = true;
      this.stage.board.tap(tile);
    };
    return [{ key: "slam", label: t("slam"), shortcut: "s", picture: () => icon("fist"), run }];
  }

  /** @param {FinishedHand} hand @param {GameEvent} [event] */
  showLastMove(hand, event) {
    const position = lookingBack(hand, this.viewer, this.roster, this.viewer.seat ?? 0);
    this.#result = hand;
    this.stage.title.textContent = handTitle(this.viewer, hand.number);
    this.stage.show(position, {}, event);
  }

  /** @param {FinishedHand} hand @param {string} next The button's words. @param {() => void} moveOn */
  showHandResult(hand, next, moveOn) {
    const content = handResult(hand, this.#game, this.roster);
    announce(`${content[0]?.textContent}. ${spokenPoints(hand, this.#game, this.roster)}`.trim());
    this.stage.setPanel("result", content, button(next, moveOn, { primary: true }));
  }

  /** @param {{content: HTMLElement[], summary: string}} sheet @param {() => void} moveOn */
  showScoreSheet({ content, summary }, moveOn) {
    announce(spoken(summary));
    this.stage.setPanel("result", content, button(t("next-hand"), moveOn, { primary: true }));
    for (const part of content) part.scrollTop = part.scrollHeight; // to the latest hand
  }

  leaveHandResult() {
    this.#result = null;
    this.#device.close();
  }

  /** @param {State} state */
  showMatchEnd(state) {
    if (this.#matchEnd) return this.#matchEnd.update();
    if (isPlayedOut(state) && state.ended) this.showLastMove(state.ended);
    else this.#redraw();
    this.#matchEnd = new MatchEnd(this.#session, this.#game, this.roster, this.#round?.wayOn);
    this.stage.setPanel("standings", this.#matchEnd.content);
    announce(`${this.#matchEnd.content[0].textContent} ${whyItEnded(state)}`.trim());
    playSound("chime");
  }
}
