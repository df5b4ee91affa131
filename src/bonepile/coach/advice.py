"""Help during play."""

from collections.abc import Mapping

from bonepile.bots.ladder import decision_seed
from bonepile.coach.games import COACHINGS, decimals_for
from bonepile.coach.grading import grades, reason_for
from bonepile.coach.shapes import Hint
from bonepile.rules.errors import IllegalMove
from bonepile.rules.view import View


def hint(view: View, seed: int = 0) -> Hint:
    """The distinct moves, best first, and a reason for the best.

    Where the match can be won at once, the points of other moves would mislead, and are left out.
    """
    if not view.legal_moves:
        raise IllegalMove.of("not_your_turn-hint")
    graded, game = grades(view, seed), COACHINGS[view.game]
    winning = [grade for grade in graded if game.wins_match(view, grade.move)]
    advice: Hint = {
        "moves": [
            {
                "move": str(move),
                "loss": loss,
                "close": verdict in ("best", "close"),
                "verdict": verdict,
            }
            for move, loss, _, verdict, _ in winning or graded
            if game.plainest(view, move) == move
        ],
        "reason": reason_for(view, graded),
        "decimals": decimals_for(view.options),
    }
    if then := graded[0].then:
        advice["turn"] = list(map(str, (graded[0].move, *then)))
    return advice


def counting_aid(view: View, seed: int = 0) -> Mapping[str, object]:
    """What a careful player could count or work out. Its keys depend on the game."""
    return COACHINGS[view.game].aid(view, decision_seed(view, seed))
