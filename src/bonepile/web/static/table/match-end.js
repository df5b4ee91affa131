/** The result screen: who won, whether it was fair, and what next. */

/** @import {GameModule, Roster, State} from "../types.js" */
import { noteCommitment } from "../connection/evidence.js";
import { Session } from "../connection/session.js";
import { fairnessBadge } from "../fair/badge.js";
import { isRefusal } from "../lib/api.js";
import { button } from "../lib/controls.js";
import { div, go, h, refill } from "../lib/dom.js";
import { toast } from "../lib/notices.js";
import { t } from "../lib/words.js";
import { downloadRecord } from "../parts/download.js";
import { ratingNote } from "./rating-note.js";
import { isPlayedOut, matchResult } from "./result.js";
import { isClass } from "./round.js";

/** @param {State} state */
const studyButtons = (state) => [
  (isPlayedOut(state) || state.hand_number > 1) &&
    button(t("review"), `#/t/${state.id}/review`, { icon: "chart" }),
  button(t("replay"), `#/t/${state.id}/replay`, { icon: "next" }),
  button(t("download"), () => downloadRecord(state), { icon: "download" }),
];

export class MatchEnd {
  #session;
  #rematch;
  /** At a tournament's table, what there is to look back at. That changes when it is unsealed. */
  #lookingBack = div("round-end");

  /**
   * @param {Session} session @param {GameModule} game @param {Roster} roster
   * @param {import("./way-on.js").WayOn} [wayOn] In place of a rematch.
   */
  constructor(session, game, roster, wayOn) {
    const { state } = session;
    this.#session = session;
    this.#rematch = button(t("rematch"), () => this.#playAgain(), { primary: true });
    const onward = wayOn
      ? [wayOn.show(), this.#lookingBack]
      : [fairnessBadge(session), div("buttons grid", this.#rematch, studyButtons(state))];
    this.content = [
      ...matchResult(state, game, roster),
      ...(isClass(state) ? onward.slice(0, 1) : [ratingNote(session), ...onward]),
    ];
    this.update();
  }

  update() {
    const { state, seats } = this.#session;
    if (state.hosting && !isClass(state)) {
      const { sealed } = state.hosting;
      refill(this.#lookingBack, sealed, () => [
        sealed
          ? h("p", { class: "help" }, t("hosted-sealed"))
          : div("buttons grid", studyButtons(state)),
        fairnessBadge(this.#session),
      ]);
    }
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
