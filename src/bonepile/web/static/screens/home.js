/** The first page: one tap to either game. */

import { openGuide } from "../games/guide.js";
import { GAMES } from "../games/index.js";
import { catalog, request, settle } from "../lib/api.js";
import { button, iconButton, link } from "../lib/controls.js";
import { div, fill, h } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { changeLanguage, language, languages, t } from "../lib/words.js";
import { openSettings } from "../parts/preferences.js";
import { scoreLine } from "./game-summary.js";
import { openTable } from "./open-table.js";
import { describePlan, optionsOf, playablePlan } from "./plans.js";

export async function open() {
  const unfinished = div("unfinished");
  catalog().catch(() => {}); // lets the server warm up its expert
  const plans = Promise.all(Object.keys(GAMES).map(playablePlan));
  await request("GET", "games").then(
    ({ games }) => fill(unfinished, continueLink(games)),
    () => {},
  );
  const otherLanguages = Object.entries(languages)
    .filter(([lang]) => lang !== language)
    .map(([lang, name]) => link(name, () => changeLanguage(lang), { lang }));
  const element = div(
    "home",
    h(
      "header",
      {},
      h("h1", { tabindex: -1 }, "Bonepile"),
      div("corner", otherLanguages, iconButton("settings", t("settings"), openSettings)),
      h("p", {}, t("tagline")),
    ),
    unfinished,
    div("cards", (await plans).map(gameCard)),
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
  const explainRules = async () => openGuide(game, await settle(game, optionsOf(plan)));
  const name = t(`${game}-name`);
  const detail = h("small", {}, describePlan(plan));
  const label = h("span", {}, t("play-game", { game: name }), " ", detail);
  const links = [link(t("customise"), `#/new/${game}`), link(t("how-to-play"), explainRules)];
  return h(
    "section",
    { class: "card" },
    h("div", { class: "emblem touching", "aria-hidden": "true" }, GAMES[game].emblem()),
    div("pitch", h("h2", {}, name), h("p", {}, t(`${game}-pitch`))),
    button(label, () => openTable(plan), { primary: true }),
    div("links", links),
  );
}

/** @param {import("./game-summary.js").Listed[]} games */
function continueLink(games) {
  const latest = games.find(
    ({ status, mine }) => status === "playing" || (status === "waiting" && mine.length > 0),
  );
  if (!latest) return null;
  const title = t("continue-game", { game: t(`${latest.game}-name`) });
  const detail = latest.status === "waiting" ? t("status-waiting") : scoreLine(latest);
  const label = h("span", {}, title, " ", h("small", {}, detail));
  return button([label, icon("next")], `#/t/${latest.id}`);
}
