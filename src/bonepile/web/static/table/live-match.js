/** A match in play: what each frame puts on the stage, and whose tiles may be seen. */

/** @import {Action, FinishedHand, Frame, GameEvent, GameModule, State} from "../types.js" */
/** @import {Session} from "../connection/session.js" */
import { Hints } from "../coach/hints.js";
import { explain } from "../lib/api.js";
import { button } from "../lib/controls.js";
import { sleep } from "../lib/dom.js";
import { iconButton } from "../lib/icons.js";
import { announce, attempt, toast } from "../lib/notices.js";
import { SPEEDS, settings } from "../lib/settings.js";
import { playSound } from "../lib/sound.js";
import { recall, remember } from "../lib/storage.js";
import { t } from "../lib/words.js";
import { levelName, rosterOf } from "../parts/roster.js";
import { spoken } from "../pieces/tile.js";
import { MatchEnd } from "./match-end.js";
import { openMenu, openReactions } from "./menu.js";
import { eventsOf, Pacer } from "./pacer.js";
import { handTitle, inPlay, lookingBack } from "./position.js";
import { handResult } from "./result.js";
import { SharedDevice } from "./shared-device.js";
import { openLog, openScoreSheet } from "./sheets.js";
import { SlowBot } from "./slow-bot.js";
import { Stage } from "./stage.js";
import { TurnSignals } from "./turn-signals.js";

const STAND_IN = "club";
const TIME_BEFORE_TRYING_AGAIN = 4000;
const TIME_TO_SEE_THE_LAST_TILE = 900;
const TIME_TO_WATCH_A_RESULT = 8000;

export class LiveMatch {
  /** The frame on the stage, which may be behind the session's. @type {Frame} */
  #frame;
  /** The finished hand that is on show. @type {FinishedHand | null} */
  #result = null;
  #versionSent = -1;
  /** Lets go of the result that is on show. */
  #moveOn = () => {};
  #automaticTimer = 0;
  #slowBot = new SlowBot(() => this.#noticeSlowBot());
  /** @type {MatchEnd | undefined} */
  #matchEnd;
  #session;
  #game;
  #roster;
  #device;
  #stage;
  #pacer;
  #signals;
  #hints;

