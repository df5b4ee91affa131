/** Entering a tournament by name. */

/** @import {Tournament} from "../../connection/tournament.js" */
import { isRefusal } from "../../lib/api.js";
import { field, form, nameInput, ownNameInput } from "../../lib/controls.js";
import { t } from "../../lib/words.js";
import { offerClaim } from "./claims.js";

/** On phones each of a pair has a name. With real tiles one will do for both. @param {Tournament} tournament */
export const partnerInput = ({ state }) =>
  nameInput("", () => {}, { required: state.online, autocomplete: "off" });

/** @param {Tournament} tournament @param {() => void} [joined] */
export function joinForm(tournament, joined) {
  const { pairs, online } = tournament.state;
  const own = ownNameInput();
  const partner = partnerInput(tournament);
  async function join() {
    const name = own.value.trim();
    try {
      await tournament.join(name, (pairs && partner.value.trim()) || undefined);
    } catch (error) {
      if (!isRefusal(error, "name_taken") || !(await offerClaim(tournament, name))) throw error;
    }
    if (tournament.me) joined?.();
  }
  const help = t(online ? "night-partner-help" : "night-partner-optional");
  return form(
    t("join"),
    join,
    field(t("your-name"), own),
    pairs && field(t("night-partner-name"), partner, help),
  );
}
