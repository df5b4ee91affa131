/** A match in play, in time: when each frame is drawn, and how long a result or a wait lasts. */

/** @import {FinishedHand, Frame, GameEvent, GameModule, State} from "../types.js" */
/** @import {Session} from "../connection/session.js" */
import { sleep } from "../lib/dom.js";
import { announce } from "../lib/notices.js";
import { paced } from "../lib/settings.js";
import { recall, remember } from "../lib/storage.js";
import { t } from "../lib/words.js";
import { levelName, rosterOf } from "../parts/roster.js";
import { FaultWatch } from "./bot-faults.js";
import { LiveView } from "./live-view.js";
import { MoveSender } from "./move-sender.js";
import { eventsOf, Pacer } from "./pacer.js";
import { RatingWatch } from "./rating-note.js";
import { isPlayedOut } from "./result.js";
import { isClass } from "./round.js";
import { sheetBetweenHands } from "./score-sheet.js";
import { Slams } from "./slams.js";
import { SlowBot } from "./slow-bot.js";
import { TurnSignals } from "./turn-signals.js";

const TIME_TO_SEE_THE_LAST_TILE = 900;
const TIME_TO_READ_A_CALL = 1900;
/** Whatever the speed: another player meant it to be seen. */
const TIME_TO_SEE_A_SLAM = 1200;
const TIME_TO_WATCH_A_RESULT = 8000;

/** @param {State} state */
const wasCutShort = (state) => state.status !== "playing" && !isPlayedOut(state);

/** Whether the bell came before anybody moved in a hand, which is then not played. @param {State} dealt @param {State} later */
const isTakenBack = (dealt, later) => later.hand_number < dealt.hand_number;

export class LiveMatch {
  /** Lets go of the result that is on show. */
  #moveOn = () => {};
  /** Takes away the offer of a next hand from what is on show. */
  #dropNextHand = () => {};
  #slowBot = new SlowBot(() => this.#noticeSlowBot());
  #slams = new Slams();
  #faults = new FaultWatch();
  #session;
  #game;
  /** @type {LiveView} */
  #view;
  #sender;
  #pacer;
  #signals;
  #rating;

  /** @param {Session} session @param {GameModule} game @param {import("./round.js").Round} [round] */
  constructor(session, game, round) {
    const redraw = () => this.#draw();
    const sending = (/** @type {boolean} */ is) => this.element.classList.toggle("sending", is);
    this.#session = session;
    this.#game = game;
    this.#sender = new MoveSender(session, { sending, redraw });
    this.#view = new LiveView(session, game, (move) => this.#play(move), redraw, round);
    this.element = this.#view.stage.element;
    this.#signals = new TurnSignals(this.#view.stage.clock);
    this.#rating = new RatingWatch(session);
    this.#pacer = new Pacer(game.pause, (frame, before) => this.#show(frame, before));
  }

