/** Asking for a place that is on the list already, and granting it. */

/** @import {Tournament} from "../../connection/tournament.js" */
/** @import {Claim} from "../../connection/tournament-types.js" */
/** @import {FormPart} from "../../types.js" */
import { button } from "../../lib/controls.js";
import { div, h, refill } from "../../lib/dom.js";
import { announce } from "../../lib/notices.js";
import { confirmed, openSheet } from "../../lib/sheet.js";
import { language, t } from "../../lib/words.js";
import { keptRows } from "./kept-rows.js";
import { entrantOf, memberName } from "./wording.js";

/** Those with no phone come first. @param {Tournament} tournament */
const places = ({ state }) =>
  state.entrants
    .flatMap((each) =>
      each.members.map(({ name, phone }, member) => ({
        entrant: each.entrant,
        member,
        name,
        phone,
      })),
    )
    .filter(({ name }) => name)
    .sort((a, b) => Number(a.phone) - Number(b.phone) || a.name.localeCompare(b.name, language));

/** @param {Tournament} tournament */
export function openClaim(tournament) {
  const names = places(tournament).map(({ entrant, member, name }) =>
    button(name, async () => {
      await tournament.claim(entrant, member);
      sheet.close();
    }),
  );
  const sheet = openSheet(
    t("night-claim-title"),
    h("p", {}, t("night-claim-help")),
    div("menu tournament-names", names),
  );
}

/** @param {Tournament} tournament @param {string} typed @returns {Promise<boolean>} Whether somebody has that name. */
export async function offerClaim(tournament, typed) {
  const place = places(tournament).find(({ name }) => name.toLowerCase() === typed.toLowerCase());
  if (!place) return false;
  const { entrant, member, name } = place;
  if (
    await confirmed(
      t("night-claim-question", { name }),
      t("night-claim-taken"),
      t("night-claim-yes"),
    )
  ) {
    await tournament.claim(entrant, member);
  }
  return true;
}

/** Those that this device may grant, as the host or as a partner. @param {Tournament} tournament @returns {FormPart} */
export function claimRequests(tournament) {
  const element = div("stack");
  /** @param {Claim} claim */
  function request({ number, entrant, member }) {
    const asking = h("p");
    /** The answer gives the place its phone a moment before the request is taken off the list. */
    let isAnswered = false;
    const answer = (/** @type {string} */ method) => async () => {
      isAnswered = true;
      try {
        await tournament.ask(method, `/claims/${number}`);
      } catch (error) {
        isAnswered = false;
        throw error;
      }
    };
    const answers = [
      button(t("night-claim-refuse"), answer("DELETE")),
      button(t("night-claim-grant"), answer("PUT"), { primary: true }),
    ];
    function update() {
      const holder = entrantOf(tournament.state, entrant);
      if (!holder || isAnswered) return;
      const key = holder.members[member]?.phone ? "night-claim-asks-again" : "night-claim-asks";
      const text = t(key, { name: memberName(holder, member), number: `${number}` });
      if (refill(asking, text, () => text)) announce(text);
    }
    return { element: div("notice urgent", asking, div("buttons", answers)), update };
  }
  const show = keptRows(element, (/** @type {Claim} */ { number }) => number, request);
  return {
    element,
    update: () => {
      const claims = (tournament.hosting ?? tournament.me)?.claims ?? [];
      element.hidden = !claims.length;
      show(claims);
    },
  };
}
