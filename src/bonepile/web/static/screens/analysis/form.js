/** Before the first move of an analysis: the game and its rules, the scores, your tiles, the opener. */

/** @import {FormPart, Options} from "../../types.js" */
/** @import {TablePlan} from "../plans.js" */
import { GAMES } from "../../games/index.js";
import { optionText, valueName } from "../../games/option-words.js";
import { catalog, explain, request } from "../../lib/api.js";
import { field, link, select } from "../../lib/controls.js";
import { arrange, div, go, h, range, refill } from "../../lib/dom.js";
import { attempt } from "../../lib/notices.js";
import { recall, remember } from "../../lib/storage.js";
import { listed, t } from "../../lib/words.js";
import { page } from "../../parts/page.js";
import { letterOf } from "../../parts/roster.js";
import { tileGrid } from "../../parts/tile-grid.js";
import { endsOf, spoken, tileElement } from "../../pieces/tile.js";
import { chip, chipRow } from "../chips.js";
import { Draft } from "../draft.js";
import { optionFields } from "../option-fields.js";
import { answerOf, optionsOf, recallPlan, withAnswer } from "../plans.js";
import { askForRecord } from "./sharing.js";

/** @typedef {{game: string, number: number, scores: number[], hand: string[]}} Start */

const WHOLE_SMALL_SET = 28;

/** The rules of a real table are kept apart from those for playing here. */
class TableDraft extends Draft {
  /** @override */
  remember() {
    if (!this.problem) remember(`analysis.plan.${this.plan.game}`, this.plan);
  }
}

export async function openForm() {
  const { games } = await catalog();
  const names = Object.keys(GAMES);
  /** @type {Start} */
  const start = {
    game: names[0],
    number: 1,
    scores: [],
    hand: [],
    ...recall("analysis.start", {}),
  };
  if (!names.includes(start.game)) start.game = names[0];
  /** @type {Record<string, FormPart & {draft: Draft}>} */
  const forms = {};
  let refusal = "";

  /** With the defaults, as far as the server has told them. @returns {Options} */
  const settled = () => ({
    ...forms[start.game].draft.usual,
    ...optionsOf(forms[start.game].draft.plan),
  });
  function changed() {
    refusal = "";
    remember("analysis.start", start);
    update();
  }

  /** @param {string} game */
  function show(game) {
    if (game !== start.game) Object.assign(start, { game, number: 1, scores: [] });
    const specs = games.find(({ name }) => name === game)?.options ?? [];
    forms[game] ??= ruleFields(
      new TableDraft(
        planFor(game),
        specs.filter(({ name }) => name !== "first"),
        changed,
      ),
    );
    arrange(rules, [forms[game].element]);
    changed();
    return forms[game].draft.check();
  }

  /** @param {number} opener */
  async function begin(opener) {
    const { game, number, hand } = start;
    const options = optionsOf(forms[game].draft.plan);
    const scores = range(options.players).map(
      (seat) => (number > 1 && start.scores[sideOf(seat)]) || 0,
    );
    const body = { game, options, hand, opener, played: number - 1, scores };
    try {
      go(`/analyse/${(await request("POST", "analysis/start", { body })).code}`);
    } catch (error) {
      refusal = explain(error);
      update();
    }
  }

  /** The first seat of this one's side. @param {number} seat */
  const sideOf = (seat) => (GAMES[start.game].hasPartners(settled()) ? seat % 2 : seat);
  const rules = h("div");
  const gameChips = names.map((game) =>
    chip(
      t(`${game}-name`),
      () => game === start.game,
      () => show(game),
    ),
  );
  const standing = standingFields(start, settled, sideOf, changed);
  const tiles = handFields(start, settled, changed);
  const problem = h("p", { class: "problem", role: "status" });
  const question = h("p", { class: "ask", id: "opener-question", role: "status" });
  const openers = h("div", { class: "openers", role: "group", "aria-labelledby": question.id });

  function update() {
    for (const part of [...gameChips, forms[start.game], standing, tiles]) part.update();
    const { players, tiles: count = 0 } = settled();
    const [fault, missing] = [forms[start.game].draft.problem, count - start.hand.length];
    refill(problem, fault || refusal, () => fault || refusal || null);
    openers.hidden = !!fault || !count || missing !== 0;
    question.hidden = !!fault || !count;
    const key = missing > 0 ? "analysis-tiles-more" : "analysis-tiles-fewer";
    const asked = missing ? t(key, { count: Math.abs(missing) }) : t("analysis-who-opens");
    refill(question, asked, () => asked);
    refill(openers, players, () =>
      range(players).map((seat) => openerButton(seat, players, begin)),
    );
  }

  const last = recall("analysis.last", "");
  const ways = div(
    "other-ways",
    last && link(t("analysis-resume"), `#/analyse/${last}`),
    link(t("analysis-open-record"), askForRecord),
  );
  const form = div(
    "setup analysis-form",
    div(
      "stack",
      h("p", { class: "help" }, t("analysis-intro")),
      ways,
      chipRow("chips games", t("setup-game"), gameChips),
      rules,
      standing.element,
      tiles.element,
    ),
    div("sticky", problem, question, openers),
  );
  await show(start.game);
  return {
    element: page(t("analysis-title"), form),
    close() {
      for (const { draft } of Object.values(forms)) draft.close();
    },
  };
}

/** The last that was analysed, or else the one for playing here. @param {string} game @returns {TablePlan} */
function planFor(game) {
  const plan = recall(`analysis.plan.${game}`, recallPlan(game, false));
  const { first: _, ...options } = plan.options;
  const { question } = GAMES[game];
  const own = { ...plan, options };
  return question ? withAnswer(own, answerOf(own) ?? question.answers[0]) : own;
}

