/** Shows the screen that the address names. Each screen's code and style load when it is first needed. */

/** @import {Screen} from "./types.js" */
import { GAMES } from "./games/index.js";
import { explain, failedToLoad, isRefusal } from "./lib/api.js";
import { closeSheetsOnBack, dropDialogStep } from "./lib/back.js";
import { button } from "./lib/controls.js";
import { h, sleep } from "./lib/dom.js";
import { focusHeading, noteFocus } from "./lib/focus.js";
import { saveOnDevice } from "./lib/install.js";
import { askForInvitation } from "./lib/members.js";
import {
  isOffline,
  isOutdated,
  isReachable,
  reload,
  reloadIfOutdated,
  unlessUnreachable,
} from "./lib/network.js";
import { dropSecondPresses } from "./lib/second-press.js";
import { closeSheets } from "./lib/sheet.js";
import { loadStyles } from "./lib/styles.js";
import { knows, loadWords, t } from "./lib/words.js";
import { noConnection } from "./parts/no-connection.js";
import { page } from "./parts/page.js";

const TABLE_STYLES = [
  ...["stage", "seat", "status", "rack", "actions", "hint", "panel"],
  ...["pairs", "pair-scores", "call", "hand-result", "fairness", "data-grid", "score-sheet"],
];
const LIVE_STYLES = [
  ...TABLE_STYLES,
  "reaction",
  "match-result",
  "lobby",
  "seat-list",
  "chips",
  "arranged-rack",
];
const STUDY_STYLES = [...TABLE_STYLES, "study", "chart", "review"];

/** An address, its module in `screens/`, and its sheets beyond the first page's. @type {[RegExp, string, string[]][]} */
const ROUTES = [
  [/^\/(new|friends)\/(\w+)$/, "setup", ["setup", "seat-list", "chips"]],
  [/^\/games$/, "games", ["match-list", "data-grid"]],
  [/^\/join(?:\/([\w-]+))?$/, "join", []],
  [/^\/me(?:\/link\/([\w.-]+))?$/, "player", []],
  [/^\/progress(?:\/(\w+))?$/, "progress", ["chips"]],
  [/^\/puzzles$/, "puzzles", []],
  [/^\/puzzle\/(\w+)(?:\/([\w-]+))?$/, "puzzle", STUDY_STYLES],
  [/^\/drills$/, "drills", STUDY_STYLES],
  [/^\/analyse(?:\/(.+))?$/, "analysis", [...STUDY_STYLES, "setup", "chips"]],
  [/^\/pad(?:\/(.+))?$/, "pad", []],
  [/^\/members(\/.*)?$/, "members", []],
  [/^\/clubs$/, "clubs", []],
  [/^\/tournament\/(.+)$/, "tournament", []],
  [/^\/class(?:\/(.+))?$/, "class", []],
  [/^\/learn\/(\w+)$/, "first-hand", LIVE_STYLES],
  [/^\/t\/([\w-]+)\/(replay|review)$/, "study", STUDY_STYLES],
  [/^\/t\/([\w-]+)\/retry$/, "retry", STUDY_STYLES],
  [/^\/t\/([\w-]+)(?:\/seat\/([\w.-]+))?$/, "table", LIVE_STYLES],
];
const FIRST_PAGE_WORDS = ["common", "errors", "home", ...Object.keys(GAMES)];
const OTHER_WORDS = ["pages", "options", "match", "records", "table", "coach"];
const FAMILY_WORDS = Object.values(GAMES).flatMap(({ familyWords }) => familyWords);
/** No reload mends these. */
const FINAL_REFUSALS = [
  "not_found",
  "unknown_game",
  "bad_request",
  "bad_token",
  "no_finished_hand",
];

/** How long a screen may take before the server is asked whether it is there at all. */
const PATIENCE = 3000;
/** On a slow network the screen may still come, and a reload would only start it over. */
const TIME_TO_FINISH = 10_000;

/** @type {Screen | null} */
let current = null;
let visits = 0;
const main = /** @type {HTMLElement} */ (document.getElementById("screen"));

/** @param {() => void} [placeFocus] */
async function visit(placeFocus) {
  const thisVisit = ++visits;
  current?.close?.();
  current = null;
  main.inert = true; // the old screen stays in sight until the new one has loaded

  /** @param {Screen} screen */
  function show(screen) {
    if (thisVisit !== visits) return screen.close?.();
    current?.close?.();
    current = screen;
    main.inert = false;
    main.replaceChildren(screen.element);
    scrollTo(0, 0);
    if (!document.querySelector("dialog[open]")) placeFocus?.();
  }

  const path = location.hash.slice(1);
  const opening = openScreen(path).catch(failure);
  // The first page has its own way of being offline.
  const hangs = routeOf(path) && !(await unlessUnreachable(opening, PATIENCE));
  if (hangs && knows("offline-title")) show(noConnection(reload, TIME_TO_FINISH));
  show(await opening);
}

/** @param {string} path */
const routeOf = (path) => ROUTES.find(([pattern]) => pattern.test(path));

/** @param {string} path @returns {Promise<Screen>} */
async function openScreen(path) {
  document.title = "Bonepile";
  const [pattern, name = "home", styles = []] = routeOf(path) ?? [];
  const [screen] = await Promise.all([
    import(`./screens/${name}.js`),
    loadWords(...FIRST_PAGE_WORDS, ...(pattern ? [...OTHER_WORDS, ...FAMILY_WORDS] : [])),
    loadStyles(styles),
  ]);
  return screen.open(...(pattern?.exec(path) ?? []).slice(1));
}

/** @param {unknown} error @returns {Promise<Screen>} */
async function failure(error) {
  if (isRefusal(error, "members_only")) {
    askForInvitation(true);
    return { element: h("div") };
  }
  const isOfNetwork = failedToLoad(error) || isRefusal(error, "offline");
  if (isOfNetwork) await reloadIfOutdated();
  try {
    await loadWords(...FIRST_PAGE_WORDS); // a screen can fail before they have come
  } catch {
    // Without words there is no way to say what is wrong, or to offer a button.
    await sleep(2000);
    return openScreen(location.hash.slice(1)).catch(failure);
  }
  if (isOfNetwork && isOffline)
    return noConnection(failedToLoad(error) ? reload : () => visit(focusHeading));
  const isFinal = isRefusal(error, ...FINAL_REFUSALS);
  const next = isFinal ? button(t("home"), "#/") : button(t("try-again"), reload);
  return { element: page(t("error-title"), h("p", {}, explain(error)), next) };
}

dropSecondPresses();
dropDialogStep();
closeSheetsOnBack();
addEventListener("hashchange", async () => {
  closeSheets();
  if (isOutdated && !isOffline) await reloadIfOutdated();
  visit(focusHeading);
});
addEventListener("language", () => visit(noteFocus()));
// An installed app may stay open for weeks, and would never hear of an upgrade.
document.addEventListener("visibilitychange", () => document.hidden || isReachable());
visit().then(saveOnDevice);
