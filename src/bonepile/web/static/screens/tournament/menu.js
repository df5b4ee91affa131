/** What is seldom needed, for the host and for a player. */

/** @import {Tournament} from "../../connection/tournament.js" */
/** @import {IconName} from "../../lib/icons.js" */
import { forgetTournament } from "../../connection/tournament.js";
import { openGuide } from "../../games/guide.js";
import { button } from "../../lib/controls.js";
import { div, go } from "../../lib/dom.js";
import { attempt } from "../../lib/notices.js";
import { confirmed, openSheet } from "../../lib/sheet.js";
import { t } from "../../lib/words.js";
import { openSettings } from "../../parts/preferences.js";
import { deleteTournament, ringBell } from "./commands.js";
import { renameForm } from "./entrant-sheet.js";
import { openInvitation, openKey, openProjectorLink } from "./links.js";
import { csvButton } from "./standings.js";
import { entrantOf, hasResults } from "./wording.js";

/** @param {Tournament} tournament */
export function openMenu(tournament) {
  const { id, state, me, hostToken, token, round } = tournament;
  const own = entrantOf(state, me?.entrant ?? null);
  const isOver = state.status === "finished";
  /** @param {IconName} icon @param {string} label @param {(tournament: Tournament) => unknown} run */
  const item = (icon, label, run) =>
    button(
      label,
      () => {
        sheet.close();
        return attempt(run)(tournament);
      },
      { icon },
    );

  function rename() {
    if (!own) return;
    const form = renameForm(tournament, own, [me?.member ?? 0], () => renaming.close());
    const renaming = openSheet(t("night-change-name"), form);
  }
  async function leave() {
    if (
      !(await confirmed(
        t("night-leave-question"),
        t(state.pairs ? "night-leave-pair-help" : "night-leave-help"),
        t("night-leave"),
      ))
    )
      return;
    await tournament.ask("PATCH", `/entrants/${own?.entrant}`, { status: "left" }, token);
  }
  async function forget() {
    if (!(await confirmed(t("night-forget-question"), t("night-forget-help"), t("night-forget"))))
      return;
    await tournament.ask("DELETE", "/me", undefined, token);
    tournament.close();
    forgetTournament(id);
    location.replace("#/clubs");
  }

  const forHost = hostToken
    ? [
        item("settings", t("host-settings"), () => go(`/tournament/${id}/settings`)),
        item("device", t("host-second-device"), () =>
          openKey(tournament, hostToken, t("host-second-device"), t("host-second-device-help")),
        ),
        state.status === "playing" && !round?.ends && item("warning", t("host-ring"), ringBell),
        item("delete", t("host-delete"), deleteTournament),
      ]
    : [];
  const forEntrant =
    own && token
      ? [
          item("rename", t("night-change-name"), rename),
          !hostToken &&
            item("device", t("night-other-phone"), () =>
              openKey(tournament, token, t("night-other-phone"), t("night-other-phone-help")),
            ),
          !isOver && own.status === "playing" && item("leave", t("night-leave"), leave),
          !hostToken &&
            (isOver || own.status !== "playing") &&
            item("delete", t("night-forget"), forget),
        ]
      : [];
  const sheet = openSheet(
    t("night-menu"),
    div(
      "menu",
      item("friends", t("night-invite"), openInvitation),
      item("screen", t("night-projector"), openProjectorLink),
      hasResults(state) && csvButton(state),
      item("help", t("how-to-play"), () => openGuide(state.game, state.options)),
      item("settings", t("night-preferences"), () => openSettings()),
      forEntrant,
      forHost,
    ),
  );
}
