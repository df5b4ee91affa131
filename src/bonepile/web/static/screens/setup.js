/** "Customise" and "Play with friends": the game, its presets, who sits where, and every option. */

/** @import {FormPart, Options} from "../types.js" */
import { GAMES } from "../games/index.js";
import { catalog, Refusal } from "../lib/api.js";
import { field, ownNameInput } from "../lib/controls.js";
import { arrange, div, h, refill } from "../lib/dom.js";
import { attempt } from "../lib/notices.js";
import { t } from "../lib/words.js";
import { page } from "../parts/page.js";
import { chip, chipRow, pointerChip } from "./chips.js";
import { Draft } from "./draft.js";
import { openTable } from "./open-table.js";
import { optionFields } from "./option-fields.js";
import {
  hasPreset,
  houseRules,
  isUnanswered,
  presetsOf,
  recallPlan,
  rulesOf,
  withBotsOnOffer,
} from "./plans.js";
import { questionField } from "./question-field.js";
import { seatFields, tableFields } from "./table-fields.js";

/** @param {string} mode @param {string} game */
export async function open(mode, game) {
  if (!Object.hasOwn(GAMES, game)) throw new Refusal({ code: "not_found", message: game });
  const { games, levels, bots } = await catalog();
  const online = mode === "friends";
  /** Each game that has been looked at keeps its own. @type {Record<string, FormPart & {draft: Draft}>} */
  const forms = {};
  const fields = h("div");
  const problem = h("p", { class: "problem", role: "status", tabindex: -1 });
  const gameChips = Object.keys(GAMES).map((each) =>
    chip(
      t(`${each}-name`),
      () => each === game,
      () => switchTo(each),
    ),
  );

  /** @param {string} wanted */
  function switchTo(wanted) {
    history.replaceState(null, "", `#/${mode}/${wanted}`);
    const checked = show(wanted);
    gameChips[Object.keys(GAMES).indexOf(wanted)].element.focus();
    return checked;
  }

  /** @param {string} wanted */
  function show(wanted) {
    const before = forms[game]?.draft;
    game = wanted;
    if (!forms[game]) {
      const recalled = recallPlan(game, online, before?.isEdited ? before.plan : undefined);
      const plan = withBotsOnOffer(recalled, bots);
      const draft = new Draft(plan, games.find(({ name }) => name === game)?.options ?? [], update);
      forms[game] = { draft, ...planFields(draft, [...levels, ...bots], switchTo) };
    }
    arrange(fields, [forms[game].element]);
    update();
    return forms[game].draft.check();
  }

  function update() {
    for (const part of [...gameChips, forms[game]]) part.update();
    foot.hidden = isUnanswered(forms[game].draft.plan);
    const text = forms[game].draft.problem;
    const isNew = refill(problem, text, () => text || null);
    // The message rises over the foot of the form, where its cause may be.
    if (isNew && text) fields.querySelector(":focus")?.scrollIntoView({ block: "nearest" });
  }

  const ownName = ownNameInput();
  const start = attempt(async () => {
    const { draft } = forms[game];
    if (isUnanswered(draft.plan)) return fields.querySelector("button")?.focus();
    if (draft.problem) return problem.focus();
    draft.remember();
    const { plan } = draft;
    if (online) plan.seats[0] = { kind: "human", name: ownName.value.trim() };
    await openTable(plan);
  });
  const submit = h(
    "button",
    { class: "button primary" },
    t(online ? "setup-invite" : "setup-start"),
  );
  const foot = div("sticky", problem, submit);
  const form = h(
    "form",
    { class: "setup", onsubmit: start },
    div(
      "stack",
      online && field(t("your-name"), ownName),
      chipRow("chips games", t("setup-game"), gameChips),
      fields,
    ),
    foot,
  );
  await show(game);
  return {
    element: page(t(online ? "with-friends" : "customise"), form),
    close() {
      for (const { draft } of Object.values(forms)) draft.close();
    },
  };
}

/** @param {Draft} draft @param {string[]} levels @param {(game: string) => unknown} switchTo @returns {FormPart} */
function planFields(draft, levels, switchTo) {
  const { question, related } = GAMES[draft.plan.game];
  const asked = question ? [questionField(draft)] : [];
  const presets = presetChips(draft);
  const pointers = related.map((game) => pointerChip(t(`${game}-name`), () => switchTo(game)));
  const seats = seatFields(draft, levels);
  const rules = [...optionFields(draft), tableFields(draft)];
  const details = h(
    "details",
    { open: !draft.plan.online },
    h("summary", {}, h("h2", {}, t("setup-rules"))),
    rules.map(({ element }) => element),
  );
  // A browser cannot point at a wrong field that is folded away.
  details.addEventListener("invalid", () => details.toggleAttribute("open", true), true);
  const rest = div(
    "stack",
    chipRow("chips", t("setup-presets"), [...presets, ...pointers]),
    h("h2", {}, t("setup-seats")),
    seats.element,
    details,
  );
  const update = () => {
    rest.hidden = isUnanswered(draft.plan);
    for (const part of [...asked, ...presets, seats, ...rules]) part.update();
  };
  return { element: div("stack", ...asked.map(({ element }) => element), rest), update };
}

/** Each turns its own options on or off, and leaves the others alone. @param {Draft} draft */
function presetChips(draft) {
  /** @param {Options} preset */
  const undone = (preset) =>
    rulesOf(preset).length
      ? Object.fromEntries(rulesOf(preset).map((name) => [name, null]))
      : { players: GAMES[draft.plan.game].players };
  const variations = presetsOf(draft.plan.game).map(([name, preset]) => {
    const isOn = () => hasPreset(draft.plan, preset);
    return chip(t(`${draft.plan.game}-preset-${name}`), isOn, () =>
      draft.choose(isOn() ? undone(preset) : preset),
    );
  });
  const isUsual = () => !houseRules(draft.plan).length;
  return [chip(t("setup-usual-rules"), isUsual, () => draft.useUsualRules()), ...variations];
}
