/** What the coach adds to stepping through a match: a chart, a summary and a word on each move. */

/** @import {GameModule, Position, Roster} from "../types.js" */
/** @import {HandStep} from "../types.js" */
/** @import {Session} from "../connection/session.js" */
/** @import {Decision, Review} from "./review.js" */
import { explain } from "../lib/api.js";
import { button, field, iconButton, select } from "../lib/controls.js";
import { div, fill, h, refill, unbroken } from "../lib/dom.js";
import { LongWait } from "../lib/long-wait.js";
import { toast } from "../lib/notices.js";
import { openSheet } from "../lib/sheet.js";
import { about, knows, signed, t } from "../lib/words.js";
import { dataGrid } from "../parts/data-grid.js";
import { outlookAt } from "./asking.js";
import { Chart } from "./chart.js";
import { Comparison } from "./comparison.js";
import { LikelyReasons } from "./likely-reasons.js";
import { awaitReview, ERRORS, figure, isError, quoted, reasonText } from "./review.js";

const WORST_SHOWN = 3;

/**
 * @typedef {object} Study What the review may ask of the screen around it.
 * @property {(moment: HandStep) => unknown} visit
 * @property {() => void} redraw
 * @property {() => number} near The seat whose review it is.
 * @property {(seat: number) => void} choose Makes it another seat's.
 * @property {(showing: import("./outlook.js").Showing) => unknown} showLines
 */

