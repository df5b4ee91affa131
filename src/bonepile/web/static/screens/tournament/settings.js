/** The form that makes a tournament, and later changes it. */

/** @import {Tournament} from "../../connection/tournament.js" */
/** @import {Night} from "../../connection/tournament-types.js" */
/** @import {Options, Screen} from "../../types.js" */
import { createTournament } from "../../connection/tournament.js";
import { GAMES } from "../../games/index.js";
import { catalog, settle } from "../../lib/api.js";
import { field, nameInput } from "../../lib/controls.js";
import { arrange, div, h, refill } from "../../lib/dom.js";
import { attempt } from "../../lib/notices.js";
import { loadStyles } from "../../lib/styles.js";
import { t } from "../../lib/words.js";
import { USUAL_LEVEL } from "../../parts/roster.js";
import { chip, chipRow } from "../chips.js";
import { isUnanswered, optionsOf } from "../plans.js";
import { eveningFields } from "./evening-fields.js";
import { tournamentPage } from "./frame.js";
import { matchFields } from "./match-fields.js";

/** @typedef {Pick<Night, "name" | "game" | "format" | "online" | "duplicate" | "byes" | "bot" | "planned_rounds" | "minutes" | "clock" | "open">} Settings */

const FORMATS = /** @type {const} */ (["swiss", "round-robin", "rotation"]);

/** Four rounds with a bell fit an evening, whatever the game. @returns {Settings} */
const usualSettings = () => ({
  name: t("host-usual-name"),
  game: Object.keys(GAMES)[0],
  format: "swiss",
  online: true,
  duplicate: false,
  byes: "win",
  bot: USUAL_LEVEL,
  planned_rounds: 4,
  minutes: 20,
  clock: null,
  open: true,
});

/** @returns {Promise<Screen>} */
export async function openNew() {
  /** @param {object} settings */
  const create = async (settings) =>
    location.replace(`#/tournament/${await createTournament(settings)}`);
  const { element, close } = await settingsForm(usualSettings(), null, create);
  const back = { label: t("night-back"), address: "#/clubs" };
  return { element: tournamentPage(t("host-new"), back, element), close };
}

/** @param {Tournament} tournament @returns {Promise<Screen>} */
export async function openChange(tournament) {
  const { id, state } = tournament;
  const back = { label: state.name, address: `#/tournament/${id}` };
  const keys = /** @type {(keyof Settings)[]} */ (Object.keys(usualSettings()));
  const settings = /** @type {Settings} */ (
    Object.fromEntries(keys.map((key) => [key, state[key]]))
  );
  /** Only what was changed here is sent, so that another device's changes stay. @param {object} wanted */
  async function save(wanted) {
    const changes = Object.entries(wanted).filter(
      ([key, value]) => value !== state[/** @type {keyof Night} */ (key)],
    );
    await tournament.ask("PATCH", "", Object.fromEntries(changes));
    location.replace(back.address);
  }
  const existing = { chosen: await chosenOptions(state), rounds: state.rounds.length };
  const { element, close } = await settingsForm(settings, existing, save);
  return { element: tournamentPage(t("host-settings"), back, element), close };
}

/** Settled options, less those that would be the same unchosen. @param {Night} state */
async function chosenOptions({ game, options }) {
  const basis = ["players", "teams", GAMES[game].question?.option];
  const only = (/** @type {(name: string) => boolean} */ isKept) =>
    Object.fromEntries(Object.entries(options).filter(([name]) => isKept(name)));
  const usual = await settle(
    game,
    only((name) => basis.includes(name)),
  );
  return only(
    (name) => name !== "first" && (basis.includes(name) || options[name] !== usual[name]),
  );
}

/**
 * @param {Settings} settings Changed in place.
 * @param {{chosen: Options, rounds: number} | null} existing
 * @param {(settings: object) => Promise<void>} save
 */
