/** What the host can do about one entrant. */

/** @import {Tournament} from "../../connection/tournament.js" */
/** @import {Entrant} from "../../connection/tournament-types.js" */
import { button, field, form, nameInput } from "../../lib/controls.js";
import { div, h } from "../../lib/dom.js";
import { confirmed, openSheet } from "../../lib/sheet.js";
import { t } from "../../lib/words.js";
import { openKey } from "./links.js";
import { memberName } from "./wording.js";

/** For the host, or for the entrant. @param {Tournament} tournament @param {Entrant} entrant @param {number[]} members @param {() => void} saved */
export function renameForm(tournament, entrant, members, saved) {
  const inputs = members.map((member) => {
    const { name } = entrant.members[member];
    return nameInput(name, () => {}, { required: !!name });
  });
  async function rename() {
    for (const [place, member] of members.entries()) {
      const name = inputs[place].value.trim();
      if (name && name !== entrant.members[member].name) {
        await tournament.ask("PATCH", `/entrants/${entrant.entrant}`, { name, member });
      }
    }
    saved();
  }
  const fields = inputs.map((input, place) => field(t(place ? "host-add-partner" : "name"), input));
  return form(t("night-rename"), rename, ...fields);
}

/** @param {Tournament} tournament @param {Entrant} entrant */
export function openEntrant(tournament, entrant) {
  const { name, status, members } = entrant;
  const { state, hosting } = tournament;
  /** @param {string} method @param {object} [body] */
  async function change(method, body) {
    await tournament.ask(method, `/entrants/${entrant.entrant}`, body);
    sheet.close();
  }
  /** @param {string} action @param {string} method @param {object} [body] */
  const ifSure = (action, method, body) => async () => {
    const question = t(`host-${action}-question`, { name });
    if (await confirmed(question, t(`host-${action}-help`), t(`host-${action}`)))
      await change(method, body);
  };
  const handOvers = (hosting?.spare_tokens ?? [])
    .filter((spare) => spare.entrant === entrant.entrant)
    .map(({ member, token }) => {
      const who = { name: memberName(entrant, member) };
      const show = () => {
        sheet.close();
        openKey(tournament, token, t("host-hand-over", who), t("host-hand-over-help", who));
      };
      return button(t("host-hand-over", who), show, { icon: "device" });
    });
  const wasPaired = state.rounds.some(
    ({ tables, byes }) =>
      byes.includes(entrant.entrant) ||
      tables.some(({ entrants }) => entrants.includes(entrant.entrant)),
  );
  const sheet = openSheet(
    name,
    div(
      "menu",
      status !== "playing" &&
        button(t("host-readmit"), () => change("PATCH", { status: "playing" }), { icon: "done" }),
      handOvers,
      status === "playing" &&
        button(t("host-withdraw"), ifSure("withdraw", "PATCH", { status: "withdrawn" }), {
          icon: "leave",
        }),
      !wasPaired && button(t("host-remove"), ifSure("remove", "DELETE"), { icon: "delete" }),
    ),
    renameForm(tournament, entrant, [...members.keys()], () => sheet.close()),
    members.some(({ phone }) => phone) &&
      h("p", { class: "help" }, t("host-new-phone", { button: t("night-claim") })),
  );
  sheet.classList.add("tournament-names");
}
