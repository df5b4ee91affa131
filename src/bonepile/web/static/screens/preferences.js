/** The settings sheet. */

import { field, select, toggle } from "../lib/controls.js";
import { changeSettings, SPEEDS, settings } from "../lib/settings.js";
import { fillSheet, openSheet } from "../lib/sheet.js";
import { t } from "../lib/words.js";

/** @type {[string, string][]} */
export const LANGUAGE_NAMES = [
  ["en", "English"],
  ["es", "Español"],
];

export function openSettings() {
  const languages = select(LANGUAGE_NAMES, settings.language, (language) => {
    changeSettings({ language });
    fillSheet(sheet, t("settings"), fields(languages));
    languages.focus();
  });
  const sheet = openSheet(t("settings"), fields(languages));
}

/** @param {HTMLElement} languages */
function fields(languages) {
  /** @param {"speed" | "faces"} name @param {string[]} values */
  const choice = (name, values) =>
    field(
      t(`setting.${name}`),
      select(
        values.map((value) => [value, t(`setting.${name}.${value}`)]),
        settings[name],
        (value) => changeSettings({ [name]: value }),
      ),
      t(`setting.${name}.help`),
    );
  /** @param {"sound" | "highlight"} name @param {string} [help] */
  const onOrOff = (name, help) =>
    field(
      t(`setting.${name}`),
      toggle(settings[name], (on) => changeSettings({ [name]: on })),
      help,
    );
  return [
    choice("speed", Object.keys(SPEEDS)),
    choice("faces", ["pips", "numerals"]),
    onOrOff("highlight", t("setting.highlight.help")),
    onOrOff("sound"),
    field(t("setting.language"), languages),
  ];
}
