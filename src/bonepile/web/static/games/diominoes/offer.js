/** What a player of Diominoes is told, and may tap, at each moment of a throw. */

/** @import {Action, Mark, Offer, Position} from "../../types.js" */
/** @import {Plan} from "./plan.js" */
import { range, span } from "../../lib/dom.js";
import { settings } from "../../lib/settings.js";
import { about, t } from "../../lib/words.js";
import { dieElement } from "../../pieces/die.js";
import { shownTotal } from "./pair.js";
import { standing, tilesOf } from "./plan.js";

/**
 * @typedef {object} Choices
 * @property {(move: string) => void} play
 * @property {() => void} pass
 * @property {() => void} rethink
 */

/**
 * @param {Position} position @param {Plan | null} plan Null where the near seat cannot act.
 * @param {Choices} choices @returns {Offer}
 */
export function offer(position, plan, choices) {
  const { table, legal, near, suggested } = position;
  const { answer, mayAnswer, owesScrap } = standing(position, near);
  /** @type {Offer} */
  let offered = { prompt: waitingFor(position), actions: [], marks: {} };
  if (plan && table.phase === "throw" && legal.length) offered = throwing(position, choices);
  else if (plan && mayAnswer && !plan.answer) offered = answering(position, plan, choices);
  else if (plan && (owesScrap || (mayAnswer && tilesOf(plan.answer).length === 2)) && !plan.scrap) {
    offered.prompt = t("diominoes-prompt-scrap");
  }
  if (plan?.answer && mayAnswer && !legal.length) {
    offered.actions = [{ key: "rethink", label: t("diominoes-rethink"), run: choices.rethink }];
  }
  for (const tile of tilesOf(suggested)) offered.marks[tile] ??= "suggested";
  const onTable = owesScrap ? answer : mayAnswer ? plan?.answer : null;
  for (const tile of tilesOf(onTable)) offered.marks[tile] = "away";
  return offered;
}

/** @param {Position} position */
function waitingFor({ to_move, table, roster }) {
  if (to_move === null) return "";
  const doing = table.phase === "throw" && table.at_risk ? "decide" : table.phase;
  const values = { total: shownTotal(table.dice), points: table.at_risk };
  return to_move === roster.you
    ? about(roster, to_move, "turn")
    : about(roster, to_move, `diominoes-waiting-${doing}`, values);
}

/** @param {Position} position @param {Choices} choices @returns {Offer} */
function throwing({ legal, table, roster, near, suggested }, { play }) {
  const points = table.at_risk;
  const stake = points + table.gain + table.bonus;
  const diceOf = (/** @type {string} */ move) => Number(move.split(" ")[1] ?? Infinity);
  // A puzzle's moves come best first, which the buttons must not give away.
  const actions = [...legal]
    .sort((a, b) => diceOf(a) - diceOf(b))
    .map((move) => {
      const count = diceOf(move);
      const common = { key: move, suggested: move === suggested, run: () => play(move) };
      if (move === "stop") {
        return {
          ...common,
          label: t("diominoes-stop"),
          detail: t("diominoes-keep", { points }),
          shortcut: "s",
        };
      }
      return {
        ...common,
        label: t("diominoes-dice", { count }),
        detail: points ? t("diominoes-gamble", { points: stake }) : `${count}–${6 * count}`,
        picture: () =>
          span(
            "dice",
            range(count).map((n) => dieElement([5, 3, 6, 2][n], n)),
          ),
        primary: true,
        shortcut: `${count}`,
      };
    });
  const question = points ? t("diominoes-prompt-again", { points }) : t("diominoes-prompt-throw");
  return { prompt: `${about(roster, near, "turn")} ${question}`, actions, marks: {} };
}

/** @param {Position} position @param {Plan} plan @param {Choices} choices @returns {Offer} */
function answering({ table, hand, legal, roster, near, suggested }, { picked }, { pass }) {
  /** @type {string[][]} */
  const ways = table.ways.map(tilesOf);
  const isThrower = table.thrower === near;
  const helped = settings.highlight;
  /** @type {Record<string, Mark>} */
  const marks = {};
  const useful = ways.filter((way) => !picked || way.includes(picked)).flat();
  if (helped)
    for (const tile of hand ?? []) marks[tile] = useful.includes(tile) ? "playable" : "idle";
  for (const tile of tilesOf(suggested)) marks[tile] = "suggested";
  if (picked) marks[picked] = "selected";

  const stuck = helped && !ways.length;
  let key = hand?.length === 1 ? "last-tile" : picked ? "second" : "pair";
  if (stuck) key = isThrower && table.at_risk ? "lost" : "none";
  const question = t(`diominoes-prompt-${key}`, {
    total: shownTotal(table.dice),
    points: table.at_risk,
  });
  /** @type {Action} */
  const passing = {
    key: "pass",
    label: t(isThrower ? "diominoes-cannot" : "diominoes-pass"),
    primary: stuck,
    suggested: suggested === "pass",
    shortcut: "p",
    run: pass,
  };
  return {
    prompt: legal.length ? `${about(roster, near, "turn")} ${question}` : question,
    actions: isThrower && helped && !stuck ? [] : [passing],
    marks,
  };
}
