/** The table's menu, and what it leads to for a table of friends. */

/** @import {IconName} from "../lib/icons.js" */
/** @import {Cast} from "../types.js" */
/** @import {Session} from "./session.js" */
import { request } from "../lib/api.js";
import { button } from "../lib/controls.js";
import { go, h } from "../lib/dom.js";
import { attempt } from "../lib/notices.js";
import { confirmed, openSheet } from "../lib/sheet.js";
import { t } from "../lib/words.js";
import { invitation, linkCard } from "../screens/invitation.js";
import { openGuide } from "../screens/lesson.js";
import { openSettings } from "../screens/preferences.js";

const REACTIONS = ["good-luck", "well-played", "thanks", "oops", "wow", "hurry"];

/** @param {Session} session @param {Cast} cast @param {{scoreSheet: () => unknown, log: () => unknown}} open */
export function openMenu(session, cast, open) {
  const { game, online, status, watchers } = session.state;
  const playing = status === "playing" && session.seats.length > 0;
  /** @type {[IconName, string, () => unknown, boolean?][]} */
  const items = [
    ["help", t("howToPlay"), () => openGuide(game)],
    ["score", t("scoreSheet"), open.scoreSheet],
    ["log", t("log"), open.log],
    ["settings", t("settings"), openSettings],
    [
      "friends",
      t("inviteToWatch"),
      async () => openSheet(t("inviteToWatch"), await invitation(session.state)),
      online,
    ],
    ["device", t("moveSeat"), () => openHandover(session), online && playing && !cast.shared],
    ["leave", t(online ? "leave" : "endMatch"), () => leave(session), playing],
  ];
  const buttons = items
    .filter(([, , , offered = true]) => offered)
    .map(([icon, label, run]) => {
      const choose = attempt(async () => {
        sheet.close();
        await run();
      });
      return button(label, choose, { icon });
    });
  const audience = watchers > 0 && h("p", { class: "help" }, t("watchers", { count: watchers }));
  const sheet = openSheet(t("menu"), h("div", { class: "menu" }, buttons), audience);
}

/** @param {Session} session */
export function openReactions(session) {
  const buttons = REACTIONS.map((reaction) =>
    button(t(`reaction.${reaction}`), () => {
      session.react(reaction);
      sheet.close();
    }),
  );
  const sheet = openSheet(t("react"), h("div", { class: "buttons grid" }, buttons));
}

/** @param {Session} session */
async function openHandover(session) {
  const link = await request("POST", "links", {
    body: { fragment: `/t/${session.id}/seat/${session.tokenOf()}` },
  });
  openSheet(t("moveSeat"), h("p", {}, t("moveSeat.help")), linkCard(link));
}

/** @param {Session} session */
async function leave(session) {
  const kind = session.state.online ? "leave" : "endMatch";
  if (!(await confirmed(t(`${kind}.question`), t(`${kind}.help`), t(kind)))) return;
  if (kind === "endMatch") return session.ask("POST", "/abandon", { token: session.hostToken });
  for (const seat of session.seats)
    await session.ask("POST", "/leave", { token: session.tokenOf(seat) });
  go("/");
}
