/** "My games": unfinished and finished matches, wins by opponent, and opening a file. */

/** @import {Listed} from "./game-summary.js" */
import { Session } from "../connection/session.js";
import { GAMES } from "../games/index.js";
import { learnUsualRules, summariseRules } from "../games/rules-summary.js";
import { Refusal, request } from "../lib/api.js";
import { button, iconButton } from "../lib/controls.js";
import { div, fill, go, h } from "../lib/dom.js";
import { attempt, toast } from "../lib/notices.js";
import { confirmed } from "../lib/sheet.js";
import { language, t } from "../lib/words.js";
import { dataGrid } from "../parts/data-grid.js";
import { downloadRecord } from "../parts/download.js";
import { page } from "../parts/page.js";
import { levelName, rosterOf } from "../parts/roster.js";
import { othersStay, withLoss } from "../table/own-seat.js";
import { resignations, verdict } from "../table/result.js";
import { placeInRound } from "../table/round.js";
import { scoreLine } from "./game-summary.js";

const LARGEST_FILE = 1_000_000;

/** Its name alone does not say what was played. @param {Listed} match */
const hasQuestion = ({ game }) => !!GAMES[game].question;

export async function open() {
  const lists = h("div");
  async function refresh() {
    /** @type {Listed[]} */
    const games = (await request("GET", "games")).games;
    await learnUsualRules(games.filter(hasQuestion));
    /** @param {string} key @param {string[]} statuses */
    const group = (key, ...statuses) => {
      const rows = games
        .filter(({ status }) => statuses.includes(status))
        .map((match) => row(match, refresh));
      return rows.length ? [h("h2", {}, t(key)), h("ul", { class: "matches" }, rows)] : [];
    };
    fill(
      lists,
      !games.length && h("p", { class: "empty" }, t("games-none")),
      group("games-unfinished", "waiting", "playing"),
      winsByOpponent(games),
      group("games-finished", "over", "abandoned"),
      group("games-opened", "imported"),
    );
  }
  await refresh();
  /** @type {HTMLInputElement} */
  const chooser = h("input", {
    type: "file",
    hidden: true,
    onchange: attempt(() => openFile(chooser)),
  });
  const choose = button(t("games-open"), () => chooser.click(), { icon: "open" });
  return { element: page(t("my-games"), div("buttons", choose, chooser), lists) };
}

/** @param {HTMLInputElement} chooser */
async function openFile(chooser) {
  const file = chooser.files?.[0];
  chooser.value = "";
  if (!file) return;
  if (file.size > LARGEST_FILE) throw new Refusal({ code: "file_too_large", message: file.name });
  const { id } = await request("POST", "records", { body: file });
  const session = await Session.open(id);
  if ((await session.hands()).length) return go(`/t/${id}/replay`);
  await session.ask("DELETE", "");
  toast(t("games-no-hand"));
}

/** @param {Listed} match @param {() => Promise<void>} refresh */
function row(match, refresh) {
  const { id, game, status, updated, mine, hosting } = match;
  const live = status === "waiting" || status === "playing";
  const hasRecord = !live && !hosting?.sealed && !(hosting && !match.hand_number);
  const when = new Date(updated).toLocaleString(language, {
    dateStyle: "medium",
    timeStyle: "short",
  });
  const remove = async () => {
    if (!(await confirmed(t("delete-question"), aboutDeleting(match), t("delete")))) return;
    await (await Session.open(id)).ask("DELETE", "");
    await refresh();
  };
  const roster = rosterOf(match, mine);
  const hasResigned = mine.length === 1 && match.seats[mine[0]].resigned;
  const outcome = live && !hasResigned ? t(`status-${status}`) : verdict(match, roster);
  const resigned = resignations(match, roster);
  return h(
    "li",
    {},
    h(
      "a",
      { href: hasRecord ? `#/t/${id}/replay` : `#/t/${id}` },
      h("b", {}, t(`${game}-name`), " · ", outcome),
      h("span", {}, scoreLine(match)),
      hosting && h("small", {}, [hosting.name, placeInRound(hosting)].filter(Boolean).join(" · ")),
      !!resigned && h("small", {}, resigned),
      hasQuestion(match) && h("small", {}, summariseRules(match).join(" · ")),
      h("small", {}, when),
    ),
    hasRecord && iconButton("download", t("download"), () => downloadRecord(match)),
    !(live && hosting) && iconButton("delete", t("delete"), remove),
  );
}

/** @param {Listed} match */
function aboutDeleting(match) {
  const { status, seats, mine } = match;
  if (mine.length && mine.every((seat) => seats[seat].devices > 1)) return t("delete-help-moved");
  const isRated = status === "playing" && mine.length === 1 && !!seats[mine[0]].rated;
  const fate = withLoss(fateOfDeleted(match), isRated);
  return status === "over" && mine.length === 1 ? `${fate} ${t("delete-help-rating")}` : fate;
}

/** @param {Listed} match */
function fateOfDeleted({ online, status, seats, mine, hosting }) {
  if (hosting) return t("hosted-delete-help");
  const isShared = online && seats.some(({ devices }, seat) => devices && !mine.includes(seat));
  if (!isShared) return t("delete-help");
  if (status !== "playing" || mine.every((seat) => seats[seat].left))
    return t("delete-help-shared");
  return `${t("delete-help-shared")} ${t(othersStay(seats, mine) ? "leave-help" : "leave-help-last")}`;
}

/** @param {Listed[]} games */
function winsByOpponent(games) {
  /** @type {Map<string, {played: number, won: number, shared: number}>} */
  const tallies = new Map();
  for (const { status, mine, seats, sides, winners } of games) {
    if (status !== "over" || mine.length !== 1) continue;
    const { names } = rosterOf({ seats, sides }, mine);
    const opponents = sides.filter((side) => !side.includes(mine[0])).flat();
    const nameOf = (/** @type {number} */ seat) =>
      seats[seat].level ? levelName(seats[seat].level) : names[seat];
    const isShared = opponents.some((seat) => winners.includes(seat));
    for (const name of new Set(opponents.map(nameOf))) {
      const tally = tallies.get(name) ?? { played: 0, won: 0, shared: 0 };
      tally.played += 1;
      if (winners.includes(mine[0])) tally[isShared ? "shared" : "won"] += 1;
      tallies.set(name, tally);
    }
  }
  if (!tallies.size) return [];
  /** @type {("played" | "won" | "shared")[]} */
  const columns = ["played", "won"];
  if ([...tallies.values()].some(({ shared }) => shared)) columns.push("shared");
  const rows = [...tallies].map(([name, tally]) => [name, ...columns.map((key) => tally[key])]);
  return [
    h("h2", {}, t("games-record")),
    dataGrid([t("games-against"), ...columns.map((key) => t(`games-${key}`))], rows),
  ];
}
