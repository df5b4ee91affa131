/** The first page: one tap to any game. */

import { GAMES } from "../games/index.js";
import { request } from "../lib/api.js";
import { button, iconButton, link } from "../lib/controls.js";
import { countAttribute, div, fill, h, span } from "../lib/dom.js";
import { isUsingKeyboard, noteFocus } from "../lib/focus.js";
import { icon } from "../lib/icons.js";
import { isSavedOnDevice } from "../lib/install.js";
import { isOffline, isReachable, unlessUnreachable, whenReachable } from "../lib/network.js";
import { announce } from "../lib/notices.js";
import { changeLanguage, language, languages, t } from "../lib/words.js";
/** @import {Listed} from "./game-summary.js" */
/** @import {IconName} from "../lib/icons.js" */
/** @import {Me} from "../parts/me.js" */
/** @import {TablePlan} from "./plans.js" */
import { loadMe } from "../parts/me.js";
import { openSettings } from "../parts/preferences.js";
import { face } from "../pieces/face.js";
import { gameCard } from "./game-card.js";
import { scoreLine } from "./game-summary.js";
import { hasPlan, playablePlan, recallPlan } from "./plans.js";
import { fetchToday } from "./practice/today.js";

/** @typedef {{matches: Listed[], me: Me | null, plans: TablePlan[]}} Known */

/** How long the page may take before the server is asked whether it is there at all. */
const PATIENCE = 1500;

/** All that decides the page's order is known before it is shown, so nothing moves afterwards. */
export async function open() {
  const known = await unlessUnreachable(askServer(), isOffline ? 0 : PATIENCE);
  const element = div("home", content(known));
  const closed = new AbortController();
  if (!known) refillOnReturn(element, closed.signal);
  return { element, close: () => closed.abort() };
}

/** @returns {Promise<Known | null>} Null if it cannot be reached. */
async function askServer() {
  const [matches, me, ...plans] = await Promise.all([
    ownMatches(),
    loadMe().catch(() => null),
    ...Object.keys(GAMES).map(playablePlan),
  ]);
  return matches || (await isReachable()) ? { matches: matches ?? [], me, plans } : null;
}

/** @param {HTMLElement} element @param {AbortSignal} signal */
async function refillOnReturn(element, signal) {
  let known = null;
  while (!known) {
    await whenReachable(signal);
    known = await askServer();
  }
  if (signal.aborted) return;
  const restoreFocus = noteFocus();
  fill(element, content(known));
  if (isUsingKeyboard() && !document.querySelector("dialog[open]")) restoreFocus();
  announce(t("offline-over"));
}

/** @param {Known | null} known */
function content(known) {
  const { matches = [], me = null } = known ?? {};
  const plans = known?.plans ?? Object.keys(GAMES).map((game) => recallPlan(game, false));
  const played = matches.filter(({ mine, status }) => mine.length > 0 && status !== "imported");
  const last = played[0]?.game;
  plans.sort((one, other) => Number(other.game === last) - Number(one.game === last));
  const cards = plans.map((plan) => {
    const rated = me?.ratings[plan.game];
    const isKnown = !!rated || hasPlan(plan.game) || played.some(({ game }) => game === plan.game);
    return gameCard(plan, isKnown, rated);
  });
  const own = { class: "icon-button", "aria-label": t("home-player"), title: t("home-player") };
  const otherLanguages = Object.entries(languages)
    .filter(([lang]) => lang !== language)
    .map(([lang, name]) => link(name, () => changeLanguage(lang), { lang }));
  return [
    h(
      "header",
      {},
      h("h1", { tabindex: -1 }, "Bonepile"),
      div(
        "corner",
        otherLanguages,
        h("a", { ...own, href: "#/me" }, face(0, false, me?.face)),
        iconButton("settings", t("settings"), openSettings),
      ),
      h("p", {}, t("tagline")),
    ),
    div("unfinished", known ? continueLink(matches) : offlineNotice()),
    h(
      "div",
      { class: known ? "cards" : "cards unplayable", ...countAttribute(cards.length) },
      cards,
    ),
    otherPages(plans[0].game),
  ];
}

function offlineNotice() {
  const text = isSavedOnDevice() ? t("offline-home-saved") : t("offline-home");
  return h("p", { class: "no-server", role: "status" }, icon("offline"), h("span", {}, text));
}

/** @param {string} game The one to play with friends. */
function otherPages(game) {
  const puzzles = pageButton("#/puzzles", "hint", t("puzzles"));
  fetchToday().then(
    (today) => {
      const isUntried = today.puzzles.every(({ outcome }) => !outcome);
      if (!today.drills && !isUntried) return;
      puzzles.classList.add("has-news");
      puzzles.setAttribute("aria-description", t("home-puzzle-waits"));
    },
    () => {},
  );
  return h(
    "nav",
    { "aria-label": t("more") },
    pageButton(`#/friends/${game}`, "friends", t("with-friends"), t("home-short-friends")),
    pageButton("#/join", "link", t("join-with-code"), t("home-short-join")),
    pageButton("#/clubs", "trophy", t("home-clubs"), t("home-short-clubs")),
    pageButton("#/pad", "pad", t("home-pad")),
    pageButton("#/games", "score", t("my-games"), t("home-short-games")),
    puzzles,
    pageButton("#/progress", "chart", t("progress")),
    pageButton("#/analyse", "closer", t("home-analyse"), t("home-short-analyse")),
  );
}

/** @param {string} address @param {IconName} picture @param {string} name @param {string} short For a small screen. */
function pageButton(address, picture, name, short = name) {
  const element = button([span("long", name), span("short", short)], address, { icon: picture });
  element.setAttribute("aria-label", name);
  return element;
}

/** The latest first. @returns {Promise<Listed[] | null>} */
const ownMatches = () =>
  request("GET", "games").then(
    ({ games }) => games,
    () => null,
  );

/** @param {Listed[]} games */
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
