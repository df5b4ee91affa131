/** The table's menu, and what it leads to for a table of friends. */

/** @import {IconName} from "../lib/icons.js" */
/** @import {Roster} from "../types.js" */
/** @import {Session} from "../connection/session.js" */
import { hasCoach } from "../coach/hints.js";
import { openGuide } from "../games/guide.js";
import { summariseRules } from "../games/rules-summary.js";
import { button } from "../lib/controls.js";
import { div, h } from "../lib/dom.js";
import { openSheet } from "../lib/sheet.js";
import { t } from "../lib/words.js";
import { invitation } from "../parts/invitation.js";
import { changeFaces, openSettings, otherFaces } from "../parts/preferences.js";
import { askToLeave, askToResign, endMatch, openRenaming, openSeatTransfer } from "./own-seat.js";
import { isRated } from "./rating-note.js";
import { isClass } from "./round.js";

const REACTIONS = ["good-luck", "well-played", "thanks", "oops", "wow", "hurry"];

/** @param {Session} session @param {Roster} roster @param {{scoreSheet: () => unknown, log: () => unknown}} open */
export function openMenu(session, roster, open) {
  const { game, options, online, status, watchers, seats, hosting } = session.state;
  const playing = status === "playing" && session.seats.some((seat) => !seats[seat].left);
  const isOwnSeat = online && playing && !roster.shared && !hosting;
  const mayResign = playing && !roster.shared && !isClass(session.state);
  /** @type {[IconName, string, () => unknown, boolean?][]} */
  const items = [
    ["help", t("how-to-play"), () => openGuide(game, options)],
    ["score", t("score-sheet"), open.scoreSheet],
    ["log", t("log"), open.log],
    [otherFaces(), t(`show-${otherFaces()}`), changeFaces, options.set > 6],
    ["settings", t("settings"), openSettings],
    [
      "friends",
      t("invite-to-watch"),
      async () => openSheet(t("invite-to-watch"), await invitation(session.state)),
      online && !hosting,
    ],
    ["device", t("move-seat"), () => openSeatTransfer(session), isOwnSeat],
    ["rename", t("rename"), () => openRenaming(session), isOwnSeat],
    ["resign", t("resign"), () => askToResign(session), mayResign],
    ["leave", t("leave"), () => askToLeave(session), online && playing && !hosting],
    ["leave", t("end-match"), () => endMatch(session), !online && playing && roster.shared],
  ];
  /** @param {() => unknown} run */
  const choose = (run) => {
    sheet.close();
    return run();
  };
  const buttons = items
    .filter(([, , , offered = true]) => offered)
    .map(([icon, label, run]) => button(label, () => choose(run), { icon }));
  const audience = watchers > 0 && h("p", { class: "help" }, t("watchers", { count: watchers }));
  const terms = [t(`${game}-name`), ...summariseRules(session.state)];
  if (hosting?.duplicate) terms.push(t("hosted-duplicate"));
  const rules = h("p", { class: "help rules" }, terms.join(" · "));
  const hasHints = hasCoach(session.state);
  const stake = isRated(session) ? t("rated-now", { hints: hasHints }) : t("rated-not-now");
  const rating = playing && !isClass(session.state) && h("p", { class: "help" }, stake);
  const sheet = openSheet(t("menu"), rules, rating, div("menu", buttons), audience);
}

/** @param {Session} session */
export function openReactions(session) {
  const buttons = REACTIONS.map((reaction) =>
    button(t(`reaction-${reaction}`), () => {
      session.react(reaction);
      sheet.close();
    }),
  );
  const sheet = openSheet(t("react"), div("buttons grid", buttons));
}
