/** The totals, whose lead it is, and a row for every hand. */

/** @import {Hand} from "./answers.js" */
/** @import {Keeper} from "./keeper.js" */
import { GAMES } from "../../games/index.js";
import { named } from "../../games/pad-answers.js";
import { div, h, span, unseen } from "../../lib/dom.js";
import { icon } from "../../lib/icons.js";
import { t } from "../../lib/words.js";
import { nameLabel } from "../../parts/name-label.js";
import { goInto, pathOf } from "./frame.js";
import { isBlank } from "./store.js";
import { handsToPlay, leadersOf, sidesOf } from "./tally.js";

/** @param {number} points */
export const signedPoints = (points) => (points < 0 ? `−${-points}` : `+${points}`);

/** @param {Pick<Keeper["pad"], "game" | "options" | "names">} pad @param {number[]} scores */
export const scoreLine = (pad, scores) =>
  sidesOf(pad)
    .map((side) => `${named(pad, side)} ${scores[side[0]]}`)
    .join(" · ");

/** @param {Keeper["pad"]} pad @param {number[]} winners */
export function verdict(pad, winners) {
  const values = { name: pad.names[winners[0]], names: named(pad, winners), you: false };
  if (winners.length === 1) return t("wins", values);
  return t(winners.length === sidesOf(pad)[0].length ? "team-wins" : "share-win", values);
}

/** @param {Hand} hand */
export function leadText({ lead: { seat, how }, names }) {
  const values =
    seat === null ? {} : { name: names[seat], partner: names[(seat + 2) % names.length] };
  return t(`pad-lead-${how}`, values);
}

/** @param {Keeper} keeper */
export function totals({ pad, rules, tally: { scores, next, fault } }) {
  const sides = sidesOf(pad);
  const leaders = leadersOf(pad.game, scores);
  const cards = sides.map((side) => {
    const [seat] = side;
    const isAhead = leaders.includes(seat) && leaders.length < scores.length;
    const note = next && !fault && rules.note(next, pad.hands[next.number - 1].plays, seat);
    return h(
      "li",
      { class: isAhead && "ahead" },
      div(
        "pad-names",
        side.map((each) => nameLabel(pad.names, each)),
      ),
      h("b", {}, !next && isAhead && icon("trophy"), scores[seat]),
      !!note && h("small", {}, note),
    );
  });
  return h(
    "ul",
    { class: "pad-totals", "aria-label": t("pad-totals"), "data-sides": sides.length },
    cards,
  );
}

/** Which hand it is and who starts it, or who has won. @param {Keeper} keeper */
export function status({ pad, rules, tally: { next, winners, fault } }) {
  if (!next) return div("pad-status", h("h2", {}, verdict(pad, winners)));
  if (fault) return null;
  const { target, tiles } = pad.options;
  const { number } = next;
  const length = target
    ? t("pad-hand-to", { number, target })
    : t("pad-hand-of", { number, hands: handsToPlay(pad.options) });
  const aim = GAMES[pad.game].penalties ? [t("pad-lowest-wins")] : [];
  const reminder = rules.reminder(next);
  const facts = [t("pad-deal", { tiles }), ...aim];
  // Once play has begun, who was to start is no longer news.
  const [heading, ...rest] = pad.hands[number - 1].plays.length
    ? [length]
    : [leadText(next), length, ...facts];
  return div(
    "pad-status",
    h("div", {}, h("h2", {}, heading), h("p", { class: "help" }, rest.join(" · "))),
    reminder.length > 0 && div("pad-reminder", reminder),
  );
}

/** Each row gives the hand's points and the totals after it. @param {Keeper} keeper */
export function scoreTable({ pad, tally: { rows, next, fault }, last }) {
  const sides = sidesOf(pad);
  const shown = pad.hands.filter(
    (entry, at) => at < last || rows[at] || (!isBlank(entry) && (fault || !next)),
  );
  if (!shown.length) return null;
  /** @param {number} at */
  function cells(at) {
    if (!rows[at]) {
      const why = !next
        ? "pad-after-the-end"
        : at === rows.length
          ? "pad-needs-correcting"
          : "pad-not-counted-yet";
      return h("td", { colspan: sides.length, class: "help" }, t(why));
    }
    const { settled, scores } = rows[at];
    return sides.map(([seat]) => {
      const points = settled.points[seat];
      return h(
        "td",
        { class: !points && "unchanged" },
        !!points && h("small", {}, signedPoints(points), unseen(", ")),
        scores[seat],
      );
    });
  }
  const body = shown.map((_, at) => {
    const label = t("pad-correct-hand", { number: at + 1 });
    const opener = h("button", { type: "button", "aria-label": label }, at + 1, icon("rename"));
    const onclick = () => goInto(pathOf(pad, `hand/${at + 1}`));
    return h("tr", { onclick }, h("th", { scope: "row" }, opener), cells(at));
  });
  const heads = sides.map((side) =>
    h(
      "th",
      { scope: "col" },
      span(
        "pad-names",
        side.map((seat) => nameLabel(pad.names, seat)),
      ),
    ),
  );
  return h(
    "table",
    { class: "pad-table", "data-sides": sides.length },
    h("caption", { class: "help" }, t("pad-table-help")),
    h("thead", {}, h("tr", {}, h("th", { scope: "col" }, t("pad-hand-column")), heads)),
    h("tbody", {}, body),
  );
}
