/** The links that lead to a tournament: the one for everyone, and the private ones. */

/** @import {Tournament} from "../../connection/tournament.js" */
import { explain } from "../../lib/api.js";
import { button } from "../../lib/controls.js";
import { div, fill, h } from "../../lib/dom.js";
import { openSheet } from "../../lib/sheet.js";
import { t } from "../../lib/words.js";
import { sharedLinkCard } from "../../parts/invitation.js";

/** It fills itself when the QR code has come. @param {string} fragment @param {string} [code] */
function linkCard(fragment, code) {
  const element = div("stack");
  /** @returns {Promise<void>} */
  const load = () =>
    sharedLinkCard(fragment, code).then(
      (card) => fill(element, card),
      (error) =>
        fill(element, h("p", { class: "problem" }, explain(error)), button(t("try-again"), load)),
    );
  load();
  return element;
}

/** @param {Tournament} tournament */
export const invitationCard = (tournament) =>
  div(
    "stack",
    linkCard(`/tournament/${tournament.id}`, tournament.state.code),
    tournament.hostToken && projectorButton(tournament),
  );

/** In a tab of its own, which can be dragged to the other screen. @param {Tournament} tournament */
function projectorButton({ id }) {
  const element = button(t("night-projector-open"), `#/tournament/${id}/projector`, {
    icon: "screen",
  });
  element.setAttribute("target", "_blank");
  return element;
}

/** @param {Tournament} tournament */
export const openInvitation = (tournament) =>
  openSheet(t("night-invite"), linkCard(`/tournament/${tournament.id}`, tournament.state.code));

/** @param {Tournament} tournament */
export const openProjectorLink = (tournament) =>
  openSheet(
    t("night-projector"),
    h("p", {}, t("night-projector-help")),
    projectorButton(tournament),
    linkCard(`/tournament/${tournament.id}/projector`),
  );

/** @param {Tournament} tournament @param {string} token */
export const keyCard = ({ id }, token) => linkCard(`/tournament/${id}/key/${token}`);

/** @param {Tournament} tournament @param {string} token @param {string} title @param {string} help */
export const openKey = (tournament, token, title, help) =>
  openSheet(title, h("p", {}, help), keyCard(tournament, token));
