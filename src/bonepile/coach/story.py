"""Whether luck or errors decided a match, told for one seat against its best-placed rival."""

from collections.abc import Sequence
from itertools import product

from bonepile.coach.shapes import Detail, Reason, SeatSummary
from bonepile.coach.wording import Phrase, worded
from bonepile.rules.match import Match

_DECIDED = {
    "luck": "Luck decided it.",
    "errors": "Errors decided it.",
    "both": "Luck and errors both decided it.",
    "neither": "Neither luck nor errors explain it: fair guesses at hidden tiles tipped it.",
}
_SO_FAR = {
    "luck": "So far luck has counted most.",
    "errors": "So far errors have counted most.",
    "both": "So far luck and errors have both counted.",
    "neither": "So far neither luck nor errors explain the score.",
}
_RESULTS = {
    "lost": (_DECIDED, "lost by {count} POINTS", "the winner"),
    "won": (_DECIDED, "won by {count} POINTS", "the runner-up"),
    "behind": (_SO_FAR, "trailed by {count} POINTS", "the leader"),
    "ahead": (_SO_FAR, "led by {count} POINTS", "the runner-up"),
    "level": ({"even": "Nothing separates the leaders."}, "drew level", "the other leader"),
}
_SUBJECTS = {"": "{name}", ".team": "{name}'s side"}


def _phrases() -> dict[str, Phrase]:
    phrases: dict[str, Phrase] = {}
    for result, (causes, standing, rival) in _RESULTS.items():
        for cause, lucky, team in product(causes, ("lucky", "unlucky"), _SUBJECTS):
            subject = _SUBJECTS[team]
            text = (
                f"{causes[cause]} {subject} {standing}. In points, luck favoured "
                f"{subject if lucky == 'lucky' else rival} by {{luck}}, and errors cost "
                f"{subject} {{errors}} and {rival} {{rival_errors}}."
            )
            forms = text.replace("POINTS", "point"), text.replace("POINTS", "points")
            phrases[f"story.{result}.{cause}.{lucky}{team}"] = forms
    return phrases


PHRASES = _phrases()


def story_of(match: Match, seats: Sequence[SeatSummary], seat: int) -> Reason:
    sides, scores = match.options.sides, match.scores
    own = next(side for side in sides if seat in side)
    rival = max((side for side in sides if side != own), key=lambda side: scores[side[0]])
    margin = scores[seat] - scores[rival[0]]
    # Net luck is against the mean of all opponents. This is what it did to the gap between two.
    luck = (seats[seat]["luck"] - seats[rival[0]]["luck"]) * (len(sides) - 1) / len(sides)
    errors, rival_errors = (sum(seats[each]["lost"] for each in side) for side in (own, rival))
    if margin > 0:
        result, cause = (
            "won" if match.over else "ahead",
            cause_of(margin, luck, rival_errors - errors),
        )
    elif margin < 0:
        result = "lost" if match.over else "behind"
        cause = cause_of(-margin, -luck, errors - rival_errors)
    else:
        result, cause = "level", "even"
    code = f"story.{result}.{cause}.{'lucky' if luck >= 0 else 'unlucky'}{'.team' * (len(own) > 1)}"
    details: dict[str, Detail] = {
        "seat": seat,
        "count": abs(margin),
        "luck": abs(luck),
        "errors": errors,
        "rival_errors": rival_errors,
    }
    return worded(code, PHRASES[code], details, match.names)


def cause_of(margin: int, luck: float, play: float) -> str:
    """What made a lead, given how much luck and the gap in errors each added to it."""
    smaller, larger = sorted((luck, play))
    if larger < margin / 4:
        return "neither"
    if smaller >= larger / 2 or smaller >= margin:
        return "both"
    return "luck" if luck > play else "errors"
