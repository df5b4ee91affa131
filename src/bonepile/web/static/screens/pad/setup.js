/** The game, who plays it, and the house rules: for a new pad, or to change an open one's. */

/** @import {PadRules} from "../../games/pad-types.js" */
/** @import {OptionSpec} from "../../lib/api.js" */
/** @import {FormPart, Options} from "../../types.js" */
/** @import {Pad} from "./store.js" */
import { GAMES } from "../../games/index.js";
import { optionText, valueName } from "../../games/option-words.js";
import { named } from "../../games/pad-answers.js";
import { field, nameInput, select, setChoices } from "../../lib/controls.js";
import { arrange, div, fill, h, range, refill, span } from "../../lib/dom.js";
import { attempt } from "../../lib/notices.js";
import { t } from "../../lib/words.js";
import { letterOf } from "../../parts/roster.js";
import { chip, chipRow } from "../chips.js";
import { optionFields } from "../option-fields.js";
import { optionsOf } from "../plans.js";
import { PadDraft } from "./draft.js";
import { sidesOf } from "./tally.js";

/**
 * @typedef {Record<string, {rules: PadRules, specs: OptionSpec[]}>} Games
 * @typedef {Pick<Pad, "game" | "options" | "chosen" | "names">} Match
 *
 * @typedef {object} Purpose
 * @property {HTMLElement} header
 * @property {Match} [from] What the form starts with.
 * @property {boolean} [isUnderWay] Then the game and the number of players stay.
 * @property {string} label
 * @property {string} [note]
 * @property {(match: Match) => void} submit
 */

const MOST_PLAYERS = 8;

/** @param {number} seat */
const usualName = (seat) => t("player", { letter: letterOf(seat) });

/** @param {Games} games @param {Purpose} purpose */
export function setupView(games, { header, from, isUnderWay = false, label, note, submit }) {
  let game = from?.game ?? Object.keys(games)[0];
  const typed = range(MOST_PLAYERS)
    .map((seat) => from?.names[seat] ?? "")
    .map((name, seat) => (name === usualName(seat) ? "" : name));
  const names = () => forms[game].draft.plan.seats.map((_, seat) => typed[seat] || usualName(seat));
  /** Each game that has been looked at keeps its own. @type {Record<string, ReturnType<typeof gameFields>>} */
  const forms = {};
  const [seating, rules] = [div("stack"), div("stack")];
  const problem = h("p", { class: "problem", role: "status", tabindex: -1 });
  const sides = h("p", { class: "help" });
  const gameChips = Object.keys(games).map((each) =>
    chip(
      t(`${each}-name`),
      () => each === game,
      () => show(each),
    ),
  );
  const nameFields = typed.map((name, seat) => {
    const change = (/** @type {string} */ given) => {
      typed[seat] = given;
      update();
    };
    const props = {
      placeholder: usualName(seat),
      "aria-label": t("setup-name-of", { letter: letterOf(seat) }),
      autocapitalize: "words",
    };
    return h("label", {}, span("", letterOf(seat)), nameInput(name, change, props));
  });

  /** @param {string} wanted */
  function show(wanted) {
    const people = typed.slice(0, forms[game]?.draft.plan.seats.length).findLastIndex(Boolean) + 1;
    const chosen =
      wanted === from?.game
        ? from.chosen
        : { players: people > 1 ? people : GAMES[wanted].players };
    game = wanted;
    forms[game] ??= gameFields(game, chosen, games[game], { names, update, isUnderWay });
    arrange(seating, forms[game].above);
    arrange(rules, forms[game].below);
    forms[game].draft.check();
  }

  function refusal() {
    const alike = names().find(
      (name, seat) =>
        names().findIndex((other) => other.toLowerCase() === name.toLowerCase()) < seat,
    );
    return forms[game].draft.problem || (alike ? t("pad-same-name", { name: alike }) : "");
  }

  function update() {
    const { draft } = forms[game];
    for (const part of [...gameChips, forms[game]]) part.update();
    for (const [seat, element] of nameFields.entries()) element.hidden = seat >= names().length;
    const [one, other] = sidesOf({ game, options: optionsOf(draft.plan) }).map((side) => ({
      side,
      names: named({ names: names() }, side),
    }));
    fill(
      sides,
      one.side.length > 1 ? t("pad-sides", { one: one.names, other: other.names }) : t("pad-order"),
    );
    // A name may equal another on its way to being typed.
    refill(problem, draft.problem, () => draft.problem || null);
  }

  const onsubmit = attempt(() => {
    if (refusal()) {
      refill(problem, refusal(), refusal);
      return problem.focus();
    }
    const { draft } = forms[game];
    const first = forms[game].first();
    submit({
      game,
      options: { ...draft.settled, first },
      chosen: { ...optionsOf(draft.plan), first },
      names: names(),
    });
  });
  const form = h(
    "form",
    { class: "setup", onsubmit },
    div(
      "stack",
      !!note && h("p", { class: "help" }, note),
      !isUnderWay && chipRow("chips games", t("setup-game"), gameChips),
      seating,
      div("pad-people", nameFields),
      sides,
      rules,
    ),
    div("sticky", problem, h("button", { class: "button primary" }, label)),
  );
  show(game);
  return div("page pad", header, form);
}

