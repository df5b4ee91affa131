/**
 * For the score pad: a hand of Diominoes, throw by throw.
 * A play is `{seat, made, dice?}`, with the seats that made the total, or `{seat, stops: true}`.
 * Each names its thrower, so that correcting one throw gives no later throw to another player.
 */

/** @import {HandStart, Play} from "../pad-types.js" */
import { range } from "../../lib/dom.js";
import { t } from "../../lib/words.js";
import { named, scoredBy, sum } from "../pad-answers.js";

export const WORTH = { thrown: 4, answered: 2, bonus: 1 };
const STALL_LIMIT = 200;

/** @typedef {Record<keyof typeof WORTH, number>} Tally */

/** @param {Tally} tally */
const pointsOf = ({ thrown, answered, bonus }) =>
  WORTH.thrown * thrown + WORTH.answered * answered + bonus;

/** Those who may answer, in order: nobody is asked after a player goes out. @param {number[]} held @param {number} thrower @param {number[]} made */
export function asked(held, thrower, made) {
  const order = held.map((_, step) => (thrower + step) % held.length);
  const out = order.findIndex((seat) => made.includes(seat) && held[seat] === 1);
  return out < 0 ? order : order.slice(0, out + 1);
}

/** @param {HandStart} hand @param {Play[]} plays */
export function followThrows(hand, plays) {
  const { players, tiles, target = Infinity } = hand.options;
  const tallies = range(players).map(() => ({ thrown: 0, answered: 0, bonus: 0 }));
  const held = range(players).map(() => tiles);
  /** @type {(() => string)[]} */
  const told = [];
  /** @type {string | null} */
  let ending = null;
  let [thrower, run, misses] = [hand.lead.seat ?? 0, 0, 0];

  function bank() {
    tallies[thrower].thrown += run;
    run = 0;
  }

  /** @param {Play} play @returns {string | null} */
  function afterThrow(play) {
    const made = asked(held, thrower, play.made).filter((seat) => play.made.includes(seat));
    const lost = made.includes(thrower) ? 0 : WORTH.thrown * run;
    told.push(() => throwText(hand, play, made, lost));
    run = made.includes(thrower) ? run + 1 : 0;
    misses = made.length ? 0 : misses + 1;
    for (const seat of made) {
      held[seat] -= 1;
      if (seat !== thrower) tallies[seat].answered += 1;
    }
    if (!held.includes(0) && Math.max(...held) > 1)
      return misses === STALL_LIMIT ? "stalled" : null;
    bank();
    if (!held.includes(0)) return "last-tiles";
    tallies[held.indexOf(0)].bonus = sum(held);
    return "out";
  }

  for (const play of plays) {
    // After a correction the dice may change hands with points at risk: their thrower had stopped.
    if (play.seat !== thrower) bank();
    thrower = play.seat;
    if (play.stops) {
      const points = WORTH.thrown * run;
      told.push(() => t("pad-stopped", { name: hand.names[play.seat], points }));
      bank();
    } else ending = afterThrow(play);
    if (tallies.some((tally, seat) => hand.scores[seat] + pointsOf(tally) >= target))
      ending ??= "target";
    if (ending) break;
    if (!run) thrower = (thrower + 1) % players;
  }

  const headline = () =>
    ending === "out"
      ? t("went-out", { name: hand.names[held.indexOf(0)], you: false })
      : t(`diominoes-end-${ending}`);
  const explain = () =>
    ending
      ? [`${headline()}.`, ...tallies.map((tally, seat) => scoredBy(hand, seat, tallyText(tally)))]
      : [];
  return {
    points: tallies.map(pointsOf),
    ending,
    told,
    explain,
    held,
    thrower,
    atRisk: WORTH.thrown * run,
  };
}

/** @param {HandStart} hand @param {Play} play @param {number[]} made @param {number} lost */
function throwText(hand, { seat, dice }, made, lost) {
  const name = hand.names[seat];
  return [
    dice ? t("pad-threw-total", { name, total: sum(dice) }) : t("pad-threw", { name }),
    t("pad-made-by", { count: made.length, names: named(hand, made) }),
    ...(lost ? [t("pad-lost", { name, points: lost })] : []),
  ].join(" ");
}

/** @param {Tally} tally */
function tallyText(tally) {
  const terms = /** @type {[keyof Tally, number][]} */ (Object.entries(tally))
    .filter(([, count]) => count)
    .map(([kind, count]) =>
      t(`diominoes-tally-${kind}`, { count, times: "×", worth: WORTH[kind] }),
    );
  return terms.length ? `${terms.join(" + ")} = ${pointsOf(tally)}` : 0;
}
