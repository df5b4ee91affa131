/** Entering what happens during a hand, and changing it afterwards. */

/** @import {Controls, Offer, PadRules, Play} from "../../games/pad-types.js" */
/** @import {Hand} from "./answers.js" */
import { named } from "../../games/pad-answers.js";
import { button, field, toggle } from "../../lib/controls.js";
import { div, h } from "../../lib/dom.js";
import { icon } from "../../lib/icons.js";
import { openSheet } from "../../lib/sheet.js";
import { t } from "../../lib/words.js";
import { nameLabel } from "../../parts/name-label.js";

/** With more, a row for each would cover the scores. */
const MOST_ROWS = 4;
const SHORT_LABEL = 3;

/** Null if nothing can be scored in play. @param {PadRules} rules @param {Hand} hand @param {Play[]} plays @param {Controls} controls */
export function playPanel(rules, hand, plays, controls) {
  if (rules.panel) return rules.panel(hand, plays, controls);
  const sides = hand.sides
    .map((side) => ({ side, names: named(hand, side), offers: rules.offers(hand, plays, side) }))
    .filter(({ offers }) => offers.length);
  if (!sides.length) return null;

  /** @param {string} names @param {Offer} offer @param {() => void} [first] */
  const offerButton = (names, { label, note, play }, first) => {
    const onclick = () => {
      first?.();
      controls.add(play);
    };
    return h(
      "button",
      {
        type: "button",
        "aria-label": t("pad-offer", { label, names }),
        onclick,
        "aria-description": note,
        class: label.length > SHORT_LABEL && "wordy",
      },
      label,
      !!note && h("small", {}, note),
    );
  };
  /** @param {typeof sides[0]} side */
  const showAll = ({ names, offers }) => {
    const buttons = offers.map((offer) => offerButton(names, offer, () => sheet.close()));
    const sheet = openSheet(t("pad-points-for", { names }), div("pad pad-choices", buttons));
  };
  /** @param {typeof sides[0]} each @param {Node[]} content */
  const allButton = (each, ...content) => {
    const label = t("pad-points-for", { names: each.names });
    return h(
      "button",
      { type: "button", "aria-label": label, onclick: () => showAll(each) },
      content,
    );
  };
  /** @param {typeof sides[0]} each */
  const row = (each) => {
    const common = each.offers.filter(({ isRare }) => !isRare);
    return div(
      "pad-offers",
      div(
        "pad-names",
        each.side.map((seat) => nameLabel(hand.names, seat)),
      ),
      div(
        "pad-choices",
        common.map((offer) => offerButton(each.names, offer)),
        common.length < each.offers.length && allButton(each, icon("plus")),
      ),
    );
  };
  const crowd = () =>
    div(
      "pad-choices",
      sides.map((each) => allButton(each, nameLabel(hand.names, each.side[0]))),
    );
  return div(
    "pad-panel",
    h("p", { class: "help" }, t("pad-in-play")),
    sides.length > MOST_ROWS ? crowd() : sides.map(row),
  );
}

/**
 * A hand's plays, each of which can be changed or removed. Null if it can have none.
 * @param {PadRules} rules @param {Hand} hand @param {Play[]} plays @param {(plays: Play[]) => void} change
 */
export function playList(rules, hand, plays, change) {
  const { told, ending } = rules.played(hand, plays);

  /** @param {number} at A play's place, or the place after the last. */
  function edit(at) {
    const isNew = at === plays.length;
    let inserts = false;
    /** @param {Play[]} entered */
    const replace = (...entered) => {
      sheet.close();
      change(plays.toSpliced(at, inserts && entered.length ? 0 : 1, ...entered));
    };
    const controls = { add: replace, pending: plays[at] ?? {}, keep: () => {}, isLive: false };
    const panel = div("pad", playPanel(rules, hand, plays.slice(0, at), controls));
    const others = () => [
      field(
        t("pad-insert"),
        toggle(false, (on) => {
          inserts = on;
        }),
      ),
      button(t("pad-remove-play"), () => replace(), { icon: "delete" }),
    ];
    const sheet = isNew
      ? openSheet(t("pad-add-play"), panel)
      : openSheet(t("pad-change-play"), h("p", {}, told[at]()), panel, others());
  }

  const hasPanel = rules.panel || hand.sides.some((side) => rules.offers(hand, plays, side).length);
  if (!plays.length && !hasPanel) return null;
  const later = plays.length - told.length;
  return div(
    "stack",
    told.length > 0 &&
      h(
        "ol",
        { class: "menu" },
        told.map((tell, at) =>
          h(
            "li",
            {},
            button(tell(), () => edit(at), { icon: "rename" }),
          ),
        ),
      ),
    later > 0 && h("p", { class: "help" }, t("pad-later-plays", { count: later })),
    !ending && hasPanel && button(t("pad-add-play"), () => edit(plays.length), { icon: "plus" }),
  );
}
