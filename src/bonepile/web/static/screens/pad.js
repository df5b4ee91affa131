/** The score pad, for play with real tiles. It loads all that it will ever need as it opens. */

/** @import {Screen} from "../types.js" */
/** @import {Games, Match} from "./pad/setup.js" */
/** @import {Pad} from "./pad/store.js" */
import { GAMES, loadPadRules } from "../games/index.js";
import { declaredOptions } from "../games/option-defaults.js";
import { iconButton } from "../lib/controls.js";
import { fill, h } from "../lib/dom.js";
import { closeSheets } from "../lib/sheet.js";
import { loadStyles } from "../lib/styles.js";
import { loadWords, t } from "../lib/words.js";
import { keepAwake } from "./pad/awake.js";
import { bar, leaveFor, pathOf } from "./pad/frame.js";
import { handView } from "./pad/hand.js";
import { Keeper } from "./pad/keeper.js";
import { listView } from "./pad/list.js";
import { matchView } from "./pad/match.js";
import { sendWaiting } from "./pad/outbox.js";
import { padForTable } from "./pad/report.js";
import { setupView } from "./pad/setup.js";
import { allPads, deletePad, isUnused, newPad, padIds, readPad } from "./pad/store.js";

/** @returns {Promise<Games>} */
async function loadGames() {
  /** @param {string} game */
  const load = async (game) => {
    const [rules, specs] = await Promise.all([loadPadRules(game), declaredOptions(game)]);
    return [game, { rules, specs }];
  };
  // A list's arrow is fetched only when one is first shown.
  new Image().src = new URL("../chevron.svg", import.meta.url).href;
  const [games] = await Promise.all([
    Promise.all(Object.keys(GAMES).map(load)),
    loadWords("pad", "tile-grid"),
    loadStyles(["tile-grid", "pad", "pad-entry", "setup", "chips"]),
  ]);
  return Object.fromEntries(games);
}

/** @param {string} [path] `new`, `all`, `report/ID/ROUND/TABLE`, or a pad's id and perhaps a view of it. @returns {Promise<Screen>} */
export async function open(path = "") {
  const address = location.hash;
  const games = await loadGames();
  document.title = `${t("pad-title")} · Bonepile`;
  const pads = allPads();
  for (const pad of pads) sendWaiting(pad);
  const latest = pads.find(({ table }) => !table);
  const [first, ...rest] = path.split("/");
  if (first === "all") return { element: listView(games, "/pad") };
  const named =
    first === "report"
      ? await padForTable(rest[0], Number(rest[1]), Number(rest[2]))
      : readPad(first);
  const pad = named ?? (first === "new" ? null : latest);
  if (!pad) return { element: newPadView(games, latest) };
  const view = pad.id === first ? rest : [];
  // With its id in the address, a tab stays with its pad when another tab starts a new one.
  if (pad.id !== first && location.hash === address)
    history.replaceState(null, "", `#${pathOf(pad)}`);
  return openPad(games, pad, view);
}

/** @param {Games} games @param {Pad} [from] */
function newPadView(games, from) {
  /** @param {Match} match */
  function submit(match) {
    const before = from && readPad(from.id);
    if (before && !before.table && isUnused(before)) deletePad(before.id);
    location.replace(`#${pathOf(newPad(match))}`);
  }
  const others = padIds().length > 0 && iconButton("open", t("pad-all"), "#/pad/all");
  const header = from ? bar(t("pad-new"), pathOf(from), others) : bar(t("pad-title"), null, others);
  const note = from ? (isUnused(from) ? "" : t("pad-kept")) : t("pad-pitch");
  return setupView(games, { header, from, note, label: t("pad-start"), submit });
}

/** @param {Games} games @param {Keeper} keeper */
function rulesView(games, keeper) {
  const { pad } = keeper;
  const isUnderWay = !isUnused(pad);
  return setupView(games, {
    header: bar(t("pad-names-and-rules"), pathOf(pad)),
    from: pad,
    isUnderWay,
    note: isUnderWay ? t("pad-rules-help") : "",
    label: t("pad-save"),
    submit: (match) => keeper.change(match) && leaveFor(pathOf(pad)),
  });
}

/** @param {Games} games @param {Pad} pad @param {string[]} view @returns {Screen} */
function openPad(games, pad, [name, number, part]) {
  const [whileOpen, element] = [new AbortController(), h("div")];
  let whileShown = new AbortController();
  const keeper = new Keeper(pad, (game) => games[game].rules, showAgain, whileOpen.signal);

  function view() {
    const at = Number(number) - 1;
    if (name === "hand" && keeper.pad.hands[at]) return handView(keeper, at, part);
    if (name === "rules" && !pad.table) return rulesView(games, keeper);
    if (name === "new") return newPadView(games, keeper.pad);
    if (name === "all") return listView(games, pathOf(pad));
    return matchView(keeper, whileShown.signal);
  }

  /** After another tab's change. What is being typed in a form stays. */
  function showAgain() {
    if (name === "new") return;
    closeSheets();
    whileShown.abort();
    whileShown = new AbortController();
    fill(element, view());
  }

  fill(element, view());
  keepAwake(whileOpen.signal);
  return {
    element,
    close() {
      whileShown.abort();
      whileOpen.abort();
    },
  };
}