  /** @param {Session} session @param {GameModule} game */
  constructor(session, game) {
    this.#session = session;
    this.#game = game;
    this.#frame = session.frame;
    this.#roster = rosterOf(session.state.seats, session.seats);
    this.#device = new SharedDevice(this.#roster);
    this.#stage = new Stage(
      session.state.game,
      game,
      (move) => this.#play(this.#viewer, move),
      () => this.#draw(),
    );
    this.element = this.#stage.element;
    this.#signals = new TurnSignals(this.#stage.clock);
    this.#hints = new Hints(
      session,
      game,
      () => this.#position,
      () => this.#draw(),
    );
    this.#pacer = new Pacer(game.pause, (frame, before) => this.#show(frame, before));
    this.#furnishBar();
  }

  /** @param {Frame} frame */
  update(frame) {
    this.#roster.names = rosterOf(frame[0].seats, this.#session.seats).names; // they can be corrected
    this.#signals.update(frame);
    if (frame[0].status === "abandoned") this.#moveOn();
    this.#pacer.add(frame);
  }

  /** @param {number} seat @param {string} reaction */
  react(seat, reaction) {
    this.#stage.say(seat, t(`reaction-${reaction}`));
    announce(`${this.#roster.names[seat]}: ${t(`reaction-${reaction}`)}`);
  }

  /** The connection was lost, or is back. */
  linkChanged() {
    if (this.#slowBot.text) this.#draw();
  }

  close() {
    clearTimeout(this.#automaticTimer);
    this.#slowBot.waitFor(null);
    this.#pacer.stop();
    this.#stage.close();
    this.#signals.close();
    this.#hints.close();
  }

  /** The state of the seat at the bottom of the screen. */
  get #viewer() {
    return this.#device.viewer(this.#frame);
  }

  get #position() {
    const position = inPlay(this.#viewer, this.#roster, this.#device.showsHand);
    if (this.#isOutOfTime) position.legal = [];
    return { ...position, suggested: this.#hints.moveFor(this.#viewer) };
  }

  /** Then the computer is about to move, and it is too late to offer a choice. */
  get #isOutOfTime() {
    return this.#viewer.seconds_left === 0 && this.#viewer.legal.length > 0;
  }

  #furnishBar() {
    const [session, game, roster] = [this.#session, this.#game, this.#roster];
    const scoreSheet = attempt(() => {
      const { scores, hand_number, status } = this.#frame[0];
      const finished = this.#result?.number ?? hand_number - Number(status === "playing");
      return openScoreSheet(session, game, roster, {
        scores: this.#result?.scores ?? scores,
        finished,
      });
    });
    const log = () => openLog((this.#result ?? this.#viewer).events, game, roster);
    const mayReact = session.state.online && session.seats.length > 0;
    const coach = this.#hints.buttons();
    this.#stage.setBar(
      iconButton("back", t("home"), "#/"),
      ...coach,
      mayReact && iconButton("react", t("react"), () => openReactions(session)),
      !(mayReact && coach.length) && iconButton("score", t("score-sheet"), scoreSheet),
      iconButton("menu", t("menu"), () => openMenu(session, roster, { scoreSheet, log })),
    );
  }

  /** @param {Frame} frame @param {Frame | null} before */
  async #show(frame, before) {
    const [state] = frame;
    const moves = before ? state.version - before[0].version : 0;
    const event = moves === 1 ? eventsOf(state).at(-1) : undefined;
    const botBefore = this.#botToMove;
    this.#frame = frame;
    if (moves) this.#slowBot.waitFor(null);
    if (moves) this.#tell(eventsOf(this.#viewer), moves);
    const unseen = await this.#unseenResult(state, before?.[0]);
    if (unseen) await this.#holdResult(unseen, event);
    if (state.status !== "playing") return this.#finish(state);
    if (!before || unseen) this.#recallLastMove();
    if (!before || moves || this.#botToMove !== botBefore) this.#slowBot.waitFor(this.#botToMove);
    this.#draw(unseen ? undefined : event);
    const isTurn = this.#viewer.legal.length && !(event?.seat === this.#viewer.seat);
    if ((moves || !before) && isTurn) announce(spoken(this.#stage.prompt));
  }

  /** @param {GameEvent[]} events @param {number} count How many of the last are news. */
  #tell(events, count) {
    for (let index = Math.max(0, events.length - count); index < events.length; index += 1) {
      this.#stage.news.textContent = this.#game.narrate(events, index, this.#roster);
      announce(spoken(this.#stage.news.textContent));
    }
    const last = events.at(-1);
    if (last) playSound(this.#game.soundOf(last));
  }

  /** For a player who has just come to the table, or back from a result. */
  #recallLastMove() {
    const { events } = this.#viewer;
    const told = events.length ? this.#game.narrate(events, events.length - 1, this.#roster) : "";
    this.#stage.news.textContent = told;
  }

  /** The name of the computer whose turn it is, if it is one's. */
  get #botToMove() {
    const { to_move, seats } = this.#frame[0];
    if (to_move === null) return null;
    const { level, stand_in } = seats[to_move];
    return level ? this.#roster.names[to_move] : stand_in && levelName(stand_in);
  }

  get #aboutSlowBot() {
    const hasMoved = this.#session.state.version > this.#frame[0].version;
    const { text } = this.#slowBot;
    return text && !hasMoved && this.#session.isConnected ? { text } : undefined;
  }

  #noticeSlowBot() {
    if (this.#aboutSlowBot) announce(this.#aboutSlowBot.text);
    this.#draw();
  }

  /** @param {GameEvent} [event] */
  #draw(event) {
    if (this.#result || this.#matchEnd) return;
    const { to_move, hand_number, version } = this.#frame[0];
    const mover = this.#frame.find(({ seat }) => seat !== null && seat === to_move);
    const alone = !this.#session.state.online && !this.#roster.shared;
    const automatic = mover && this.#stage.table.automatic(mover, alone);
    if (to_move !== this.#viewer.seat && !this.#stage.table.hasMoreToChoose(this.#viewer)) {
      this.#device.close();
    }
    const begin = () => {
      this.#draw();
      announce(spoken(this.#stage.prompt));
    };
    const handOver = mover && !automatic && !this.#device.showsHand;

    this.#stage.title.textContent = handTitle(this.#frame[0], hand_number);
    if (handOver) this.#stage.setPanel("hand-over", this.#device.handOverTo(mover, begin));
    else this.#stage.setPanel("");
    const presence = this.#session.state.online ? this.#session.state.seats : undefined;
    const advice = this.#hints.adviceFor(this.#viewer) ?? this.#aboutSlowBot;
    const preface = this.#session.seats.length ? "" : t("watching");
    this.#stage.show(this.#position, { presence, advice, preface, ...this.#aboutAbsence() }, event);

    this.element.classList.toggle("sending", !!automatic || this.#versionSent === version);
    clearTimeout(this.#automaticTimer);
    if (!automatic) return;
    const wait = automatic.wait * SPEEDS[settings.speed];
    this.#automaticTimer = setTimeout(() => this.#play(mover, automatic.move), wait);
  }

  /** @returns {{prompt?: string, actions?: Action[]}} */
  #aboutAbsence() {
    const { to_move } = this.#frame[0];
    const { seats, online, status } = this.#session.state;
    const left = this.#session.seats.find((seat) => seats[seat].left);
    if (left !== undefined && status === "playing") return this.#aboutHavingLeft(left);
    if (this.#isOutOfTime) return { prompt: t("time-ran-out"), actions: [] };
    if (!online || to_move === null || this.#session.seats.includes(to_move)) return {};
    const { kind, connected, stand_in } = seats[to_move];
    if (kind === "bot" || connected || stand_in || !this.#session.seats.length) return {};
    const run = attempt(() =>
      this.#session.ask("PUT", `/seats/${to_move}/stand-in`, { body: { level: STAND_IN } }),
    );
    return {
      prompt: t("is-away", { name: this.#roster.names[to_move] }),
      actions: [{ key: "stand-in", label: t("seat-stand-in"), run }],
    };
  }

  /** @param {number} seat */
  #aboutHavingLeft(seat) {
    const token = this.#session.tokenOf(seat);
    const run = attempt(() => this.#session.ask("DELETE", `/seats/${seat}/stand-in`, { token }));
    return {
      prompt: t("you-left"),
      actions: [{ key: "come-back", label: t("come-back"), run, primary: true }],
    };
  }

  /** Whether nobody at this device is playing. */
  get #onlyWatches() {
    return this.#session.seats.every((seat) => this.#session.state.seats[seat].left);
  }

  /** @param {State} state @param {string} move */
  async #play(state, move) {
    if (state.version === this.#versionSent) return;
    this.#versionSent = state.version;
    this.element.classList.add("sending");
    try {
      await this.#session.move(state, move);
    } catch (error) {
      this.#versionSent = -1;
      this.element.classList.remove("sending");
      toast(explain(error));
      // A move that was chosen in advance has no button left to try it again with.
      this.#automaticTimer = setTimeout(() => this.#draw(), TIME_BEFORE_TRYING_AGAIN);
    }
  }

  /**
   * The last finished hand, unless the player has already moved on from it.
   * @param {State} state @param {State} [before] @returns {Promise<FinishedHand | null>}
   */
  async #unseenResult(state, before) {
    const number = state.hand_number - Number(!state.over);
    const hasPlayedOn =
      !state.over && state.events.some(({ seat }) => this.#session.seats.includes(seat));
    const seen = recall(`seen.${state.id}`, 0);
    const justEnded =
      before && (before.hand_number < state.hand_number || before.over !== state.over);
    const missed = !before && this.#session.seats.length > 0 && number > seen && !hasPlayedOn;
    if (!justEnded && !missed) return null;
    return state.ended ?? this.#session.ask("GET", `/hands/${number}`).catch(() => null);
  }

  /** @param {FinishedHand} hand @param {GameEvent} [event] */
  async #holdResult(hand, event) {
    const state = this.#frame[0];
    this.#result = hand;
    this.element.classList.remove("sending");
    this.#lookBackAt(hand, event);
    if (event) await sleep(TIME_TO_SEE_THE_LAST_TILE * SPEEDS[settings.speed]);
    const content = handResult(hand, this.#game, this.#roster);
    const gains = hand.points.flatMap((count, seat) =>
      count ? [`${this.#roster.names[seat]} +${count}.`] : [],
    );
    announce([content[0]?.textContent, ...gains].join(" "));
    await new Promise((done) => {
      this.#moveOn = () => done(null);
      if (this.#onlyWatches) setTimeout(this.#moveOn, TIME_TO_WATCH_A_RESULT);
      const label = t(state.over ? "see-result" : "next-hand");
      this.#stage.setPanel("result", content, button(label, this.#moveOn, { primary: true }));
    });
    remember(`seen.${state.id}`, hand.number);
    this.#result = null;
    this.#device.close();
  }

  /** @param {FinishedHand} hand @param {GameEvent} [event] */
  #lookBackAt(hand, event) {
    const { options, seat } = this.#viewer;
    this.#stage.title.textContent = handTitle(this.#viewer, hand.number);
    this.#stage.show(
      lookingBack(hand, { options, roster: this.#roster, near: seat ?? 0 }),
      {},
      event,
    );
  }

  /** @param {State} state */
  #finish(state) {
    if (this.#matchEnd) return this.#matchEnd.update();
    if (state.over && state.ended) this.#lookBackAt(state.ended);
    else this.#draw();
    this.#matchEnd = new MatchEnd(this.#session, this.#roster);
    this.#stage.setPanel("standings", this.#matchEnd.content);
    announce(this.#matchEnd.content[0].textContent ?? "");
    playSound("chime");
  }
}
