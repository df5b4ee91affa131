/** A table by its link: the lobby while it waits for players, and then the match. */

import { noteCommitment } from "../connection/evidence.js";
import { Session } from "../connection/session.js";
import { loadGame } from "../games/index.js";
import { learnUsualRules } from "../games/rules-summary.js";
import { catalog } from "../lib/api.js";
import { arrange, go, h } from "../lib/dom.js";
import { attempt, toast } from "../lib/notices.js";
import { loadStyles } from "../lib/styles.js";
import { refusalText, t } from "../lib/words.js";
import { loadMe } from "../parts/me.js";
import { LiveMatch } from "../table/live-match.js";
import { roundAddress } from "../table/round.js";
import { Lobby } from "./lobby.js";
import { openTable } from "./open-table.js";
import { againstLevel, recallPlan, rememberPlan } from "./plans.js";

/** @param {string} id @param {string} [seatToken] */
export async function open(id, seatToken) {
  const [session, known] = await Promise.all([Session.open(id, seatToken), catalog()]);
  const { hosting } = session.state;
  const RoundTable = hosting && (await arriveAtRound(session, hosting, seatToken));
  // For the lobby's form, which can do without it.
  if (!hosting && session.state.status === "waiting" && !session.seats.length)
    await loadMe().catch(() => {});
  if (seatToken) history.replaceState(null, "", `#/t/${id}`);
  if (session.state.status === "imported") {
    location.replace(`#/t/${id}/replay`);
    return { element: h("div") };
  }
  const [game] = await Promise.all([
    loadGame(session.state.game),
    learnUsualRules([session.state]),
  ]);
  noteCommitment(session.state);

  const offline = h("p", { class: "offline", role: "status" });
  /** @param {CustomEvent<string>} event */
  const onSuggestion = ({ detail }) => playLevel(session.state, detail);
  const view = h("div", { "onplay-level": attempt(onSuggestion) });
  /** @type {Lobby | undefined} */
  let lobby;
  /** @type {LiveMatch | undefined} */
  let match;
  let seatsHere = "";
  const round = hosting && RoundTable ? new RoundTable(session, hosting) : undefined;

  /** @param {import("../types.js").Frame} frame */
  function show(frame) {
    round?.update(frame[0]);
    if (round && !frame[0].table) {
      match?.close();
      match = undefined;
      return arrange(view, [round.page()]);
    }
    if (frame[0].status === "waiting") {
      lobby ??= new Lobby(session, known);
      if (!view.contains(lobby.element)) view.replaceChildren(lobby.element);
      return lobby.update();
    }
    if (!frame[0].table) return leave(t("lobby-called-off"));
    // The last guest to sit is a spectator for the moment before their token arrives.
    if (!match || seatsHere !== `${session.seats}`) {
      match?.close();
      seatsHere = `${session.seats}`;
      match = new LiveMatch(session, game, round);
      view.replaceChildren(match.element);
    }
    match.update(frame);
  }

  /** @param {string} why */
  function leave(why) {
    toast(why);
    go(hosting ? roundAddress(hosting) : "/");
  }

  session.listen({
    frame: show,
    reaction: (seat, reaction) => match?.react(seat, reaction),
    link(status) {
      if (status === "gone") leave(hosting ? t("hosted-gone") : refusalText("error-not_found"));
      const text = status === "lost" ? t("reconnecting") : "";
      if (text === offline.textContent) return;
      offline.textContent = text;
      match?.linkChanged();
    },
  });
  return {
    element: h("div", {}, offline, view),
    close() {
      session.close();
      match?.close();
      round?.close();
    },
  };
}

/**
 * Takes the seat that is kept for this device, and loads what only such a table needs.
 * @param {Session} session @param {import("../types.js").Hosting} hosting @param {string} [seatToken]
 */
async function arriveAtRound(session, { tournament }, seatToken) {
  const [{ RoundTable }, { keptOf }] = await Promise.all([
    import("./round-table.js"),
    import("../connection/tournament.js"),
    loadStyles(["round"]),
  ]);
  await session.takeKeptSeat(seatToken ?? keptOf(tournament).entrant);
  return RoundTable;
}

/**
 * The same match against another level, which Play on the first page then starts too.
 * @param {import("../types.js").State} state @param {string} level
 */
async function playLevel({ game, options: { first: _, ...options }, seats }, level) {
  const usual = recallPlan(game, false);
  const sitters = seats.map(({ kind, name }) => ({ kind: kind === "bot" ? level : kind, name }));
  await openTable({ ...usual, options, seats: sitters });
  rememberPlan(againstLevel(usual, level));
}
