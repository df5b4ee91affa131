/** The form fields for who sits where, the turn clock and the coach. */

/** @import {FormPart} from "../types.js" */
/** @import {Draft} from "./draft.js" */
import { GAMES } from "../games/index.js";
import { field, nameInput, select, toggle } from "../lib/controls.js";
import { arrange, div, h, range, span } from "../lib/dom.js";
import { gameKey, t } from "../lib/words.js";
import { isCustom, offeredLevels } from "../parts/levels.js";
import { letterOf, sitterChoices } from "../parts/roster.js";
import { pairFields } from "./pair-fields.js";

const CLOCKS = [15, 30, 60, 120];

/** @param {Draft} draft @param {string[]} levels @returns {FormPart} */
export function seatFields(draft, levels) {
  const counts = draft.valuesOf("players");
  const count = select(
    counts.map((n) => [n, `${n}`]),
    null,
    (players) => draft.choose({ players }),
  );
  const list = h("ol", { class: "seat-list" });
  /** @type {FormPart[]} */
  const rows = [];
  const pairs = pairFields(draft);
  const update = () => {
    const { length } = draft.plan.seats;
    pairs.update();
    count.selectedIndex = counts.indexOf(length);
    const shown = range(length).map((seat) => {
      rows[seat] ??= seatRow(draft, seat, levels);
      rows[seat].update();
      return rows[seat].element;
    });
    arrange(list, shown);
  };
  return {
    element: div(
      "stack",
      counts.length > 1 && field(t("option-players"), count),
      pairs.element,
      list,
    ),
    update,
  };
}

/** @param {Draft} draft @param {number} seat @param {string[]} levels @returns {FormPart} */
function seatRow(draft, seat, levels) {
  const { online, seats } = draft.plan;
  const letter = letterOf(seat);
  const offered = offeredLevels(levels, seats[seat].kind);
  const kinds = ["human", ...offered];
  const person = t(online ? "setup-friend" : "setup-person");
  const sitter = select(
    sitterChoices(person, offered),
    seats[seat].kind,
    (kind) => draft.setSeat(seat, { kind }),
    t("setup-seat", { letter }),
  );
  const name = nameInput(seats[seat].name, (name) => draft.setSeat(seat, { name }), {
    placeholder: t("name"),
    "aria-label": t("setup-name-of", { letter }),
  });
  const badge = h("b", { class: "letter" }, letter);
  const help = span("help");
  const update = () => {
    const { game, options, seats } = draft.plan;
    const { kind } = seats[seat];
    badge.dataset.side = GAMES[game].hasPartners(options) ? `${seat % 2}` : "";
    sitter.selectedIndex = kinds.indexOf(kind);
    if (name.value.trim() !== seats[seat].name) name.value = seats[seat].name;
    name.hidden = kind !== "human";
    help.hidden = kind === "human";
    const about = isCustom(kind) ? "setup-custom-bot-help" : gameKey(game, `level-${kind}-help`);
    help.textContent = help.hidden ? "" : t(about);
  };
  const who = online && !seat ? span("sitter", t("you")) : sitter;
  return { element: h("li", {}, badge, who, !online && name, help), update };
}

/** @param {Draft} draft @returns {FormPart} */
export function tableFields(draft) {
  const { game, online, clock, coach } = draft.plan;
  /** @type {[number | null, string][]} */
  const clocks = CLOCKS.map((count) => [count, t("seconds", { count })]);
  const clockField = field(
    t("setup-clock"),
    select([[null, t("off")], ...clocks], clock, (clock) => draft.setTable({ clock })),
    t("setup-clock-help"),
  );
  const coachField = field(
    t("setup-coach"),
    toggle(coach, (coach) => draft.setTable({ coach })),
    t(gameKey(game, "setup-coach-help")),
  );
  const update = () => {
    coachField.hidden = draft.plan.seats.filter(({ kind }) => kind === "human").length < 2;
  };
  return { element: h("div", {}, online && clockField, coachField), update };
}
