/** What the teacher can do about one pupil. */

/** @import {Tournament} from "../../connection/tournament.js" */
/** @import {IconName} from "../../lib/icons.js" */
import { button, field, form, nameInput } from "../../lib/controls.js";
import { div, h, span } from "../../lib/dom.js";
import { openSheet } from "../../lib/sheet.js";
import { t } from "../../lib/words.js";
import { hasTablet, pupilNumbered, tableOf } from "./roll.js";

/** @param {Tournament} lesson @param {number} entrant @param {boolean} [hasStandIn] */
export function openPupil(lesson, entrant, hasStandIn = false) {
  const pupil = pupilNumbered(lesson, entrant);
  if (!pupil) return;
  const { name, status } = pupil;
  const [path, table] = [`/entrants/${entrant}`, tableOf(lesson, entrant)];
  const hasPlayed = lesson.state.rounds.some(({ tables }) =>
    tables.some(({ entrants }) => entrants.includes(entrant)),
  );
  /** @param {string} method @param {string} below @param {object} [body] */
  const asking = (method, below, body) => async () => {
    await lesson.ask(method, below, body);
    sheet.close();
  };
  /** @param {string} key @param {IconName} icon @param {() => Promise<void>} act */
  const choice = (key, icon, act) => {
    const words = [t(`class-do-${key}`, { name }), h("small", {}, t(`class-do-${key}-help`))];
    return button(span("", words), act, { icon });
  };
  const seat = `/rounds/${lesson.round?.number}/tables/${table?.number}/seats/${table?.entrants.indexOf(entrant)}`;
  const isPlaying = !!table && !table.scores;
  async function rest() {
    if (isPlaying) await lesson.ask("PUT", `${seat}/stand-in`);
    await asking("PATCH", path, { status: "withdrawn" })();
  }
  const choices = [
    isPlaying && !hasStandIn && choice("stand-in", "computer", asking("PUT", `${seat}/stand-in`)),
    status === "playing"
      ? hasPlayed && choice("rest", "pause", rest)
      : hasTablet(pupil) && choice("return", "play", asking("PATCH", path, { status: "playing" })),
    !hasPlayed && choice("remove", "delete", asking("DELETE", path)),
  ];
  const input = nameInput(name, () => {}, { required: true, autocomplete: "off" });
  input.addEventListener("focus", () => input.select());
  const rename = () => asking("PATCH", path, { name: input.value })();
  const sheet = openSheet(
    name,
    div("menu", choices),
    form(t("class-rename"), rename, field(t("class-first-name-of"), input)),
    h("p", { class: "help" }, t("class-flat-tablet")),
  );
}
