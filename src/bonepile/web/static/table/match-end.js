/** The result screen: who won, whether it was fair, and what next. */

/** @import {GameModule, Roster} from "../types.js" */
import { noteCommitment } from "../connection/evidence.js";
import { Session } from "../connection/session.js";
import { fairnessBadge } from "../fair/badge.js";
import { isRefusal } from "../lib/api.js";
import { button } from "../lib/controls.js";
import { div, go } from "../lib/dom.js";
import { toast } from "../lib/notices.js";
import { t } from "../lib/words.js";
import { downloadRecord } from "../parts/download.js";
import { ratingNote } from "./rating-note.js";
import { isPlayedOut, matchResult } from "./result.js";

export class MatchEnd {
  #session;
  #rematch;

  /** @param {Session} session @param {GameModule} game @param {Roster} roster */
  constructor(session, game, roster) {
    const { state, id } = session;
    this.#session = session;
    this.#rematch = button(t("rematch"), () => this.#playAgain(), { primary: true });
    this.content = [
      ...matchResult(state, game, roster),
      ratingNote(session),
      fairnessBadge(session),
      div(
        "buttons grid",
        this.#rematch,
        (isPlayedOut(state) || state.hand_number > 1) &&
          button(t("review"), `#/t/${id}/review`, { icon: "chart" }),
        button(t("replay"), `#/t/${id}/replay`, { icon: "next" }),
        button(t("download"), () => downloadRecord(state), { icon: "download" }),
      ),
    ];
    this.update();
  }

  update() {
    const { state, seats } = this.#session;
    const joining = seats.length ? "rematch-join" : "rematch-watch";
    this.#rematch.textContent = t(state.rematch ? joining : "rematch");
    this.#rematch.hidden = !seats.length && !state.rematch;
  }

  async #playAgain() {
    const { state, seats } = this.#session;
    // A player asks every time: the rematch that was called may have been deleted since.
    const id = seats.length ? (await this.#session.ask("POST", "/rematch")).id : state.rematch;
    const next = await Session.open(id);
    noteCommitment(next.state);
    try {
      // The host may have swapped the seats, so the server says which are ours.
      for (const seat of seats.slice(next.seats.length))
        await next.sit(state.seats[seat].name || undefined);
    } catch (error) {
      if (!isRefusal(error, "table_full")) throw error;
      toast(t("rematch-seat-given"));
    }
    go(`/t/${id}`);
  }
}
