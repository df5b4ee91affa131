/** Choosing a face: a look and a colour, each saved as it is chosen. */

import { explain } from "../lib/api.js";
import { div, fill, h } from "../lib/dom.js";
import { toast } from "../lib/notices.js";
import { t } from "../lib/words.js";
import { changeMe } from "../parts/me.js";
import { COLOURS, face, LOOKS } from "../pieces/face.js";

/** @param {string | null} saved */
export function facePicker(saved) {
  let chosen = saved;
  const parts = () => chosen?.split("-") ?? [Object.keys(LOOKS)[0], Object.keys(COLOURS)[0]];

  /** @param {string} wanted */
  async function choose(wanted) {
    show(wanted);
    try {
      saved = (await changeMe({ face: wanted })).face;
    } catch (error) {
      if (chosen === wanted) show(saved);
      toast(explain(error));
    }
  }

  /** @param {string} kind @param {number} part Which half of a face's name it chooses. @param {string[]} values */
  const choices = (kind, part, values) =>
    values.map((value) => {
      const faceWith = () => parts().map((now, each) => (each === part ? value : now));
      const input = h("input", {
        type: "radio",
        name: kind,
        "aria-label": t(`face-${value}`),
        onchange: () => choose(faceWith().join("-")),
      });
      const picture = h("span", { vars: { colour: COLOURS[value] ?? "none" } });
      const update = () => {
        input.checked = !!chosen && parts()[part] === value;
        if (!part) fill(picture, face(0, false, faceWith().join("-")));
      };
      return { element: h("label", { title: t(`face-${value}`) }, input, picture), update };
    });
  const looks = choices("look", 0, Object.keys(LOOKS));
  const colours = choices("colour", 1, Object.keys(COLOURS));

  /** @param {string | null} now */
  function show(now) {
    chosen = now;
    for (const choice of [...looks, ...colours]) choice.update();
  }

  /** @param {string} kind @param {string} label @param {{element: HTMLElement}[]} items */
  const group = (kind, label, items) =>
    h(
      "div",
      { class: kind, role: "radiogroup", "aria-label": label },
      items.map(({ element }) => element),
    );
  show(saved);
  return div(
    "face-picker",
    h("b", { "aria-hidden": "true" }, t("me-face")),
    group("looks", t("me-face"), looks),
    group("colours", t("me-colour"), colours),
  );
}
