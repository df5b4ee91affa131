"""Help during play."""

from collections.abc import Mapping

from bonepile.bots.ladder import decision_seed
from bonepile.coach.games import COACHINGS, decimals_for
from bonepile.coach.grading import Grade, grades, reason_for
from bonepile.coach.shapes import Hint, HintedMove
from bonepile.rules.errors import IllegalMove
from bonepile.rules.moves import Move
from bonepile.rules.view import View


def hint(view: View, seed: int = 0) -> Hint:
    """The distinct moves, best first, and a reason for the best.

    Where the match can be won at once, the points of other moves would mislead, and are left out.
    """
    if not view.legal_moves:
        raise IllegalMove.of("not_your_turn-hint")
    return hint_from(view, grades(view, seed))


def hint_from(view: View, graded: list[Grade], played: Move | None = None) -> Hint:
    """Given a played move, the reason is why the best beats that one."""
    game = COACHINGS[view.game]
    winning = [grade for grade in graded if game.wins_match(view, grade.move)]
    distinct = (each for each in winning or graded if game.plainest(view, each.move) == each.move)
    advice: Hint = {
        "moves": list(map(hinted, distinct)),
        "reason": reason_for(view, graded, played),
        "decimals": decimals_for(view.options),
    }
    if then := graded[0].then:
        advice["turn"] = list(map(str, (graded[0].move, *then)))
    return advice


def hinted(grade: Grade) -> HintedMove:
    close = grade.verdict in ("best", "close")
    return {"move": str(grade.move), "loss": grade.loss, "close": close, "verdict": grade.verdict}


def counting_aid(view: View, seed: int = 0) -> Mapping[str, object]:
    """What a careful player could count or work out. Its keys depend on the game."""
    return COACHINGS[view.game].aid(view, decision_seed(view, seed))
