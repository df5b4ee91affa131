/** What the coach adds to stepping through a match: a chart, a summary and a word on each move. */

/** @import {Cast, GameModule, Position} from "../types.js" */
/** @import {Moment} from "../screens/study.js" */
/** @import {Session} from "../table/session.js" */
/** @import {Decision, Review} from "./review.js" */
import { explain } from "../lib/api.js";
import { button } from "../lib/controls.js";
import { fill, h, refill, unbroken } from "../lib/dom.js";
import { iconButton } from "../lib/icons.js";
import { toast } from "../lib/notices.js";
import { Patience } from "../lib/patience.js";
import { openSheet } from "../lib/sheet.js";
import { remember } from "../lib/storage.js";
import { about, decimal, signed, t } from "../lib/words.js";
import { dataTable } from "../screens/data-table.js";
import { castOf, sidesOf } from "../table/cast.js";
import { Chart } from "./chart.js";
import { awaitReview, ERRORS, isError, reasonText } from "./review.js";

const WORST_SHOWN = 3;

export class ReviewLayer {
  /** @type {Review | null} */
  #review = null;
  /** @type {Moment} */
  #moment = { hand: 1, step: 0 };
  #story = h("div", { class: "story", role: "status" });
  #patience = new Patience(() => this.#tellStory());
  #progress = h("progress", { "aria-label": t("review.working") });
  #figures = h("div", { class: "stack" });
  #closed = new AbortController();
  /** @type {HTMLDialogElement | undefined} */
  #sheet;
  #plot;
  #session;
  #game;
  #cast;
  #hands;
  #screen;

  /**
   * @param {Session} session @param {GameModule} game @param {Cast} cast @param {{points: number[]}[]} hands
   * @param {{visit: (moment: Moment) => unknown, redraw: () => void, near: () => number}} screen
   */
  constructor(session, game, cast, hands, screen) {
    this.#session = session;
    this.#game = game;
    this.#cast = cast;
    this.#hands = hands;
    this.#screen = screen;
    this.#plot = new Chart(screen.visit);
    this.chart = this.#plot.element;
    this.summaryButton = iconButton("chart", t("review.summary"), () => this.#openSummary());
    this.#patience.start();
    this.#tellStory();
    this.#openSummary();
    /** @param {Review} review */
    const take = (review) => {
      this.#review = review;
      this.refresh();
      screen.redraw();
    };
    awaitReview(session, take, this.#closed.signal).catch((error) => {
      this.#patience.stop();
      this.#story.textContent = explain(error);
      this.#progress.hidden = true;
    });
  }

  close() {
    this.#closed.abort();
    this.#patience.stop();
    this.#sheet?.close();
  }

  /** @param {Moment} moment */
  decisionAt({ hand, step }) {
    return this.#review?.decisions.find((each) => each.hand === hand && each.step === step);
  }

  /** @param {Moment} moment */
  mark(moment) {
    this.#moment = moment;
    this.#plot.mark(moment);
  }