async function settingsForm(settings, existing, save) {
  const [{ games, levels }] = await Promise.all([catalog(), loadStyles(["setup"])]);
  const hasBegun = !!existing?.rounds;
  /** Each game that has been looked at keeps its own. @type {Record<string, ReturnType<typeof matchFields>>} */
  const matches = {};
  const matchPlace = h("div");
  const problem = h("p", { class: "problem", role: "status", tabindex: -1 });
  const firstGame = settings.game;

  /** @param {Partial<Settings>} changes */
  function set(changes) {
    Object.assign(settings, changes);
    const { game, format } = settings;
    const specs = games.find(({ name }) => name === game)?.options ?? [];
    matches[game] ??= matchFields(
      game,
      specs,
      game === firstGame ? existing?.chosen : undefined,
      update,
    );
    arrange(matchPlace, [matches[game].element]);
    matches[game].suit(format);
    update();
  }
  function update() {
    const match = matches[settings.game];
    for (const part of [...parts, match]) part.update();
    refill(problem, match.draft.problem, () => match.draft.problem || null);
  }

  const gameChips = Object.keys(GAMES).map((game) =>
    chip(
      t(`${game}-name`),
      () => game === settings.game,
      () => set({ game }),
    ),
  );
  const format = radios(
    t("host-format"),
    FORMATS.map((each) => [each, t(`night-format-${each}`), t(`host-format-${each}`)]),
    settings.format,
    (format) => set({ format }),
  );
  const tiles = radios(
    t("host-tiles"),
    [
      [true, t("host-phones"), t("host-phones-help")],
      [false, t("night-real-tiles"), t("host-real-tiles-help")],
    ],
    settings.online,
    (online) => set({ online }),
  );
  const evening = eveningFields(settings, set, levels, existing);
  const parts = [...gameChips, evening];

  const submit = attempt(async () => {
    const { draft } = matches[settings.game];
    if (isUnanswered(draft.plan)) {
      matchPlace.scrollIntoView();
      return matchPlace.querySelector("button")?.focus({ preventScroll: true });
    }
    if (draft.problem) return problem.focus();
    const { game, format, online, duplicate, ...rest } = applicable(settings);
    await save(
      hasBegun
        ? rest
        : { ...rest, game, format, online, duplicate, options: optionsOf(draft.plan) },
    );
  });
  const name = nameInput(settings.name, (name) => set({ name }), { required: true, maxlength: 60 });
  const fixed = div(
    "stack",
    h("h2", {}, t("setup-game")),
    chipRow("chips games", t("setup-game"), gameChips),
    tiles,
    format,
    matchPlace,
  );
  fixed.hidden = hasBegun;
  const element = h(
    "form",
    { class: "setup", onsubmit: submit },
    div(
      "stack",
      field(t("name"), name),
      fixed,
      evening.element,
      hasBegun && h("p", { class: "help" }, t("host-fixed")),
    ),
    div(
      "sticky",
      problem,
      h("button", { class: "button primary" }, t(existing ? "host-save" : "host-create")),
    ),
  );
  set({});
  await matches[settings.game].draft.check();
  return {
    element,
    close() {
      for (const { draft } of Object.values(matches)) draft.close();
    },
  };
}

/** A choice that is hidden is kept in the form, but not sent. @param {Settings} settings @returns {Settings} */
const applicable = (settings) => ({
  ...settings,
  ...(!settings.online && { duplicate: false, byes: "win", clock: null }),
  ...(settings.format === "round-robin" && { planned_rounds: null }),
});

let groups = 0;

/** @template T @param {string} legend @param {[T, string, string][]} choices @param {T} chosen @param {(value: T) => void} choose */
function radios(legend, choices, chosen, choose) {
  const name = `choice-${++groups}`;
  const labels = choices.map(([value, title, help]) =>
    h(
      "label",
      {},
      h("input", { type: "radio", name, checked: value === chosen, onchange: () => choose(value) }),
      h("b", {}, title),
      " ",
      h("small", {}, help),
    ),
  );
  return h("fieldset", { class: "radios" }, h("legend", {}, h("h2", {}, legend)), labels);
}
