/** Who has entered, and what the host can do about each. */

/** @import {Tournament} from "../../connection/tournament.js" */
/** @import {Entrant} from "../../connection/tournament-types.js" */
/** @import {FormPart} from "../../types.js" */
import { button, field, form, nameInput } from "../../lib/controls.js";
import { div, h, refill, span } from "../../lib/dom.js";
import { icon } from "../../lib/icons.js";
import { announce, attempt } from "../../lib/notices.js";
import { confirmed, openSheet } from "../../lib/sheet.js";
import { language, t } from "../../lib/words.js";
import { joinForm, partnerInput } from "./joining.js";
import { keptRows } from "./kept-rows.js";
import { openKey } from "./links.js";
import { headCount, memberName } from "./wording.js";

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

/** @param {Tournament} tournament */
function addForm(tournament) {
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
  /** Each is sent in its turn, so that a quick typist loses no name to a slow network. */
  let earlier = Promise.resolve();
  /** @param {SubmitEvent} event */
  function onsubmit(event) {
    event.preventDefault();
    const typed = inputs.map(({ value }) => value.trim());
    if (!typed[0]) return;
    for (const input of inputs) input.value = "";
    name.focus();
    const add = attempt(async () => {
      try {
        await tournament.add(typed[0], typed[1] || undefined);
      } catch (error) {
        if (!name.value) for (const [place, input] of inputs.entries()) input.value = typed[place];
        throw error;
      }
      announce(t("host-added", { name: typed[0] }));
    });
    earlier = earlier.then(() => add());
  }
  return h(
    "form",
    { class: "adding", onsubmit },
    inputs,
    h("button", { class: "button" }, t("host-add")),
  );
}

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
function openEntrant(tournament, entrant) {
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
