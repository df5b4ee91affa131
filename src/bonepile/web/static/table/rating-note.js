/** What a match did to the player's rating, or why it does not count, and the level to try next. */

/** @import {Session} from "../connection/session.js" */
import { withRetries } from "../lib/api.js";
import { button } from "../lib/controls.js";
import { div, fill, h, unseen } from "../lib/dom.js";
import { announce, toast } from "../lib/notices.js";
import { signedWhole, t } from "../lib/words.js";
import { levelName, levelNumber, levelTitle } from "../parts/levels.js";
import { ratingText } from "../parts/me.js";
import { faultNotes } from "./bot-faults.js";

const TRIES = 5;

/**
 * @typedef {{level: string, rating: number, change: number, provisional: boolean}} Result
 * @typedef {{outcome: string | null, result: Result | null, suggested: string | null}} SeatResult
 */

/** Whether the rating of somebody here is at stake. @param {Pick<Session, "state" | "seats">} session */
export const isRated = ({ state, seats }) => seats.length === 1 && !!state.seats[seats[0]].rated;

/** @param {Session} session @returns {Promise<SeatResult>} */
const resultOf = (session) => withRetries(() => session.ask("GET", "/rating"), TRIES);

/** @param {string | null} outcome */
const why = (outcome) => (outcome && outcome !== "played" ? t(`rated-${outcome}`) : "");

/** Tells the player when a hint, or the others' leaving, decides the rating while play goes on. */
export class RatingWatch {
  #isRated = false;
  /** What is told after the next move, since it would cover the hint until then. */
  #waiting = { text: "", version: 0 };
  #session;

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
  }

  update() {
    const { state, seats } = this.#session;
    const wasRated = this.#isRated;
    this.#isRated = isRated(this.#session);
    if (state.status !== "playing" || seats.some((seat) => state.seats[seat].left)) return;
    if (wasRated && !this.#isRated) this.#ask(state.version);
    if (!this.#waiting.text || state.version <= this.#waiting.version) return;
    toast(this.#waiting.text);
    this.#waiting.text = "";
  }

  /** @param {number} version */
  async #ask(version) {
    const { outcome } = await resultOf(this.#session).catch(() => ({ outcome: null }));
    this.#waiting = { text: why(outcome), version: outcome === "hints" ? version : -1 };
    this.update();
  }
}

/** It fills itself. Its button sends a `play-level` event up the page. @param {Session} session */
export function ratingNote(session) {
  const note = div("rating-note");
  if (!session.seats.length) return note;
  resultOf(session).then(
    ({ outcome, result, suggested }) => {
      const isAlone = session.state.seats.filter(({ level }) => !level).length === 1;
      const isTold = outcome === "resigned" || (outcome === "walkover" && session.state.conceded);
      // At a tournament's table it may also be that a stand-in began the match.
      const isUnowned = outcome === "no_player" && session.state.hosting;
      const reason = isUnowned ? t("rated-not-now") : !isTold && why(outcome);
      const notes = [reason, ...faultNotes(session.state)].map(help);
      const lines = [result && ratingLine(session.state.game, result), ...notes];
      const next =
        result && suggested && isAlone && !session.state.hosting
          ? suggestion(result.level, suggested)
          : [];
      fill(note, lines, next);
      const said = [...note.querySelectorAll(".unseen, p")].map((line) => line.textContent);
      if (said.length && note.isConnected) announce(said.join(" "));
    },
    () => {}, // the result stands without it, and the progress page has the rating
  );
  return note;
}

/** @param {string | false} text */
const help = (text) => !!text && h("p", { class: "help" }, text);

/** @param {string} game @param {Result} result */
function ratingLine(game, result) {
  const { change, rating, provisional } = result;
  return h(
    "a",
    { class: "rating-line", href: `#/progress/${game}` },
    h("span", { "aria-hidden": "true" }, t(provisional ? "rating-provisional" : "rating-yours")),
    h("b", { "aria-hidden": "true" }, ratingText(result)),
    h(
      "span",
      { class: "change", "data-sign": Math.sign(change), "aria-hidden": "true" },
      change ? signedWhole(change) : t("rating-same"),
    ),
    unseen(t("rating-spoken", { rating: `${rating}`, change: signedWhole(change), provisional })),
  );
}

/** @param {string} faced @param {string} level */
function suggestion(faced, level) {
  const isUp = levelNumber(level) > levelNumber(faced);
  const play = button(t("play-level", { level: levelTitle(level) }), () => {
    play.dispatchEvent(new CustomEvent("play-level", { detail: level, bubbles: true }));
  });
  const text = t(isUp ? "suggest-up" : "suggest-down", { level: levelName(faced) });
  return [div("suggestion", h("p", {}, text), play)];
}