  /** @param {Frame} frame */
  update(frame) {
    const { names, faces } = rosterOf(frame[0], this.#session.seats);
    Object.assign(this.#view.roster, { names, faces }); // they can be changed in play
    this.#rating.update();
    this.#faults.update(frame[0]);
    this.#signals.update(frame);
    this.#view.updateBar();
    if (wasCutShort(frame[0])) this.#moveOn();
    else if (isTakenBack(this.#view.frame[0], frame[0])) this.#dropNextHand();
    this.#pacer.add(frame);
  }

  /** @param {number} seat @param {string} reaction */
  react(seat, reaction) {
    if (reaction !== "slam") return this.#view.stage.say(seat, t(`reaction-${reaction}`));
    this.#slams.hear(seat, this.#session.state);
    if (this.#view.showsResult) this.#showSlam();
  }

  /** The connection was lost, or is back. */
  linkChanged() {
    if (this.#slowBot.text) this.#draw();
  }

  close() {
    this.#sender.cancel();
    this.#slowBot.waitFor(null);
    this.#pacer.stop();
    this.#signals.close();
    this.#view.close();
  }

  /** @param {string} move */
  #play(move) {
    const { viewer, isSlamming } = this.#view;
    if (isSlamming && viewer.seat !== null) {
      this.#slams.hear(viewer.seat, viewer);
      this.#session.react("slam", viewer.seat);
    }
    this.#sender.send(viewer, move);
  }

  /** @returns {boolean} Whether there was one. */
  #showSlam() {
    const seat = this.#slams.take(this.#view.frame[0]);
    if (seat !== null) this.#view.stage.slam(seat);
    return seat !== null;
  }

  /** @param {Frame} frame @param {Frame | null} before */
  async #show(frame, before) {
    const [[state], view] = [frame, this.#view];
    const moves = before ? state.version - before[0].version : 0;
    const event = moves === 1 ? eventsOf(state).at(-1) : undefined;
    const botBefore = this.#botToMove;
    view.frame = frame;
    if (moves) this.#slowBot.waitFor(null);
    if (moves) view.tell(eventsOf(view.viewer), moves);
    const unseen = await this.#unseenResult(state, before?.[0]);
    if (unseen) await this.#holdResult(unseen, event);
    if (isTakenBack(state, this.#session.state)) return; // the match's end comes next
    if (state.status !== "playing") return view.showMatchEnd(state);
    if (!before || unseen) view.tell(view.viewer.events, 0);
    if (!before || moves || this.#botToMove !== botBefore) this.#waitForBot();
    this.#draw(unseen ? undefined : event);
    const isTurn = view.viewer.legal.length && event?.seat !== view.viewer.seat;
    if ((moves || !before) && isTurn) view.announcePrompt();
  }

  /** @param {GameEvent} [event] */
  #draw(event) {
    const { showsResult, mover, roster, stage, frame } = this.#view;
    if (showsResult) return;
    const alone = !this.#session.state.online && !roster.shared;
    const automatic = mover && stage.board.automatic?.(mover, alone);
    this.#view.showPlay(!!automatic, this.#aboutSlowBot, event);
    this.#sender.follow(mover ?? frame[0], automatic);
  }

  /** The name of the computer whose turn it is, if it is one's. */
  get #botToMove() {
    const { to_move, seats } = this.#view.frame[0];
    if (to_move === null) return null;
    const { level, stand_in } = seats[to_move];
    return stand_in ? levelName(stand_in) : level && this.#view.roster.names[to_move];
  }

  #waitForBot() {
    const { to_move, seats } = this.#view.frame[0];
    const isCustom = to_move !== null && seats[to_move].custom && !seats[to_move].stand_in;
    this.#slowBot.waitFor(this.#botToMove, isCustom);
  }

  get #aboutSlowBot() {
    const hasMoved = this.#session.state.version > this.#view.frame[0].version;
    const { text } = this.#slowBot;
    return text && !hasMoved && this.#session.isConnected ? { text } : undefined;
  }

  #noticeSlowBot() {
    if (this.#aboutSlowBot) announce(this.#aboutSlowBot.text);
    this.#draw();
  }

  /**
   * The last finished hand, unless the player has already moved on from it.
   * @param {State} state @param {State} [before] @returns {Promise<FinishedHand | null>}
   */
  async #unseenResult(state, before) {
    const number = state.hand_number - Number(!isPlayedOut(state));
    const hasPlayedOn =
      !isPlayedOut(state) && state.events.some(({ seat }) => this.#session.seats.includes(seat));
    const seen = recall(`seen.${state.id}`, 0);
    if (before && isTakenBack(before, state)) return null;
    const justEnded =
      before &&
      (before.hand_number < state.hand_number || isPlayedOut(before) !== isPlayedOut(state));
    const missed = !before && this.#session.seats.length > 0 && number > seen && !hasPlayedOn;
    if (!justEnded && !missed) return null;
    return state.ended ?? this.#session.hand(number).catch(() => null);
  }

  /** A computer slams a last tile that earns a cheer. @param {FinishedHand} hand @param {GameEvent} event */
  async #dwellOnLastMove({ held }, { seat }) {
    const { stage, roster } = this.#view;
    const isCheered = stage.called.some(({ kind }) => kind === "cheer");
    if (isCheered && roster.levels[seat] && !held[seat].length) stage.slam(seat);
    const least = this.#showSlam() ? TIME_TO_SEE_A_SLAM : 0;
    const usual = stage.called.length ? TIME_TO_READ_A_CALL : TIME_TO_SEE_THE_LAST_TILE;
    await sleep(Math.max(least, paced(usual)));
  }

  /** @param {FinishedHand} hand @param {GameEvent} [event] */
  async #holdResult(hand, event) {
    const [session, view] = [this.#session, this.#view];
    const { over } = view.viewer;
    this.element.classList.remove("sending");
    view.showLastMove(hand, event);
    const comingSheet = over ? null : sheetBetweenHands(session, this.#game, view.roster, hand);
    if (event) await this.#dwellOnLastMove(hand, event);
    const isLast = () =>
      over || isTakenBack(view.viewer, session.state) || wasCutShort(session.state);
    const next = () => t(isLast() ? "see-result" : comingSheet ? "see-score-sheet" : "next-hand");
    await this.#untilMovedOn((moveOn) => {
      this.#dropNextHand = () => {
        this.#dropNextHand = () => {};
        view.showHandResult(hand, next(), moveOn);
      };
      view.showHandResult(hand, next(), moveOn);
    });
    this.#dropNextHand = () => {};
    const sheet = await comingSheet;
    if (sheet && !isLast())
      await this.#untilMovedOn((moveOn) => {
        this.#dropNextHand = moveOn;
        view.showScoreSheet(sheet, moveOn);
      });
    remember(`seen.${session.id}`, hand.number);
    view.leaveHandResult();
  }

  /** @param {(moveOn: () => void) => void} show */
  #untilMovedOn(show) {
    const { state, seats } = this.#session;
    const onlyWatches = seats.every((seat) => state.seats[seat].left);
    return new Promise((done) => {
      this.#moveOn = () => done(null);
      if (onlyWatches || isClass(state)) setTimeout(this.#moveOn, TIME_TO_WATCH_A_RESULT);
      show(this.#moveOn);
    });
  }
}
