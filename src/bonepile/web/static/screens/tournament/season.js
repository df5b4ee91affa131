/** The season's ladder, and the evenings that made it. */

/** @import {Tournament} from "../../connection/tournament.js" */
/** @import {Night} from "../../connection/tournament-types.js" */
/** @import {FormPart} from "../../types.js" */
import { explain } from "../../lib/api.js";
import { button } from "../../lib/controls.js";
import { div, fill, h, refill } from "../../lib/dom.js";
import { openSheet } from "../../lib/sheet.js";
import { language, t } from "../../lib/words.js";
import { csvButton, standingsTable } from "./standings.js";

/** @typedef {{place: number, name: string, rating: number, matches: number, evenings: number}} LadderRow */

/** @param {Tournament} tournament @returns {FormPart} */
export function season(tournament) {
  const [ladder, evenings] = [h("div"), div("menu")];
  let askedFor = "";

  /** @param {Night["evenings"][number]} evening */
  function eveningButton({ number, began }) {
    const day = new Date(began).toLocaleDateString(language, { dateStyle: "medium" });
    const title = `${t("night-evening", { number })} · ${day}`;
    return button(title, async () => {
      const state = await tournament.ask("GET", `?evening=${number}`);
      openSheet(title, standingsTable(state, tournament.me?.entrant), csvButton(state));
    });
  }

  async function update() {
    const { state } = tournament;
    const earlier = state.evenings.filter(({ number }) => number < state.evening).reverse();
    refill(evenings, earlier, () => earlier.map(eveningButton));
    // Ratings cost the server something, so they are not asked for at each result of a round.
    const moment = JSON.stringify([
      state.evening,
      state.status === "playing" ? state.rounds.length : state.standings,
    ]);
    if (moment === askedFor) return;
    askedFor = moment;
    const answer = await tournament.ask("GET", "/ladder").catch((error) => ({ error }));
    if (moment !== askedFor) return;
    if (answer.error) askedFor = "";
    fill(
      ladder,
      answer.error
        ? h("p", { class: "problem" }, explain(answer.error))
        : ladderTable(answer.ladder),
    );
  }
  const help = h("p", { class: "help" }, t("night-ladder-help"));
  return { element: div("stack", h("h3", {}, t("night-ladder")), help, ladder, evenings), update };
}

/** @param {LadderRow[]} ladder */
function ladderTable(ladder) {
  if (!ladder.length) return h("p", { class: "empty" }, t("night-no-standings"));
  const rows = ladder.map(({ place, name, rating, matches, evenings }) =>
    h(
      "tr",
      {},
      h("td", { class: "place" }, place),
      h(
        "th",
        { scope: "row" },
        name,
        h(
          "small",
          {},
          t("night-ladder-matches", { count: matches }),
          " · ",
          t("night-ladder-evenings", { count: evenings }),
        ),
      ),
      h("td", { class: "first" }, Math.round(rating)),
    ),
  );
  return h(
    "table",
    { class: "tournament-standings", "aria-label": t("night-ladder") },
    h("tbody", {}, rows),
  );
}
