/** "Customise" and "Play with friends": the presets, who sits where, and every option. */

/** @import {TablePlan} from "./plans.js" */
import { GAMES } from "../games/index.js";
import { catalog, explain, Refusal, request } from "../lib/api.js";
import { field, nameInput, select, toggle } from "../lib/controls.js";
import { fill, h } from "../lib/dom.js";
import { attempt } from "../lib/notices.js";
import { recall, remember } from "../lib/storage.js";
import { t } from "../lib/words.js";
import { letterOf, levelName } from "../table/cast.js";
import { openTable } from "./open-table.js";
import { optionFields } from "./option-fields.js";
import { page } from "./page.js";
import { presetOf, recallPlan, rememberPlan, seatsFor, withPreset } from "./plans.js";

const CLOCKS = [15, 30, 60, 120];

/** @param {string} mode @param {string} game */
export async function open(mode, game) {
  if (!Object.hasOwn(GAMES, game)) throw new Refusal({ code: "not_found", message: game });
  const { games, levels } = await catalog();
  const online = mode === "friends";
  let plan = recallPlan(game, online);
  let ownName = recall("name", "");
  let checks = 0;
  const fields = h("div", { class: "stack" });
  const problem = h("p", { class: "problem", role: "status" });
  const rules = h("details", { open: !online });

  /** @param {Partial<TablePlan>} changes */
  async function change(changes) {
    const thisCheck = ++checks;
    plan = { ...plan, ...changes };
    const body = { game: plan.game, options: { ...plan.options, players: plan.seats.length } };
    const settled = await request("POST", "options", { body }).catch((error) => ({ error }));
    if (thisCheck !== checks) return;
    problem.textContent = settled.error ? explain(settled.error) : "";
    if (!settled.error) {
      rememberPlan(plan);
      history.replaceState(null, "", `#/${mode}/${plan.game}`);
    }
    draw(settled.options ?? {});
  }

  /** @param {Record<string, any>} settled */
  function draw(settled) {
    const controls = () => [
      ...fields.querySelectorAll(/** @type {"input"} */ ("button, input, select")),
    ];
    const focused = controls().indexOf(/** @type {HTMLInputElement} */ (document.activeElement));
    const specs = games.find(({ name }) => name === plan.game)?.options ?? [];
    const players = specs.find(({ name }) => name === "players")?.values ?? [];
    const count = select(
      players.map((n) => [n, `${n}`]),
      plan.seats.length,
      (n) => change({ seats: seatsFor(plan, n) }),
    );
    fill(
      rules,
      h("summary", {}, h("h2", {}, t("setup.rules"))),
      optionFields(specs, plan, settled, (options) => change({ options })),
      tableFields(),
    );
    fill(
      fields,
      online &&
        field(
          t("yourName"),
          nameInput(ownName, keepName, { required: true, autocomplete: "given-name" }),
        ),
      h("div", { class: "chips", role: "group", "aria-label": t("setup.presets") }, presets()),
      h("h2", {}, t("setup.seats")),
      field(t("option.players"), count),
      h("ol", { class: "seat-list" }, plan.seats.map(seatRow)),
      rules,
    );
    controls()[focused]?.focus();
  }

  /** @param {string} name */
  function keepName(name) {
    ownName = name;
    remember("name", name);
  }

  function presets() {
    const chosen = presetOf(plan.game, { ...plan.options, players: plan.seats.length });
    return Object.entries(GAMES).flatMap(([game, { presets }]) =>
      Object.entries(presets).map(([name, preset]) => {
        const onclick = () => change({ ...withPreset(plan, preset), game });
        return h(
          "button",
          { type: "button", "aria-pressed": `${name === chosen}`, onclick },
          t(`preset.${name}`),
        );
      }),
    );
  }

  /** @param {TablePlan["seats"][number]} sitter @param {number} seat */
  function seatRow(sitter, seat) {
    const letter = letterOf(seat);
    const person = t(online ? "setup.friend" : "setup.person");
    /** @type {[string, string][]} */
    const bots = levels.map((level) => [level, t("setup.bot", { level: levelName(level) })]);
    const choose = (/** @type {string} */ kind) =>
      change({ seats: plan.seats.with(seat, { ...sitter, kind }) });
    const rename = (/** @type {string} */ name) => {
      plan.seats[seat].name = name;
      rememberPlan(plan);
    };
    const named = { placeholder: t("name"), "aria-label": t("setup.nameOf", { letter }) };
    return h(
      "li",
      {},
      h("b", { class: "letter", "data-side": plan.options.teams && seat % 2 }, letter),
      online && !seat
        ? h("span", { class: "sitter" }, t("you"))
        : select([["human", person], ...bots], sitter.kind, choose, t("setup.seat", { letter })),
      !online && sitter.kind === "human" && nameInput(sitter.name, rename, named),
      sitter.kind !== "human" && h("span", { class: "help" }, t(`level.${sitter.kind}.help`)),
    );
  }

  function tableFields() {
    /** @type {[number | null, string][]} */
    const clocks = CLOCKS.map((count) => [count, t("seconds", { count })]);
    const clock = select([[null, t("off")], ...clocks], plan.clock, (clock) => change({ clock }));
    return [
      online && field(t("setup.clock"), clock, t("setup.clock.help")),
      plan.seats.filter(({ kind }) => kind === "human").length > 1 &&
        field(
          t("setup.coach"),
          toggle(plan.coach, (coach) => change({ coach })),
          t("setup.coach.help"),
        ),
    ];
  }

  const start = attempt(() =>
    openTable(
      online ? { ...plan, seats: plan.seats.with(0, { kind: "human", name: ownName }) } : plan,
    ),
  );
  const submit = h(
    "button",
    { class: "button primary" },
    t(online ? "setup.invite" : "setup.start"),
  );
  const form = h(
    "form",
    { onsubmit: start },
    fields,
    h("div", { class: "sticky" }, problem, submit),
  );
  await change({});
  return { element: page(t(online ? "withFriends" : "customise"), form) };
}
