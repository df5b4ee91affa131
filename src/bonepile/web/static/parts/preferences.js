/** The settings sheet. */

import { field, select, toggle } from "../lib/controls.js";
import { div, h } from "../lib/dom.js";
import { attempt } from "../lib/notices.js";
import { changeSettings, imposed, SPEEDS, settings } from "../lib/settings.js";
import { fillSheet, openSheet } from "../lib/sheet.js";
import { changeLanguage, language, languages, t } from "../lib/words.js";
import { installOffer } from "./install-offer.js";

/** What a button that changes between pips and numerals would change to. */
export const otherFaces = () => (settings.faces === "pips" ? "numerals" : "pips");

export const changeFaces = () => changeSettings({ faces: otherFaces() });

export function openSettings() {
  const menu = select(Object.entries(languages), language, async (chosen) => {
    await attempt(changeLanguage)(chosen);
    menu.selectedIndex = Object.keys(languages).indexOf(language);
    if (language !== chosen) return; // drawing the sheet again would wipe the toast that says why
    fillSheet(sheet, t("settings"), fields(menu));
    menu.focus();
  });
  const sheet = openSheet(t("settings"), fields(menu));
}

/** @param {HTMLElement} languageMenu */
function fields(languageMenu) {
  /** @param {"speed" | "faces"} name @param {string[]} values */
  const choice = (name, values) =>
    field(
      t(`setting-${name}`),
      select(
        values.map((value) => [value, t(`setting-${name}-${value}`)]),
        settings[name],
        (value) => changeSettings({ [name]: value }),
      ),
      t(`setting-${name}-help`),
    );
  /** @param {"sound" | "highlight"} name @param {string} [help] */
  const onOrOff = (name, help) =>
    field(
      t(`setting-${name}`),
      toggle(settings[name], (on) => changeSettings({ [name]: on })),
      help,
    );
  return [
    choice("speed", Object.keys(SPEEDS)),
    choice("faces", ["pips", "numerals"]),
    !("highlight" in imposed.values) && onOrOff("highlight", t("setting-highlight-help")),
    onOrOff("sound"),
    field(t("setting-language"), languageMenu),
    ...lockedFields(),
    installOffer(),
  ];
}

/** Only a table imposes any, so its words are loaded. */
function lockedFields() {
  const locked = Object.entries(imposed.values).map(([name, isOn]) => {
    const control = Object.assign(
      toggle(isOn, () => {}),
      { disabled: true },
    );
    const label = t(name === "highlight" ? "setting-highlight" : `hosted-setting-${name}`);
    return div("locked-setting", field(label, control));
  });
  if (!locked.length) return [];
  return [h("h3", {}, t(`hosted-locked-${imposed.by}`)), ...locked];
}
