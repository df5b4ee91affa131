/** A tournament by its link: making one, its page for the host and the players, and the projector. */

/** @import {Screen} from "../types.js" */
import { addressOf, Tournament } from "../connection/tournament.js";
import { learnUsualRules } from "../games/rules-summary.js";
import { explain, isRefusal, Refusal } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { toast } from "../lib/notices.js";
import { confirmed } from "../lib/sheet.js";
import { loadStyles } from "../lib/styles.js";
import { loadWords, t } from "../lib/words.js";

const ADDRESS = /^([\w-]+)(?:\/(projector|settings)|\/key\/([\w.-]+))?\/?$/;

/** @param {string} path @returns {Promise<Screen>} */
export async function open(path) {
  const [, id, view, token] = ADDRESS.exec(path) ?? [];
  if (!id) throw new Refusal({ code: "not_found", message: path });
  await Promise.all([
    loadWords("tournament", "tournament-host", "room", "pairing"),
    loadStyles(["chips", "lobby", "countdown", "tournament", "tournament-lists"]),
  ]);
  if (id === "new") return (await import("./tournament/settings.js")).openNew();
  const tournament = await Tournament.open(id, { asSpectator: view === "projector" });
  if (token) {
    await takeOver(tournament, token);
    if (location.hash.includes(token)) history.replaceState(null, "", `#/tournament/${id}`);
  }
  if (tournament.state.kind === "class") {
    location.replace(`#${addressOf(tournament.state)}`);
    return { element: h("div") };
  }
  await learnUsualRules([tournament.state]);
  if (view === "projector") return (await import("./tournament/projector.js")).open(tournament);
  if (view === "settings" && tournament.hostToken) {
    return (await import("./tournament/settings.js")).openChange(tournament);
  }
  return (await import("./tournament/evening.js")).open(tournament);
}

/** A private link gives this device the host's rights, or a place. @param {Tournament} tournament @param {string} token */
async function takeOver(tournament, token) {
  const name = tournament.me?.name;
  const isTheirs = [tournament.token, tournament.hostToken].includes(token);
  if (isTheirs) return;
  // Whoever made the link for their partner may well open it themselves.
  if (
    name &&
    !(await confirmed(t("night-key-question"), t("night-key-help", { name }), t("night-key-yes")))
  )
    return;
  try {
    await tournament.accept(token);
  } catch (error) {
    if (!isRefusal(error, "bad_token", "name_taken")) throw error;
    toast(isRefusal(error, "bad_token") ? t("night-key-used") : explain(error));
  }
}
