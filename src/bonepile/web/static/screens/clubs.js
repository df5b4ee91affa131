/** This device's tournaments and classes, and the ways to begin one. */

import { addressOf } from "../connection/tournament.js";
import { explain, request } from "../lib/api.js";
import { button } from "../lib/controls.js";
import { div, h } from "../lib/dom.js";
import { loadStyles } from "../lib/styles.js";
import { language, loadWords, t } from "../lib/words.js";
import { page } from "../parts/page.js";

/**
 * @typedef {Pick<import("../connection/tournament-types.js").Night, "id" | "kind" | "name" | "code" | "game">
 *   & {updated: string, host: boolean}} Listed
 */

export async function open() {
  const [answer] = await Promise.all([
    request("GET", "tournaments").catch((error) => ({ error })),
    loadWords("clubs"),
    loadStyles(["match-list", "clubs"]),
  ]);
  /** @type {Listed[]} */
  const all = answer.tournaments ?? [];
  const classes = all.filter(({ kind }) => kind === "class");
  const tournaments = all.filter(({ kind }) => kind !== "class");
  /** @param {string} name @param {string} address */
  const way = (name, address) =>
    button([h("b", {}, t(`clubs-${name}`)), " ", h("small", {}, t(`clubs-${name}-help`))], address);
  const element = page(
    t("clubs-title"),
    div(
      "answers",
      way("new", "#/tournament/new"),
      way("class", "#/class/new"),
      way("join", "#/join"),
    ),
    answer.error && h("p", { class: "problem" }, explain(answer.error)),
    section(t("clubs-tournaments"), tournaments),
    section(t("clubs-classes"), classes),
    !answer.error && !all.length && h("p", { class: "empty" }, t("clubs-none")),
  );
  element.classList.add("clubs");
  return { element };
}

/** @param {string} title @param {Listed[]} listed */
const section = (title, listed) =>
  listed.length > 0 && [h("h2", {}, title), h("ul", { class: "matches" }, listed.map(row))];

/** @param {Listed} listed */
function row(listed) {
  const { kind, name, code, game, updated, host } = listed;
  // A class has no name, and a teacher may have several in a day.
  const isClass = kind === "class";
  const when = new Date(updated).toLocaleString(language, {
    dateStyle: "medium",
    timeStyle: isClass ? "short" : undefined,
  });
  const facts = [t(`${game}-name`), when, host && t(isClass ? "clubs-teacher" : "clubs-host")];
  const content = [
    h("b", {}, isClass ? t("clubs-class-name", { code }) : name),
    h("small", {}, facts.filter(Boolean).join(" · ")),
  ];
  return h("li", {}, h("a", { href: `#${addressOf(listed)}` }, content));
}
