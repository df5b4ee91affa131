/** "Retry my mistakes": the worst decisions of a match, set as puzzles. */

/** @import {Decision, Review} from "../coach/review.js" */
import { isError, reasonText } from "../coach/review.js";
import { GAMES } from "../games/index.js";
import { button } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { iconButton } from "../lib/icons.js";
import { announce, attempt } from "../lib/notices.js";
import { recall } from "../lib/storage.js";
import { decimal, t } from "../lib/words.js";
import { castOf } from "../table/cast.js";
import { lookingBack } from "../table/position.js";
import { Session } from "../table/session.js";
import { Stage } from "../table/stage.js";
import { Archive } from "./archive.js";
import { page } from "./page.js";

const MOST_PUZZLES = 5;

/** @param {string} id */
export async function open(id) {
  const session = await Session.open(id);
  const { state } = session;
  const seat = recall(`reviewed.${id}`, session.seats[0] ?? 0);
  const [game, archive, review] = await Promise.all([
    GAMES[state.game].load(),
    Archive.open(session),
    /** @type {Promise<Review>} */ (session.ask("POST", "/review")),
  ]);
  if (review.status !== "done") {
    history.replaceState(null, "", `#/t/${id}/review`);
    return (await import("./study.js")).open(id, "review");
  }
  const puzzles = review.decisions
    .filter((decision) => decision.seat === seat && isError(decision))
    .sort((a, b) => b.loss - a.loss)
    .slice(0, MOST_PUZZLES);
  const backToReview = button(t("retry.back"), `#/t/${id}/review`, { primary: true });
  if (!puzzles.length)
    return { element: page(t("retry"), h("p", { class: "empty" }, t("retry.none")), backToReview) };

  const cast = castOf(state.seats, [seat]);
  const element = h("div");
  /** @type {Stage | undefined} */
  let stage;

  /** Each try gets a stage of its own, with nothing picked yet. */
  async function set(/** @type {number} */ index) {
    const puzzle = puzzles[index];
    const hand = await archive.hand(puzzle.hand);
    const seen = lookingBack(hand, { options: state.options, cast, near: seat }, puzzle.step);
    const position = {
      ...seen,
      held: undefined,
      watching: false,
      legal: puzzle.moves.map(({ move }) => move),
    };
    stage?.close();
    const board = new Stage(state.game, game, (move) => {
      const tried = puzzle.moves.find((each) => each.move === move) ?? puzzle;
      const solved = !isError(tried);
      const reveal = () => conclude(t("retry.answer"));
      /** @param {string} headline */
      const conclude = (headline) => {
        board.show(
          { ...position, legal: [], watching: true, suggested: puzzle.best },
          { prompt: headline, actions: [] },
        );
        const next = puzzles[index + 1]
          ? button(
              t("retry.next"),
              attempt(() => set(index + 1)),
              { primary: true },
            )
          : backToReview;
        tell(board, answerText(puzzle, position), next);
      };
      if (solved) return conclude(t(move === puzzle.best ? "retry.solved" : "retry.goodToo"));
      const values = { move: game.nameMove(move, position.table), loss: decimal(tried.loss) };
      const again = button(
        t("tryAgain"),
        attempt(() => set(index)),
        { primary: true },
      );
      board.show(
        { ...position, legal: [], watching: true },
        { prompt: t("retry.notQuite"), actions: [] },
      );
      tell(
        board,
        t(move === puzzle.played ? "retry.sameAgain" : "retry.loses", values),
        again,
        button(t("retry.show"), reveal),
      );
    });
    stage = board;
    board.title.textContent = t("retry.title", { number: index + 1, count: puzzles.length });
    board.setBar(iconButton("back", t("retry.back"), `#/t/${id}/review`));
    element.replaceChildren(board.element);
    board.show(position, { advice: { text: t("retry.task", { number: puzzle.hand }) } });
  }

  /** @param {Decision} puzzle @param {import("../types.js").Position} position */
  const answerText = ({ best, reason }, { table }) =>
    `${t("coach.best", { move: game.nameMove(best, table) })} ${reasonText(reason, cast)}`;

  await set(0);
  return { element, close: () => stage?.close() };
}

/** @param {Stage} stage @param {string} text @param {...HTMLElement} buttons */
function tell(stage, text, ...buttons) {
  stage.setPanel(
    "study",
    h("p", { class: "comment" }, text),
    h("div", { class: "buttons" }, buttons),
  );
  announce(`${stage.prompt} ${text}`);
  buttons[0].focus();
}