export class ReviewLayer {
  /** @type {Review | null} */
  #review = null;
  /** @type {HandStep} */
  #moment = { hand: 1, step: 0 };
  /** Why the review is not coming, if the server is to blame. */
  #trouble = "";
  #story = h("div", { class: "story", role: "status" });
  #wait = new LongWait(() => this.#tellStory());
  #progress = h("progress", { "aria-label": t("review-working") });
  #figures = div(
    "stack",
    button(t("review-walk"), () => this.#sheet?.close()),
  );
  /** Made once, so that it stays open when another player is chosen. */
  #details = h("details");
  #closed = new AbortController();
  /** @type {HTMLDialogElement | undefined} */
  #sheet;
  #plot;
  #likely;
  #largePlot = new Chart((moment) => {
    this.#sheet?.close();
    this.#screen.visit(moment);
  });
  #session;
  #game;
  #roster;
  #screen;

  /**
   * @param {Session} session @param {GameModule} game @param {Roster} roster
   * @param {Study} screen
   */
  constructor(session, game, roster, screen) {
    this.#session = session;
    this.#game = game;
    this.#roster = roster;
    this.#screen = screen;
    const redraw = () => this.#closed.signal.aborted || screen.redraw();
    this.#likely = new LikelyReasons(session, roster, redraw);
    const enlarge = iconButton("closer", t("chart-enlarge"), () => {
      this.#openSummary();
      this.#largePlot.element.scrollIntoView({ block: "nearest" });
    });
    this.#plot = new Chart(screen.visit, enlarge);
    this.chart = this.#plot.element;
    this.summaryButton = iconButton("chart", t("review-summary"), () => this.#openSummary());
    this.#wait.start();
    this.#tellStory();
    this.#openSummary();
    /** @param {Review} review */
    const take = (review) => {
      this.#review = review;
      this.#trouble = "";
      this.refresh();
      screen.redraw();
    };
    /** @param {string} trouble */
    const stall = (trouble) => {
      this.#trouble = t(`coach-${trouble}`);
      this.#tellStory();
    };
    awaitReview(session, this.#closed.signal, take, stall).catch((error) => {
      this.#wait.stop();
      this.#story.textContent = explain(error);
      this.#plot.wait(explain(error));
      this.#progress.hidden = true;
    });
  }

  close() {
    this.#closed.abort();
    this.#wait.stop();
    this.#sheet?.close();
  }

  /** @param {HandStep} moment */
  decisionAt({ hand, step }) {
    return this.#review?.decisions.find((each) => each.hand === hand && each.step === step);
  }

  /** @param {HandStep} moment */
  mark(moment) {
    this.#moment = moment;
    this.#plot.mark(moment);
  }

  /** The luck of what has just come, and the decision that follows. @param {HandStep} moment @param {Position} position */
  comment(moment, { table }) {
    const decision = this.decisionAt(moment);
    const luck = this.#luckAt(moment);
    return [
      luck && h("p", { class: "luck" }, luck),
      decision &&
        h(
          "p",
          {},
          isError(decision) && this.#showButton(decision),
          this.#judge(decision, (move) => this.#game.nameMove(move, table, this.#roster)),
        ),
    ];
  }

  /** @param {Decision} decision */
  #showButton(decision) {
    const outlook = outlookAt(this.#session, decision, decision.played, decision.best);
    const showing = { roster: this.#roster, outlook, captions: [t("review-played")] };
    const show = button(t("outlook-show"), () => this.#screen.showLines(showing), {
      primary: true,
    });
    show.classList.add("show-lines");
    return show;
  }

  /** @param {Decision} decision @param {(move: string) => string} name */
  #judge(decision, name) {
    const { seat, played, best, loss, verdict, reason, merged } = decision;
    const why = reasonText(reason, this.#roster, name);
    let more = t(verdict === "close" ? "review-unsure" : "review-nearly", {
      move: quoted(name(best)),
    });
    if (verdict === "best") more = why;
    else if (reason.code === "reason.wins_match") {
      // Beside a move that wins the match, points would mislead.
      more = `${t("coach-best", { move: name(best) })} ${why}`;
    } else if (isError(decision)) {
      const better = t("review-better", { move: name(best), loss: this.#cost(loss) });
      more = `${better} ${this.#likely.of(decision, name) ?? why}`;
      if (merged) more += ` ${t("review-merged", { count: merged })}`;
    }
    const chose = about(this.#roster, seat, "review-chose", { move: name(played) });
    return [badge(verdict), ...unbroken(` ${chose} ${more}`)];
  }

  /** @param {number} loss */
  #cost(loss) {
    return figure(loss, this.#review?.decimals ?? 1);
  }

  /** @param {1 | -1} way */
  stepButton(way) {
    return iconButton(
      way > 0 ? "last" : "first",
      t(way > 0 ? "review-next-error" : "review-last-error"),
      () => {
        const ahead = this.#errors().filter(
          ({ hand, step }) => way * (hand - this.#moment.hand || step - this.#moment.step) > 0,
        );
        const found = ahead.at(way > 0 ? 0 : -1);
        if (found) this.#screen.visit({ hand: found.hand, step: found.step });
        else toast(t(this.#review?.status === "done" ? "review-no-more" : "review-working"));
      },
    );
  }

  refresh() {
    const sides = this.#comparison;
    if (!this.#review || !sides) return;
    const { status, done, total } = this.#review;
    if (done) Object.assign(this.#progress, { max: total, value: done });
    this.#progress.hidden = status === "done";
    this.#tellStory();
    // Sums over part of a match would be taken for the final ones.
    if (status !== "done") return;
    this.#plot.show(this.#review, sides);
    this.#largePlot.show(this.#review, sides);
    this.#largePlot.markEnd();
    const parts = [
      h("p", { class: "help" }, t("review-parts")),
      sumGrid(sides),
      this.#rates(this.#review),
      h("p", { class: "help" }, t("review-method")),
    ];
    fill(this.#details, h("summary", {}, t("review-figures")), div("stack", parts));
    fill(this.#figures, this.#largePlot.element, this.#worst(), this.#details, this.#nextSteps());
  }

  get #comparison() {
    return this.#review && new Comparison(this.#review, this.#screen.near(), this.#roster);
  }

  #tellStory() {
    const isSlow = this.#wait.isLong && !this.#review?.done;
    const waiting = this.#trouble
      ? [t("review-paused"), this.#trouble]
      : [t("review-working"), isSlow ? t("coach-slow") : ""];
    const story = this.#comparison?.sentences;
    const [headline, ...details] = story ?? waiting;
    if (!story) this.#plot.wait(this.#trouble || headline);
    refill(this.#story, [headline, details], () => [
      h("h3", {}, headline.replace(/\.$/, "")),
      h("p", {}, details.join(" ")),
    ]);
  }

  /** @param {Review} review */
  #rates({ seats, decimals }) {
    const rows = seats.map(({ loss }, seat) => [
      this.#roster.names[seat],
      figure(loss, decimals + 1),
    ]);
    return dataGrid([t("review-player"), t("review-rate")], rows);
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
      t(`review-count-${verdict}`, {
        count: errors.filter((each) => each.verdict === verdict).length,
      }).replace(" ", "\u00a0"),
    );
    const worst = errors.sort((a, b) => b.loss - a.loss).slice(0, WORST_SHOWN);
    return [
      h(
        "p",
        { class: "tally" },
        `${this.#roster.names[this.#screen.near()]}: ${counts.join(", ")}`,
      ),
      div(
        "menu",
        worst.map((decision) => this.#errorLink(decision)),
      ),
    ];
  }

  #nextSteps() {
    const mayRetry = this.#errors().some(({ puzzle }) => puzzle);
    const retry = about(this.#roster, this.#screen.near(), "retry");
    return div(
      "buttons grid pinned",
      mayRetry && button(retry, `#/t/${this.#session.id}/retry`, { primary: true }),
      button(t("review-walk"), () => this.#sheet?.close()),
    );
  }

  /** @param {Decision} decision */
  #errorLink({ hand, step, verdict, loss }) {
    const onclick = () => {
      this.#sheet?.close();
      this.#screen.visit({ hand, step });
    };
    const cost = t("review-cost", { number: hand, loss: this.#cost(loss) });
    return button([badge(verdict), " ", cost], onclick);
  }

  /** @param {HandStep} moment */
  #luckAt({ hand, step }) {
    const luck = this.#review?.luck.find((each) => each.hand === hand && each.step === step - 1);
    const sides = this.#comparison;
    if (!luck || !sides) return undefined;
    const key = `review-luck-${luck.kind}`;
    return t(knows(key) ? key : "review-luck", {
      points: signed(sides.luck(luck.points)),
      sides: sides.title,
    });
  }

  #openSummary() {
    const { near, choose } = this.#screen;
    const players = select([...this.#roster.names.entries()], near(), choose);
    const whose = div("switches", field(t("review-player"), players));
    this.#sheet = openSheet(t("review"), whose, this.#story, this.#progress, this.#figures);
  }
}

/** @param {Comparison} sides */
function sumGrid(sides) {
  const { sum, title } = sides;
  if (!sum) return null;
  /** @param {keyof typeof sum} part */
  const row = (part) => [t(`chart-${part}`), sides.written(part, sum[part])];
  return dataGrid(
    [title, t("review-points")],
    [row("luck"), row("play"), row("rest")],
    row("lead"),
  );
}

/** @param {string} verdict */
const badge = (verdict) =>
  h("b", { class: "grade", "data-verdict": verdict }, t(`verdict-${verdict}`));
