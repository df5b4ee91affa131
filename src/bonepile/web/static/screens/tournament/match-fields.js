/** The fields for the match that each of a tournament's tables plays. */

/** @import {OptionSpec} from "../../lib/api.js" */
/** @import {Options} from "../../types.js" */
import { GAMES } from "../../games/index.js";
import { field, select, setChoices } from "../../lib/controls.js";
import { div, h } from "../../lib/dom.js";
import { t } from "../../lib/words.js";
import { Draft } from "../draft.js";
import { optionFields } from "../option-fields.js";
import { applies, isUnanswered, optionsOf, seatsFor } from "../plans.js";
import { questionField } from "../question-field.js";

/** The pairing says who starts, and the choice of a table's size says whether there are teams. */
const NOT_ASKED = ["first", "teams"];
const TWO_PAIRS = 4;

/** A club's rules are not what this device plays by itself. */
class UnrememberedDraft extends Draft {
  /** @override */
  remember() {}
}

/** @typedef {{players: number, teams: boolean | null, sides: number}} Seating */

/** @param {string} game @param {OptionSpec[]} specs @returns {Seating[]} */
function seatingsOf(game, specs) {
  const hasTeams = specs.some(({ name }) => name === "teams");
  const counts = specs.find(({ name }) => name === "players")?.values ?? [];
  return counts.flatMap((players) =>
    [
      null,
      ...(hasTeams && players === TWO_PAIRS && applies(game, "teams", { players }) ? [true] : []),
    ].map((teams) => ({
      players,
      teams,
      sides: GAMES[game].hasPartners({ players, teams }) ? 2 : players,
    })),
  );
}

/** @param {string} game @param {OptionSpec[]} specs @param {Options | undefined} chosen @param {() => void} changed */
export function matchFields(game, specs, chosen, changed) {
  const { hands, question, players: usualPlayers } = GAMES[game];
  const { players = usualPlayers, ...options } = chosen ?? (hands ? { hands: hands.short } : {});
  const seats = seatsFor({ seats: [], online: true }, players);
  const plan = { game, online: true, options, seats, clock: null, coach: false };
  const asked = specs.filter(({ name }) => !NOT_ASKED.includes(name));
  const draft = new UnrememberedDraft(plan, asked, changed);
  const seatings = seatingsOf(game, specs);
  const current = () => {
    const now = optionsOf(draft.plan);
    return seatings.find(({ players, teams }) => players === now.players && !teams === !now.teams);
  };
  let offered = seatings;
  /** The host's own choice, which outlasts a look at another format. */
  let wanted = chosen && current();
  let suited = "";

  const size = select([], wanted, (seating) => {
    wanted = seating;
    draft.choose({ players: seating?.players, teams: seating?.teams });
  });
  const sizeField = field(t("host-seating"), size);
  const questions = question ? [questionField(draft)] : [];
  const [length, ...rules] = optionFields(draft);
  const details = h(
    "details",
    {},
    h("summary", {}, h("b", {}, t("host-house-rules"))),
    rules.map(({ element }) => element),
  );
  const rest = div("stack", h("h2", {}, t("host-match")), sizeField, length.element, details);

  /** Seats the tables as the format needs, or as it usually has them. @param {string} format */
  function suit(format) {
    if (format === suited) return;
    suited = format;
    offered = seatings.filter(({ sides }) => format !== "round-robin" || sides === 2);
    const usual =
      format === "rotation"
        ? offered.findLast(({ players }) => players === TWO_PAIRS)
        : offered.find(({ players }) => players === usualPlayers);
    const { players, teams } =
      offered.find((each) => each === wanted) ?? usual ?? offered[0] ?? seatings[0];
    draft.choose({ players, teams });
  }

  function update() {
    rest.hidden = isUnanswered(draft.plan);
    sizeField.hidden = offered.length < 2;
    /** @param {Seating} seating */
    const nameOf = ({ players, sides }) =>
      sides < players ? t("host-seating-pairs") : t("host-seating-players", { count: players });
    setChoices(
      size,
      offered.map((each) => [each, nameOf(each)]),
      current(),
    );
    for (const part of [...questions, length, ...rules]) part.update();
  }
  return {
    element: div(
      "stack",
      questions.map(({ element }) => element),
      rest,
    ),
    draft,
    suit,
    update,
  };
}
