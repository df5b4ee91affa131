/** The first page: one tap to either game. */

import { openGuide } from "../games/guide.js";
import { GAMES } from "../games/index.js";
import { catalog, request, settle } from "../lib/api.js";
import { button } from "../lib/controls.js";
import { fill, h } from "../lib/dom.js";
import { icon, iconButton } from "../lib/icons.js";
import { attempt } from "../lib/notices.js";
import { changeLanguage, language, languages, t } from "../lib/words.js";
import { openSettings } from "../parts/preferences.js";
import { scoreLine } from "./game-summary.js";
import { openTable } from "./open-table.js";
import { describePlan, optionsOf, playablePlan } from "./plans.js";

export async function open() {
  const unfinished = h("div", { class: "unfinished" });
  catalog().catch(() => {}); // lets the server warm up its expert
  const plans = Promise.all(Object.keys(GAMES).map(playablePlan));
  await request("GET", "games").then(
    ({ games }) => fill(unfinished, continueLink(games)),
    () => {},
  );
  const otherLanguages = Object.entries(languages)
    .filter(([lang]) => lang !== language)
    .map(([lang, name]) => {
      const onclick = attempt(() => changeLanguage(lang));
      return h("button", { class: "link", type: "button", lang, onclick }, name);
    });
  const element = h(
    "div",
    { class: "home" },
    h(
      "header",
      {},
      h("h1", { tabindex: -1 }, "Bonepile"),
      h(
        "div",
        { class: "corner" },
        otherLanguages,
        iconButton("settings", t("settings"), openSettings),
      ),
      h("p", {}, t("tagline")),
    ),
    unfinished,
    h("div", { class: "cards" }, (await plans).map(gameCard)),
    h(
      "nav",
      { class: "buttons", "aria-label": t("more") },
      button(t("with-friends"), `#/friends/${Object.keys(GAMES)[0]}`, { icon: "friends" }),
      button(t("join-with-code"), "#/join", { icon: "link" }),
      button(t("my-games"), "#/games", { icon: "score" }),
    ),
  );
  return { element };
}

/** @param {import("./plans.js").TablePlan} plan */
function gameCard(plan) {
  const { game } = plan;
  const explainRules = attempt(async () => openGuide(game, await settle(game, optionsOf(plan))));
  const name = t(`${game}-name`);
  const play = h(
    "button",
    { type: "button", class: "button primary", onclick: attempt(() => openTable(plan)) },
    h("span", {}, t("play-game", { game: name }), " ", h("small", {}, describePlan(plan))),
  );
  return h(
    "section",
    { class: "card" },
    h("div", { class: "emblem touching", "aria-hidden": "true" }, GAMES[game].emblem()),
    h("div", { class: "pitch" }, h("h2", {}, name), h("p", {}, t(`${game}-pitch`))),
    play,
    h(
      "div",
      { class: "links" },
      h("a", { class: "link", href: `#/new/${game}` }, t("customise")),
      h("button", { class: "link", type: "button", onclick: explainRules }, t("how-to-play")),
    ),
  );
}

/** @param {import("./game-summary.js").Listed[]} games */
function continueLink(games) {
  const latest = games.find(
    ({ status, mine }) => status === "playing" || (status === "waiting" && mine.length > 0),
  );
  if (!latest) return null;
  const title = t("continue-game", { game: t(`${latest.game}-name`) });
  return h(
    "a",
    { class: "button", href: `#/t/${latest.id}` },
    h(
      "span",
      {},
      title,
      " ",
      h("small", {}, latest.status === "waiting" ? t("status-waiting") : scoreLine(latest)),
    ),
    icon("next"),
  );
}
