/** The board at the front of the room: the code, the groups and the time. It shows no figures. */

/** @import {Tournament} from "../../connection/tournament.js" */
import { div, h, refill } from "../../lib/dom.js";
import { t } from "../../lib/words.js";
import { countdown } from "../tournament/countdown.js";
import { poster } from "../tournament/poster.js";
import { following } from "./following.js";
import { headline, presentIn, seatName } from "./roll.js";

/** @param {Tournament} lesson */
export async function open(lesson) {
  const joining = await poster(`/class/${lesson.id}`, lesson.state.code);
  const [title, people, time] = [h("h1", { tabindex: -1 }), div("people"), countdown(lesson)];
  const room = h("section", {}, h("header", {}, title, time.element), people);
  const content = div("class-board", joining, room);

  function draw() {
    const { status } = lesson.state;
    const names = status === "joining" ? presentIn(lesson).map(({ name }) => name) : [];
    const tables = status === "playing" || status === "between" ? (lesson.round?.tables ?? []) : [];
    const groups = tables.map(({ number, names, scores }) => ({ number, names, isOver: !!scores }));
    title.textContent = headline(lesson);
    joining.hidden = status === "finished";
    content.dataset.crowd = `${Math.ceil(lesson.state.entrants.length / 36)}`;
    time.update();
    refill(people, [names, groups], () => [
      names.length > 0 && nameList(names),
      groups.length > 0 && h("ul", { class: "groups" }, groups.map(group)),
    ]);
  }

  return following(lesson, content, draw, time.close);
}

/** @param {string[]} names */
const nameList = (names) =>
  h(
    "ul",
    { class: "names" },
    names.map((name) => h("li", {}, name)),
  );

/** @param {{number: number, names: (string | null)[], isOver: boolean}} table */
const group = ({ number, names, isOver }) =>
  h(
    "li",
    { class: isOver ? "group over" : "group" },
    h("h2", {}, t("class-table", { number }), isOver && h("small", {}, t("class-table-over"))),
    h("p", {}, names.map(seatName).join(", ")),
  );