/** @param {number} seat @param {number} players @param {(opener: number) => Promise<void>} begin */
function openerButton(seat, players, begin) {
  const name = seat ? t("player", { letter: letterOf(seat) }) : t("you");
  const props = { type: "button", class: "button primary", "aria-label": name };
  const onclick = attempt(() => begin(seat));
  return h("button", { ...props, onclick }, seat && players > 3 ? letterOf(seat) : name);
}

/** @param {Draft} draft @returns {FormPart & {draft: Draft}} */
function ruleFields(draft) {
  const { game } = draft.plan;
  const counts = draft.valuesOf("players");
  const players = select(
    counts.map((count) => [count, `${count}`]),
    draft.plan.seats.length,
    (count) => draft.choose({ players: count }),
  );
  const { option = "", answers = [] } = GAMES[game].question ?? {};
  const answer = select(
    answers.map((each) => [each, valueName(game, option, each)]),
    answerOf(draft.plan) ?? "",
    (chosen) => draft.answer(chosen),
  );
  const fields = optionFields(draft);
  const order = h("p", { class: "help" });
  const element = div(
    "stack",
    counts.length > 1 && field(t("option-players"), players),
    answers.length > 0 && field(optionText(game, option), answer),
    order,
    h(
      "details",
      {},
      h("summary", {}, h("b", {}, t("analysis-rules"))),
      fields.map((each) => each.element),
    ),
  );
  function update() {
    for (const each of fields) each.update();
    const { length } = draft.plan.seats;
    const paired = GAMES[game].hasPartners(optionsOf(draft.plan));
    const others = listed(range(length).slice(1).map(letterOf));
    order.hidden = length < 3;
    order.textContent = t("analysis-order", { others, paired });
  }
  return { element, update, draft };
}

/** @param {number} value @param {number} least @param {(value: number) => void} change */
function numberInput(value, least, change) {
  const oninput = () => change(Math.max(least, Math.trunc(input.valueAsNumber) || least));
  const onfocus = () => input.select();
  const props = { type: "number", inputmode: "numeric", min: least, value };
  const input = h("input", { ...props, oninput, onfocus });
  return input;
}

/**
 * @param {Start} start @param {() => Options} settled @param {(seat: number) => number} sideOf
 * @param {() => void} changed @returns {FormPart}
 */
function standingFields(start, settled, sideOf, changed) {
  const number = numberInput(start.number, 1, (value) => {
    start.number = value;
    changed();
  });
  const summary = h("b");
  const scores = div("stack");
  /** @param {number} seat @param {boolean} paired */
  function scoreField(seat, paired) {
    const input = numberInput(start.scores[seat] ?? 0, 0, (value) => {
      start.scores[seat] = value;
      changed();
    });
    return field(t("analysis-score", { paired, you: !seat, letter: letterOf(seat) }), input);
  }
  function update() {
    const options = settled();
    const seats = range(options.players).filter((seat) => sideOf(seat) === seat);
    const paired = seats.length < options.players;
    if (number !== document.activeElement) number.value = `${start.number}`;
    const aside = options.set ? GAMES[start.game].setAside(options, start.number) : [];
    summary.textContent = aside.length
      ? t("analysis-standing-aside", { number: start.number, tiles: listed(aside) })
      : t("analysis-standing", { number: start.number });
    scores.hidden = start.number < 2;
    refill(scores, [start.game, seats], () => seats.map((seat) => scoreField(seat, paired)));
  }
  const fields = [field(t("analysis-number"), number, t("analysis-number-help")), scores];
  const element = h("details", { open: start.number > 1 }, h("summary", {}, summary), fields);
  return { element, update };
}

/** @param {Start} start @param {() => Options} settled @param {() => void} changed @returns {FormPart} */
function handFields(start, settled, changed) {
  const [chosen, offered] = [h("div", { class: "chosen" }), h("div")];
  const help = h("p", { class: "help" });
  const clear = link(t("analysis-clear"), () => {
    start.hand = [];
    changed();
  });
  const heading = div("tiles-heading", h("h2", {}, t("analysis-tiles")), clear);
  const element = div("stack", heading, help, offered, chosen);
  /** @type {ReturnType<typeof tileGrid> | undefined} */
  let grid;
  /** @param {string} tile */
  function toggle(tile) {
    const others = start.hand.filter((each) => each !== tile);
    start.hand = others.length < start.hand.length ? others : [...others, tile];
    changed();
  }
  /** @param {string} tile */
  function chosenButton(tile) {
    const label = spoken(t("analysis-put-back", { tile }));
    const onclick = () => toggle(tile);
    return h(
      "button",
      { type: "button", "aria-label": label, onclick },
      tileElement(endsOf(tile), "standing"),
    );
  }
  function update() {
    const options = settled();
    if (!options.set) return;
    const aside = GAMES[start.game].setAside(options, start.number);
    const tiles = range(options.set + 1)
      .flatMap((high) => range(high + 1).map((low) => `${high}-${low}`))
      .filter((tile) => !aside.includes(tile));
    start.hand = start.hand.filter((tile) => tiles.includes(tile));
    element.dataset.set = options.set;
    refill(offered, tiles, () => {
      const isChosen = (/** @type {string} */ tile) => start.hand.includes(tile);
      grid = tileGrid(tiles, toggle, {
        room: WHOLE_SMALL_SET,
        keepsNumbers: true,
        pose: "standing",
        isChosen,
      });
      return grid.element;
    });
    grid?.update();
    help.textContent = t(grid?.isCrowded ? "analysis-tiles-help-numbers" : "analysis-tiles-help");
    chosen.hidden = !grid?.isCrowded;
    clear.hidden = !start.hand.length;
    refill(chosen, start.hand, () => start.hand.map(chosenButton));
  }
  return { element, update };
}
