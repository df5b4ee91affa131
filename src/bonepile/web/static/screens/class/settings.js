/** The teacher's switches. They take effect at once, at every table. */

/** @import {Tournament} from "../../connection/tournament.js" */
import { field, toggle } from "../../lib/controls.js";
import { div, h } from "../../lib/dom.js";
import { attempt } from "../../lib/notices.js";
import { t } from "../../lib/words.js";

const SWITCHES = ["sums", "highlight", "hints", "reactions"];

/** @param {Tournament} lesson */
export function classSettings(lesson) {
  /** Changes are sent in turn, so that the last of several quick taps is the one that stands. */
  let sending = Promise.resolve();
  let unsent = 0;
  /** @param {object} changes */
  function send(changes) {
    unsent += 1;
    sending = sending.then(attempt(() => lesson.ask("PATCH", "", changes))).then(() => {
      unsent -= 1;
      update();
    });
  }

  const switches = SWITCHES.map((name) =>
    toggle(false, (isOn) => send({ classroom: { [name]: isOn } })),
  );
  const open = toggle(true, (isOn) => send({ open: isOn }));

  function update() {
    if (unsent) return;
    const { classroom } = lesson.state;
    for (const [place, name] of SWITCHES.entries()) switches[place].checked = !!classroom?.[name];
    open.checked = lesson.state.open;
  }

  const element = div(
    "stack",
    h("h2", {}, t("settings")),
    SWITCHES.map((name, place) =>
      field(t(`class-set-${name}`), switches[place], t(`class-set-${name}-help`)),
    ),
    field(t("class-set-open"), open),
  );
  return { element, update };
}
