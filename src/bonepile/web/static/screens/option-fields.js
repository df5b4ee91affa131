/** A form field for each option that the server declares. */

/** @import {OptionSpec} from "../lib/api.js" */
/** @import {FormPart} from "../types.js" */
/** @import {Draft} from "./draft.js" */
import { GAMES } from "../games/index.js";
import { optionText, valueName } from "../games/option-words.js";
import { field, select, setChoices, toggle } from "../lib/controls.js";
import { h, refill } from "../lib/dom.js";
import { t } from "../lib/words.js";
import { letterOf } from "../parts/roster.js";
import { applies, optionsOf } from "./plans.js";

/** @param {Draft} draft @returns {FormPart[]} */
export function optionFields(draft) {
  const { conditions, question } = GAMES[draft.plan.game];
  // A field that comes and goes stands below the fields that decide it, which then stay still.
  const others = draft.specs
    .filter(({ name }) => !["players", question?.option, ...draft.lengths].includes(name))
    .sort((a, b) => Number(a.name in conditions) - Number(b.name in conditions));
  return [lengthFields(draft), ...others.map((spec) => optionField(draft, spec))];
}

/** @param {Draft} draft @param {OptionSpec} spec @returns {FormPart} */
function optionField(draft, spec) {
  const { name, values } = spec;
  /** The server does not say it while the option is chosen, so the last that it said is kept. */
  let usual = spec.default;
  const control =
    typeof values[0] === "boolean"
      ? toggle(false, (on) => draft.choose({ [name]: on === usual ? null : on }))
      : select([], null, (value) => draft.choose({ [name]: value }));
  const { game } = draft.plan;
  const element = field(optionText(game, name), control, optionText(game, `${name}-help`));
  const update = () => {
    const { plan } = draft;
    const chosen = plan.options[name] ?? null;
    usual = draft.usual[name] ?? usual;
    element.hidden = !applies(game, name, optionsOf(plan));
    if (control instanceof HTMLInputElement) control.checked = !!(chosen ?? usual);
    else setChoices(control, choicesFor(draft, spec), chosen);
  };
  return { element, update };
}

/** @param {Draft} draft @param {OptionSpec} spec @returns {[unknown, string][]} */
function choicesFor({ plan, usual, problem }, { name, values, default: fixed }) {
  /** @type {[unknown, string][]} */
  const seats = plan.seats.map((_, seat) => [seat, t("setup-seat", { letter: letterOf(seat) })]);
  if (name === "first") return [[null, t("option-first-lot")], ...seats];
  /** @type {[unknown, string][]} */
  const choices = values.map((value) => [
    value === fixed ? null : value,
    valueName(plan.game, name, value),
  ]);
  if (fixed !== null) return choices;
  const isKnown = name in usual && !problem;
  const value = valueName(plan.game, name, usual[name]);
  return [[null, isKnown ? t("usual-is", { value }) : t("usual")], ...choices];
}

/** @param {Draft} draft @returns {FormPart} */
function lengthFields(draft) {
  const { game } = draft.plan;
  const { lengths } = draft;
  const noLength = Object.fromEntries(lengths.map((each) => [each, null]));
  /** The last amount of each kind, or null where that follows the other options. */
  const amounts = { ...GAMES[game].lengths };
  let kind = lengths[0];

  const kinds = select(
    lengths.map((each) => [each, optionText(game, each)]),
    kind,
    (chosen) => {
      kind = chosen;
      draft.choose({ ...noLength, [kind]: amounts[kind] });
    },
  );
  /** @param {Event} event */
  const takeAmount = ({ type }) =>
    draft.choose({ ...noLength, [kind]: amount.valueAsNumber }, { halfTyped: type === "input" });
  const amount = h("input", {
    type: "number",
    inputmode: "numeric",
    oninput: takeAmount,
    onchange: takeAmount,
    onblur: update,
  });
  const [label, help] = [h("span"), h("span")];

  function update() {
    amount.setCustomValidity(draft.badLength);
    amount.setAttribute("aria-invalid", `${!!draft.badLength}`);
    const { options } = draft.plan;
    const shown = lengths.some((each) => each in options) ? options : draft.usual;
    const isBeingTyped = amount === document.activeElement;
    if (!isBeingTyped) kind = lengths.find((each) => each in shown) ?? kind;
    if (shown[kind] && amounts[kind]) amounts[kind] = shown[kind];
    if (isBeingTyped) return;
    const values = draft.valuesOf(kind);
    kinds.selectedIndex = lengths.indexOf(kind);
    Object.assign(amount, { min: values[0], max: values.at(-1) });
    if (!Number.isNaN(shown[kind])) amount.value = shown[kind] ?? "";
    refill(label, kind, () => optionText(game, `${kind}-amount`));
    refill(help, kind, () => optionText(game, `${kind}-help`));
  }

  const choice = lengths.length > 1 && field(t("option-length"), kinds);
  const element = h("div", {}, choice, field(label, amount, help));
  return { element, update };
}
