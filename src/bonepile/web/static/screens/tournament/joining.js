/** Entering a tournament by name. */

/** @import {Tournament} from "../../connection/tournament.js" */
import { explain, isRefusal } from "../../lib/api.js";
import { field, form, iconButton, nameInput, ownNameInput } from "../../lib/controls.js";
import { div, h } from "../../lib/dom.js";
import { announce } from "../../lib/notices.js";
import { t } from "../../lib/words.js";
import { offerClaim } from "./claims.js";

/** On phones each of a pair has a name. With real tiles one will do for both. @param {Tournament} tournament */
const partnerInput = ({ state }) =>
  nameInput("", () => {}, { required: state.online, autocomplete: "off" });

/** @param {Tournament} tournament @param {() => void} [joined] */
export function joinForm(tournament, joined) {
  const { pairs, online } = tournament.state;
  const own = ownNameInput();
  const partner = partnerInput(tournament);
  async function join() {
    const name = own.value.trim();
    try {
      await tournament.join(name, (pairs && partner.value.trim()) || undefined);
    } catch (error) {
      if (!isRefusal(error, "name_taken") || !(await offerClaim(tournament, name))) throw error;
    }
    if (tournament.me) joined?.();
  }
  const help = t(online ? "night-partner-help" : "night-partner-optional");
  return form(
    t("join"),
    join,
    field(t("your-name"), own),
    pairs && field(t("night-partner-name"), partner, help),
  );
}

/** For the host, who types one name after another. @param {Tournament} tournament */
export function addForm(tournament) {
  const label = t("host-add-name");
  const name = nameInput("", () => {}, {
    required: true,
    autocomplete: "off",
    placeholder: label,
    "aria-label": label,
  });
  const partner = partnerInput(tournament);
  partner.placeholder = partner.ariaLabel = t("host-add-partner");
  const inputs = tournament.state.pairs ? [name, partner] : [name];
  const problems = h("div", { role: "alert" });
  /** By the name that was refused. @type {Map<string, HTMLElement>} */
  const refusals = new Map();
  /** Each is sent in its turn, so that a quick typist loses no name to a slow network. */
  let earlier = Promise.resolve();
  /** @param {SubmitEvent} event */
  function onsubmit(event) {
    event.preventDefault();
    const typed = inputs.map(({ value }) => value.trim());
    if (!typed[0]) return;
    for (const input of inputs) input.value = "";
    name.focus();
    earlier = earlier.then(() => add(typed));
  }
  /** @param {string[]} typed */
  async function add(typed) {
    refusals.get(typed[0])?.remove();
    try {
      await tournament.add(typed[0], typed[1] || undefined);
      announce(t("host-added", { name: typed[0] }));
    } catch (error) {
      // It stays until dismissed: the typist may be several names further on.
      const refusal = div(
        "refusal",
        h("p", { class: "problem" }, t("host-not-added", { name: typed[0] }), " ", explain(error)),
        iconButton("close", t("close"), () => {
          refusal.remove();
          name.focus();
        }),
      );
      refusals.set(typed[0], refusal);
      problems.append(refusal);
      refusal.scrollIntoView({ block: "nearest" });
    }
  }
  const send = h("button", { class: "button" }, t("host-add"));
  return div("", h("form", { class: "adding", onsubmit }, inputs, send), problems);
}
