/** "Retry my errors": the worst decisions of a match, set as puzzles. */

/** @import {Review} from "../coach/review.js" */
import { outlookAt } from "../coach/asking.js";
import { openOutlook } from "../coach/outlook.js";
import { reasonText } from "../coach/review.js";
import { judgeTry } from "../coach/tries.js";
import { viewpointOf } from "../coach/viewpoint.js";
import { Session } from "../connection/session.js";
import { loadGame } from "../games/index.js";
import { button, iconButton } from "../lib/controls.js";
import { div, h, unbroken } from "../lib/dom.js";
import { announce } from "../lib/notices.js";
import { about, t } from "../lib/words.js";
import { page } from "../parts/page.js";
import { lookingBack } from "../table/position.js";
import { Stage } from "../table/stage.js";

const MOST_PUZZLES = 5;

/** @param {string} id */
export async function open(id) {
  const session = await Session.open(id);
  const { state } = session;
  const { roster, seat } = viewpointOf(session);
  const [game, review] = await Promise.all([
    loadGame(state.game),
    /** @type {Promise<Review>} */ (session.ask("POST", "/review")),
  ]);
  if (review.status !== "done") {
    history.replaceState(null, "", `#/t/${id}/review`);
    return (await import("./study.js")).open(id, "review");
  }
  const puzzles = review.decisions
    .filter((decision) => decision.seat === seat && decision.puzzle)
    .sort((a, b) => b.loss - a.loss)
    .slice(0, MOST_PUZZLES);
  const backToReview = button(t("retry-back"), `#/t/${id}/review`, { primary: true });
  if (!puzzles.length) {
    const none = h("p", { class: "empty" }, t("retry-none"));
    return { element: page(about(roster, seat, "retry"), none, backToReview) };
  }

  const element = h("div");
  /** @type {Stage | undefined} */
  let stage;

  /** Each try gets a stage of its own, with nothing picked yet. */
  async function set(/** @type {number} */ index) {
    const puzzle = puzzles[index];
    const hand = await session.hand(puzzle.hand, true);
    const seen = lookingBack(hand, state, roster, seat, puzzle.step);
    const position = {
      ...seen,
      held: undefined,
      watching: false,
      legal: puzzle.moves.map(({ move }) => move),
    };
    const name = (/** @type {string} */ move) => game.nameMove(move, position.table, roster);
    const why = reasonText(puzzle.reason, roster, name);
    const answer = `${t("coach-best", { move: name(puzzle.best) })} ${why}`;
    const onward = () => set(index + 1);
    const next = puzzles[index + 1]
      ? button(t("retry-next"), onward, { primary: true })
      : backToReview;
    stage?.close();
    const shown = new Stage(game, (move) => {
      const { solved, headline, text } = judgeTry(puzzle, move, name, review.decimals);
      const reveal = () => conclude(t("retry-answer"), answer);
      /** @param {string} prompt @param {string} comment */
      const conclude = (prompt, comment) => {
        shown.show(
          { ...position, legal: [], watching: true, suggested: puzzle.best },
          { prompt, actions: [] },
        );
        // A wrong try is what the player has in mind now; otherwise, the move in the match.
        const [worse, caption] = solved
          ? [puzzle.played, t("review-played")]
          : [move, t("retry-tried")];
        const outlook = outlookAt(session, puzzle, worse, puzzle.best);
        const show = () => openOutlook(shown, { roster, outlook, captions: [caption] });
        tell(shown, comment, next, button(t("outlook-show"), show));
      };
      const isBest = name(move) === name(puzzle.best);
      if (solved) return conclude(headline, `${text} ${isBest ? why : answer}`);
      const again = button(t("try-again"), () => set(index), { primary: true });
      shown.show({ ...position, legal: [], watching: true }, { prompt: headline, actions: [] });
      tell(shown, text, again, button(t("retry-show"), reveal));
    });
    stage = shown;
    shown.title.textContent = t("retry-title", { number: index + 1, count: puzzles.length });
    shown.setBar(iconButton("back", t("retry-back"), `#/t/${id}/review`));
    element.replaceChildren(shown.element);
    shown.show(position, {
      advice: { text: about(roster, seat, "retry-task", { number: puzzle.hand }) },
    });
  }

  await set(0);
  return { element, close: () => stage?.close() };
}

/** @param {Stage} stage @param {string} text @param {...HTMLElement} buttons */
function tell(stage, text, ...buttons) {
  stage.setPanel("study", h("p", { class: "comment" }, unbroken(text)), div("buttons", buttons));
  announce(`${stage.prompt} ${text}`);
  buttons[0].focus();
}
