/** A pupil's page: a first name, and then waiting to be taken to a table. */

/** @import {Tournament} from "../../connection/tournament.js" */
/** @import {Entrant, RoundTable} from "../../connection/tournament-types.js" */
import { goToTable } from "../../connection/tournament.js";
import { openGuide } from "../../games/guide.js";
import { button, field, form, link, nameInput } from "../../lib/controls.js";
import { div, h, refill, span } from "../../lib/dom.js";
import { focusHeading, isFocusLost } from "../../lib/focus.js";
import { clearSpeech, toast } from "../../lib/notices.js";
import { confirmed, openSheet } from "../../lib/sheet.js";
import { listed, t } from "../../lib/words.js";
import { page } from "../../parts/page.js";
import { dieElement } from "../../pieces/die.js";
import { following } from "./following.js";
import { lateIn, pupilsOf, seatName } from "./roll.js";

/** @param {Tournament} lesson */
export function open(lesson) {
  const body = h("div", { class: "class-pupil stack", "aria-live": "polite" });
  const closed = h("p", { class: "problem", role: "status" });
  clearSpeech(); // of a table, whose names the next pupil at this tablet has no need of

  function draw() {
    if (goToTable(lesson)) return;
    const { me, state } = lesson;
    const stage = stageOf(lesson);
    closed.textContent = stage === "joining" && !state.open ? t("class-pupil-closed") : "";
    const shown = stage === "joining" ? [] : [me?.name, me?.claim, me?.table, state.status];
    if (refill(body, [stage, shown], () => contentAt(stage, lesson)) && isFocusLost())
      focusHeading();
  }

  return following(lesson, page(t("diominoes-name"), closed, body), draw);
}

/** @param {Tournament} lesson */
function stageOf(lesson) {
  const { me, state } = lesson;
  if (state.status === "finished") return "finished";
  if (me?.claim) return "claiming";
  if (!me || me.entrant === null) return "joining";
  if (me.status !== "playing") return "resting";
  if (me.table) return me.table.scores ? "played" : "seated";
  return lateIn(lesson).length ? "late" : "waiting";
}

/** @param {ReturnType<typeof stageOf>} stage @param {Tournament} lesson */
function contentAt(stage, lesson) {
  const { me, state } = lesson;
  if (stage === "joining") return [dice(), joinForm(lesson)];
  const told = h("p", { class: "told" }, t(`class-pupil-${stage}`));
  if (!me || stage === "finished") return [dice(), told, button(t("class-join-another"), "#/join")];
  if (me.claim) {
    const { number } = me.claim;
    const cancel = () => lesson.ask("DELETE", `/claims/${number}`);
    return [told, h("p", { class: "claim-number" }, number), button(t("cancel"), cancel)];
  }
  const { name, table } = me;
  return [
    dice(),
    h("h2", {}, t("class-hello", { name })),
    stage === "played" && table && result(table),
    told,
    stage === "seated" && button(t("class-back-to-table"), `#/t/${table?.id}`, { primary: true }),
    button(t("how-to-play"), () => openGuide(state.game, state.options), { icon: "help" }),
    // Not in mid-match, where the table would be left waiting for nobody.
    stage !== "seated" && link(t("class-not-me", { name }), () => handOn(lesson, name)),
  ];
}

const dice = () =>
  h("span", { class: "dice", "aria-hidden": "true" }, dieElement(5), dieElement(2, 1));

/** @param {RoundTable} table */
function result({ names, winners }) {
  if (!winners.length) return null;
  const winning = listed(winners.map((seat) => seatName(names[seat])));
  return h("p", {}, t("class-won", { names: winning, count: winners.length }));
}

/** The name is not remembered, by us or by the browser: the tablet is shared. @param {Tournament} lesson */
function joinForm(lesson) {
  const input = nameInput("", () => {}, {
    required: true,
    autocomplete: "off",
    autocapitalize: "words",
    spellcheck: "false",
  });
  async function join() {
    const [name] = input.value.trim().split(/\s+/); // a surname does not even leave the tablet
    const namesakes = pupilsOf(lesson).filter((pupil) => isAlike(pupil.name.split(" ")[0], name));
    if (namesakes.length) askWhich(lesson, name, namesakes);
    else await enter(lesson, name);
  }
  return form(t("join"), join, field(t("class-first-name"), input, t("class-first-name-help")));
}

/** With entry closed, the form still serves a pupil on a new tablet. @param {Tournament} lesson @param {string} name */
const enter = (lesson, name) =>
  lesson.state.open ? lesson.join(name) : toast(t("class-pupil-closed"));

/** @param {string} one @param {string} other */
const isAlike = (one, other) => !one.localeCompare(other, [], { sensitivity: "base" });

/**
 * A pupil whose tablet went flat types the same name on another.
 * @param {Tournament} lesson @param {string} typed @param {Entrant[]} namesakes
 */
function askWhich(lesson, typed, namesakes) {
  const [name] = namesakes[0].name.split(" ");
  /** @param {string} label @param {string} detail @param {() => unknown} act */
  const answer = (label, detail, act) =>
    button(span("", h("b", {}, label), h("small", {}, detail)), async () => {
      sheet.close();
      await act();
    });
  const another = answer(t("class-another", { name }), t("class-another-help"), () =>
    enter(lesson, typed),
  );
  const same = namesakes.map(({ entrant, name }) =>
    answer(t("class-same", { name }), t("class-same-help"), () => lesson.claim(entrant, 0)),
  );
  const sheet = openSheet(t("class-namesake", { name }), div("answers", another, same));
}

/** The tablet goes to another pupil: its token stops working, and so the form comes back.
 * @param {Tournament} lesson @param {string | null} name */
async function handOn(lesson, name) {
  const question = t("class-hand-on", { name });
  if (!(await confirmed(question, t("class-hand-on-help", { name }), t("class-hand-on-yes"))))
    return;
  await lesson.ask("DELETE", "/me");
}
