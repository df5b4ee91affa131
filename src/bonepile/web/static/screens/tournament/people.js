/** Who has entered. */

/** @import {Tournament} from "../../connection/tournament.js" */
/** @import {Entrant} from "../../connection/tournament-types.js" */
/** @import {FormPart} from "../../types.js" */
import { button } from "../../lib/controls.js";
import { div, h, refill, span } from "../../lib/dom.js";
import { icon } from "../../lib/icons.js";
import { openSheet } from "../../lib/sheet.js";
import { language, t } from "../../lib/words.js";
import { openEntrant } from "./entrant-sheet.js";
import { addForm, joinForm } from "./joining.js";
import { keptRows } from "./kept-rows.js";
import { headCount } from "./wording.js";

/** @param {Tournament} tournament @returns {FormPart} */
export function peopleList(tournament) {
  const isHost = !!tournament.hostToken;
  const [count, adding, list] = [h("h3"), h("div"), h("ul", { class: "people" })];
  const playToo = button(t("host-play-too"), () => {
    const sheet = openSheet(
      t("host-play-too"),
      joinForm(tournament, () => sheet.close()),
    );
  });
  const show = keptRows(
    list,
    (/** @type {Entrant} */ { entrant }) => entrant,
    (first) => row(tournament, first),
  );
  function update() {
    const { state, me } = tournament;
    // Until the first round, the host has the count in the heading above.
    const title = isHost && !state.rounds.length ? t("night-tab-people") : headCount(state);
    refill(count, title, () => title);
    refill(adding, [state.pairs, state.online], () => isHost && addForm(tournament));
    adding.hidden = !isHost || state.status === "finished";
    playToo.hidden = adding.hidden || !!me;
    // While people arrive, a newcomer goes last and moves nobody's row from under a finger.
    const byName = (/** @type {Entrant} */ a, /** @type {Entrant} */ b) =>
      a.name.localeCompare(b.name, language);
    show(
      state.rounds.length || state.evening > 1 ? state.entrants.toSorted(byName) : state.entrants,
    );
  }
  return { element: div("stack", h("header", {}, count, playToo), adding, list), update };
}

/** @param {Tournament} tournament @param {Entrant} entrant */
function row(tournament, entrant) {
  let latest = entrant;
  const content = tournament.hostToken
    ? h("button", { type: "button", onclick: () => openEntrant(tournament, latest) })
    : h("div");
  /** @param {Entrant} now */
  function update(now) {
    latest = now;
    const { name, status, members } = now;
    const lacksPhone = tournament.state.online && members.some(({ phone }) => !phone);
    const isOwn = now.entrant === tournament.me?.entrant;
    const note =
      status === "playing" ? lacksPhone && t("night-no-phone") : t(`night-status-${status}`);
    content.dataset.status = status;
    content.classList.toggle("ours", isOwn);
    refill(content, [name, note], () => [
      span("names", name),
      " ",
      note && h("small", {}, note),
      tournament.hostToken && icon("rename"),
    ]);
  }
  return { element: h("li", {}, content), update };
}
