/** The first page: one tap to either game. */

import { GAMES } from "../games/index.js";
import { catalog, request } from "../lib/api.js";
import { button } from "../lib/controls.js";
import { fill, h } from "../lib/dom.js";
import { icon, iconButton } from "../lib/icons.js";
import { attempt } from "../lib/notices.js";
import { changeSettings, settings } from "../lib/settings.js";
import { t } from "../lib/words.js";
import { scoreLine } from "./game-summary.js";
import { openGuide } from "./lesson.js";
import { openTable } from "./open-table.js";
import { describePlan, recallPlan } from "./plans.js";
import { LANGUAGE_NAMES, openSettings } from "./preferences.js";

export async function open() {
  const unfinished = h("div", { class: "unfinished" });
  catalog().catch(() => {}); // lets the server warm up its expert
  await request("GET", "games").then(
    ({ games }) => fill(unfinished, continueLink(games)),
    () => {},
  );
  const languages = LANGUAGE_NAMES.filter(([code]) => code !== settings.language).map(
    ([language, name]) =>
      h(
        "button",
        {
          class: "link",
          type: "button",
          lang: language,
          onclick: () => changeSettings({ language }),
        },
        name,
      ),
  );
  const element = h(
    "div",
    { class: "home" },
    h(
      "header",
      {},
      h("h1", { tabindex: -1 }, "Bonepile"),
      h("div", { class: "corner" }, languages, iconButton("settings", t("settings"), openSettings)),
      h("p", {}, t("tagline")),
    ),
    unfinished,
    h("div", { class: "cards" }, Object.keys(GAMES).map(gameCard)),
    h(
      "nav",
      { class: "buttons", "aria-label": t("more") },
      button(t("withFriends"), `#/friends/${Object.keys(GAMES)[0]}`, { icon: "friends" }),
      button(t("joinWithCode"), "#/join", { icon: "link" }),
      button(t("myGames"), "#/games", { icon: "score" }),
    ),
  );
  return { element };
}

/** @param {string} game */
function gameCard(game) {
  const plan = recallPlan(game, false);
  const name = t(`game.${game}`);
  const play = h(
    "button",
    { type: "button", class: "button primary", onclick: attempt(() => openTable(plan)) },
    h("span", {}, t("playGame", { game: name }), " ", h("small", {}, describePlan(plan))),
  );
  return h(
    "section",
    { class: "card" },
    h("div", { class: "emblem touching", "aria-hidden": "true" }, GAMES[game].emblem()),
    h("div", { class: "pitch" }, h("h2", {}, name), h("p", {}, t(`game.${game}.pitch`))),
    play,
    h(
      "div",
      { class: "links" },
      h("a", { class: "link", href: `#/new/${game}` }, t("customise")),
      h(
        "button",
        { class: "link", type: "button", onclick: attempt(() => openGuide(game)) },
        t("howToPlay"),
      ),
    ),
  );
}

/** @param {import("./game-summary.js").Listed[]} games */
function continueLink(games) {
  const latest = games.find(({ status }) => status === "playing");
  if (!latest) return null;
  const title = t("continueGame", { game: t(`game.${latest.game}`) });
  return h(
    "a",
    { class: "button", href: `#/t/${latest.id}` },
    h("span", {}, title, " ", h("small", {}, scoreLine(latest))),
    icon("next"),
  );
}