/**
 * @param {string} game @param {Options} chosen @param {Games[string]} own
 * @param {{names: () => string[], update: () => void, isUnderWay: boolean}} form
 */
function gameFields(game, { first: wanted = 0, ...chosen }, { rules, specs }, form) {
  const asked = specs.filter(({ name }) => name !== "first" && !rules.unasked.includes(name));
  const { question, conditions } = GAMES[game];
  const answer = question && { [question.option]: question.answers[0] };
  const draft = new PadDraft(game, { ...answer, ...chosen }, asked, form.update);
  const first = () => (wanted < form.names().length ? wanted : 0);

  const starter = select([], 0, (seat) => {
    wanted = seat;
  });
  const starterField = field(optionText(game, "first"), starter);
  const houseRules = optionFields(draft);
  const above = [
    ...(question ? [questionField(draft, question)] : []),
    ...(form.isUnderWay ? [] : playersField(draft)),
  ];
  const details = h(
    "details",
    { open: true },
    h("summary", {}, h("h2", {}, t("setup-rules"))),
    houseRules.map(({ element }) => element),
  );
  // A browser cannot point at a wrong field that is folded away.
  details.addEventListener("invalid", () => details.toggleAttribute("open", true), true);

  function update() {
    for (const part of [...above, ...houseRules]) part.update();
    setChoices(
      starter,
      form.names().map((name, seat) => [seat, name]),
      first(),
    );
    starterField.hidden = !(conditions.first?.(optionsOf(draft.plan)) ?? true);
    if (draft.problem) details.open = true;
  }
  return {
    draft,
    first,
    update,
    above: above.map(({ element }) => element),
    below: [starterField, details],
  };
}

/** @param {PadDraft} draft @returns {FormPart[]} */
function playersField(draft) {
  const counts = draft.valuesOf("players").map((players) =>
    chip(
      `${players}`,
      () => draft.plan.seats.length === players,
      () => draft.choose({ players }),
    ),
  );
  const element = div(
    "pad-count",
    h("b", {}, t("option-players")),
    chipRow("chips games", t("option-players"), counts),
  );
  const update = () => {
    for (const count of counts) count.update();
  };
  return counts.length > 1 ? [{ element, update }] : [];
}

/** @param {PadDraft} draft @param {{option: string, answers: string[]}} question @returns {FormPart} */
function questionField(draft, { option, answers }) {
  const { game } = draft.plan;
  const answer = () => draft.plan.options[option];
  const menu = select(
    answers.map((each) => [each, valueName(game, option, each)]),
    answer(),
    (each) => draft.answer(each),
  );
  const line = h("span");
  const isChanged = () => Object.keys(draft.plan.options).length > 1;
  const update = () =>
    fill(line, t(isChanged() ? "setup-own-rules" : `${game}-answer-${answer()}`));
  return { element: field(optionText(game, option), menu, line), update };
}