  /** @param {Moment} moment @param {Position} position */
  comment(moment, { table }) {
    const decision = this.decisionAt(moment);
    if (!decision) return this.#luckAt(moment);
    const { seat, played, best, loss, verdict, reason } = decision;
    const name = (/** @type {string} */ move) => this.#game.nameMove(move, table);
    const better =
      isError(decision) && ` ${t("review.better", { move: name(best), loss: decimal(loss) })}`;
    const explained = (better || played === best) && ` ${reasonText(reason, this.#castFor(seat))}`;
    return [
      badge(verdict),
      " ",
      about(this.#cast, seat, "review.chose", { move: name(played) }),
      ...unbroken(`${better || ""}${explained || ""}`),
    ];
  }

  /** A reason speaks to the player who chose, so nobody else in it can be called "You". */
  #castFor(/** @type {number} */ seat) {
    return { ...castOf(this.#session.state.seats, [seat]), you: seat };
  }

  /** @param {1 | -1} way */
  stepButton(way) {
    return iconButton(
      way > 0 ? "last" : "first",
      t(way > 0 ? "review.nextError" : "review.lastError"),
      () => {
        const ahead = this.#errors().filter(
          ({ hand, step }) => way * (hand - this.#moment.hand || step - this.#moment.step) > 0,
        );
        const found = ahead.at(way > 0 ? 0 : -1);
        if (found) this.#screen.visit({ hand: found.hand, step: found.step });
        else toast(t("review.noMore"));
      },
    );
  }

  refresh() {
    if (!this.#review) return;
    const { status, done, total, seats } = this.#review;
    const near = this.#screen.near();
    const side = sidesOf(this.#session.state.options).find((each) => each.includes(near)) ?? [];
    remember(`reviewed.${this.#session.id}`, near);
    this.#plot.show(this.#review, this.#hands, [near, ...side.filter((seat) => seat !== near)]);
    if (done) Object.assign(this.#progress, { max: total, value: done });
    this.#progress.hidden = status === "done";
    this.#tellStory();
    this.#figures.hidden = !done && status !== "done";
    const rows = seats.map(({ loss, lost, luck }, seat) => [
      this.#cast.names[seat],
      decimal(loss, { minimumFractionDigits: 2, maximumFractionDigits: 2 }),
      signed(-lost),
      signed(luck),
    ]);
    const heads = ["player", "rate", "lost", "luck"].map((key) => t(`review.${key}`));
    fill(
      this.#figures,
      dataTable(heads, rows),
      this.#worst(),
      h("p", { class: "help" }, t("review.method")),
      this.#nextSteps(),
    );
  }

  /** Its first sentence says what decided the match, and is set as a heading. */
  #tellStory() {
    const story = this.#review?.seats[this.#screen.near()].story;
    const isSlow = this.#patience.hasRunOut && !this.#review?.done;
    const [headline, ...details] = story
      ? reasonText(story, this.#cast).split(". ")
      : [t("review.working"), isSlow ? t("coach.slow") : ""];
    refill(this.#story, [headline, details], () => [
      h("h3", {}, headline),
      h("p", {}, details.join(". ")),
    ]);
  }

  #errors() {
    return (
      this.#review?.decisions.filter(
        (each) => each.seat === this.#screen.near() && isError(each),
      ) ?? []
    );
  }

  #worst() {
    const errors = this.#errors();
    const counts = ERRORS.map((verdict) =>
      t(`review.count.${verdict}`, {
        count: errors.filter((each) => each.verdict === verdict).length,
      }).replace(" ", "\u00a0"),
    );
    const worst = errors.sort((a, b) => b.loss - a.loss).slice(0, WORST_SHOWN);
    return [
      this.#review?.status === "done" &&
        h(
          "p",
          { class: "tally" },
          `${this.#cast.names[this.#screen.near()]}: ${counts.join(", ")}`,
        ),
      h(
        "div",
        { class: "menu" },
        worst.map((decision) => this.#errorLink(decision)),
      ),
    ];
  }

  #nextSteps() {
    const mayRetry = this.#review?.status === "done" && this.#errors().length > 0;
    return h(
      "div",
      { class: "buttons grid pinned" },
      mayRetry && button(t("retry"), `#/t/${this.#session.id}/retry`, { primary: true }),
      button(t("review.walk"), () => this.#sheet?.close()),
    );
  }

  /** @param {Decision} decision */
  #errorLink({ hand, step, verdict, loss }) {
    const onclick = () => {
      this.#sheet?.close();
      this.#screen.visit({ hand, step });
    };
    return h(
      "button",
      { type: "button", class: "button", onclick },
      badge(verdict),
      " ",
      t("review.cost", { number: hand, loss: decimal(loss) }),
    );
  }

  /** @param {Moment} moment */
  #luckAt({ hand, step }) {
    const near = this.#screen.near();
    const luck = this.#review?.luck.find((each) => each.hand === hand && each.step === step - 1);
    return (
      luck &&
      t(`review.luck.${luck.kind}`, {
        points: signed(luck.points[near]),
        name: this.#cast.names[near],
      })
    );
  }

  #openSummary() {
    this.#sheet = openSheet(t("review"), this.#story, this.#progress, this.#figures);
  }
}

/** @param {string} verdict */
const badge = (verdict) =>
  h("b", { class: "grade", "data-verdict": verdict }, t(`verdict.${verdict}`));
