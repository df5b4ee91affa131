/** A form field for each option that the server declares. */

/** @import {OptionSpec} from "../lib/api.js" */
/** @import {Options} from "../types.js" */
import { GAMES } from "../games/index.js";
import { field, select, toggle } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { knows, t } from "../lib/words.js";
import { letterOf } from "../table/cast.js";

/** @param {string} name @param {unknown} value */
export const valueName = (name, value) =>
  knows(`option.${name}.${value}`) ? t(`option.${name}.${value}`) : `${value}`;

/**
 * @param {OptionSpec[]} specs @param {import("./plans.js").TablePlan} plan
 * @param {Options} settled With the defaults filled in; empty if the options conflict.
 * @param {(options: Options) => void} change
 */
export function optionFields(specs, { game, options, seats }, settled, change) {
  const { lengths } = GAMES[game];
  /** @param {Options} changes Null stands for the default. */
  const set = (changes) =>
    change(
      Object.fromEntries(
        Object.entries({ ...options, ...changes }).filter(([, value]) => value !== null),
      ),
    );

  /** @param {OptionSpec} spec */
  function control({ name, values, default: usual }) {
    const chosen = options[name] ?? null;
    if (typeof values[0] === "boolean")
      return toggle(!!chosen, (on) => set({ [name]: on || null }));
    /** @type {[unknown, string][]} */
    let choices = values.map((value) => [value === usual ? null : value, valueName(name, value)]);
    if (name === "first") {
      choices = seats.map((_, seat) => [seat, t("setup.seat", { letter: letterOf(seat) })]);
      choices.unshift([null, t("option.first.lot")]);
    } else if (usual === null) {
      const now = chosen === null && settled[name];
      choices.unshift([null, now ? t("usualIs", { value: valueName(name, now) }) : t("usual")]);
    }
    return select(choices, chosen, (value) => set({ [name]: value }));
  }

  function lengthFields() {
    const name =
      lengths.find((each) => each in options) ??
      lengths.find((each) => each in settled) ??
      lengths[0];
    const values = specs.find((spec) => spec.name === name)?.values ?? [];
    const noLength = Object.fromEntries(lengths.map((each) => [each, null]));
    const kinds = select(
      lengths.map((each) => [each, t(`option.${each}`)]),
      name,
      (kind) => set({ ...noLength, [kind]: kind === "target" ? 100 : 2 }),
    );
    const amount = h("input", {
      type: "number",
      inputmode: "numeric",
      min: values[0],
      max: values.at(-1),
      value: options[name] ?? settled[name],
      onchange: () => set({ ...noLength, [name]: amount.value ? Number(amount.value) : null }),
    });
    return [
      field(t("option.length"), kinds),
      field(t(`option.${name}.amount`), amount, t(`option.${name}.help`)),
    ];
  }

  const others = specs.filter(({ name }) => name !== "players" && !lengths.includes(name));
  return [
    ...lengthFields(),
    ...others.map((spec) =>
      field(t(`option.${spec.name}`), control(spec), t(`option.${spec.name}.help`)),
    ),
  ];
}
