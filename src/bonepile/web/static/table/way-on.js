/** From a table that has ended, back to its tournament or on to the next round's table. */

/** @import {Hosting} from "../types.js" */
import { goToTable, keptOf, Tournament } from "../connection/tournament.js";
import { button } from "../lib/controls.js";
import { go } from "../lib/dom.js";
import { announce } from "../lib/notices.js";
import { t } from "../lib/words.js";
import { backLabel, roundAddress } from "./round.js";

const TIME_TO_READ = 8000;
/** For a player who has yet to move on from the last hand to the result. */
const TIME_TO_REACH_THE_RESULT = 6000;

export class WayOn {
  #button;
  #hosting;
  #tournament;
  #tableId;
  /** @type {number | undefined} */
  #shownAt;
  /** @type {number | undefined} */
  #timer;
  /** Only then is a later round news: otherwise the player has come to look at an old match. */
  #sawItsRound = false;

  /** @param {string} tableId @param {Hosting} hosting */
  constructor(tableId, hosting) {
    this.#tableId = tableId;
    this.#hosting = hosting;
    this.#tournament = new Tournament(hosting.tournament);
    this.#button = button(backLabel(hosting), () => this.#go(), { primary: true });
  }

  /** Its button. The player has some time from now to read what stands beside it. */
  show() {
    this.#shownAt ??= Date.now();
    return this.#button;
  }

  /** For a table that has ended. @param {boolean} wasJustClosed By the host. */
  follow(wasJustClosed) {
    const tournament = this.#tournament;
    if (wasJustClosed) this.#leaveSoon();
    tournament.token = keptOf(tournament.id).entrant;
    if (!tournament.token) return;
    tournament.listen({
      change: () => this.#update(),
      link: (status) => status === "gone" && this.#button.remove(),
    });
  }

  close() {
    clearTimeout(this.#timer);
    this.#tournament.close();
  }

  /** The one that waits for this player, unless they have been there and come back. */
  get #nextTable() {
    const { id, me } = this.#tournament;
    const table = me?.table;
    const isNew = table?.id && ![this.#tableId, keptOf(id).visited].includes(table.id);
    return isNew && !table.scores ? table : null;
  }

  #update() {
    const [{ me, state }, next] = [this.#tournament, this.#nextTable];
    if (!me) return;
    const isItsRound = me.table?.id === this.#tableId;
    const label = next
      ? t("hosted-go-on", { round: me.round ?? 0, table: next.number })
      : state.status === "finished" && this.#hosting.kind !== "class"
        ? t("hosted-final-standings")
        : backLabel(this.#hosting);
    if (next && label !== this.#button.textContent) announce(label);
    this.#button.textContent = label;
    if (next || (this.#sawItsRound && !isItsRound)) this.#leaveSoon();
    this.#sawItsRound ||= isItsRound;
  }

  #leaveSoon() {
    const shownAt = this.#shownAt ?? Date.now() + TIME_TO_REACH_THE_RESULT;
    this.#timer ??= setTimeout(() => this.#go(), shownAt + TIME_TO_READ - Date.now());
  }

  #go() {
    if (!(this.#nextTable && goToTable(this.#tournament))) go(roundAddress(this.#hosting));
  }
}
