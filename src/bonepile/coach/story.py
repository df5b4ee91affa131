"""Whether luck or errors decided a match, told for one seat against its best-placed rival."""

from collections.abc import Sequence
from itertools import product

from bonepile.coach.shapes import Detail, Reason
from bonepile.coach.wording import Phrase, worded
from bonepile.rules.match import Match

_DECIDED = {
    "luck": "Luck decided it.",
    "errors": "Errors decided it.",
    "both": "Luck and errors both decided it.",
    "guesses": "Luck with the hidden tiles decided it.",
}
_SO_FAR = {
    "luck": "So far luck has counted most.",
    "errors": "So far errors have counted most.",
    "both": "So far luck and errors have both counted.",
    "guesses": "So far luck with the hidden tiles has counted most.",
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
    """By a code such as "story.lost.luck.down.up": the last two say who gained by luck and rest."""
    phrases: dict[str, Phrase] = {}
    for result, (causes, standing, rival) in _RESULTS.items():
        for team, subject in _SUBJECTS.items():
            gainer = {"up": subject, "down": rival}
            for cause, luck, rest in product(causes, gainer, gainer):
                text = (
                    f"{causes[cause]} {subject} {standing}. In points, errors cost {subject} "
                    f"{{errors}} and {rival} {{rival_errors}}. Between the two, luck favoured "
                    f"{gainer[luck]} by {{luck}}, and the way the hidden tiles lay favoured "
                    f"{gainer[rest]} by {{rest}}."
                )
                forms = text.replace("POINTS", "point"), text.replace("POINTS", "points")
                phrases[f"story.{result}.{cause}.{luck}.{rest}{team}"] = forms
    return phrases


PHRASES = _phrases()


def story_of(match: Match, lost: Sequence[float], lucks: Sequence[float], seat: int) -> Reason:
    """Of the finished hands, given each seat's losses and luck in them. Its figures add up."""
    sides, scores = match.options.sides, match.banked
    own = next(side for side in sides if seat in side)
    rival = max((side for side in sides if side != own), key=lambda side: scores[side[0]])
    margin = scores[seat] - scores[rival[0]]
    # Net luck is against the mean of all opponents. This is what it did to the gap between two.
    luck = round((lucks[seat] - lucks[rival[0]]) * (len(sides) - 1) / len(sides))
    errors, rival_errors = (round(sum(lost[each] for each in side)) for side in (own, rival))
    play = rival_errors - errors
    rest = margin - luck - play
    if margin > 0:
        result, cause = "won" if match.over else "ahead", cause_of(play, luck, rest)
    elif margin < 0:
        result, cause = "lost" if match.over else "behind", cause_of(-play, -luck, -rest)
    else:
        result, cause = "level", "even"
    ways = ".".join("up" if each >= 0 else "down" for each in (luck, rest))
    code = f"story.{result}.{cause}.{ways}{'.team' * (len(own) > 1)}"
    details: dict[str, Detail] = {
        "seat": seat,
        "count": abs(margin),
        "errors": errors,
        "rival_errors": rival_errors,
        "luck": abs(luck),
        "rest": abs(rest),
    }
    return worded(code, PHRASES[code], details, match.names)


def cause_of(play: int, luck: int, rest: int) -> str:
    """What made a lead, given its three parts. `play` is the gap in errors."""
    lead = play + luck + rest
    if 3 * play <= lead:
        return "luck" if luck >= rest or 2 * luck >= lead else "guesses"
    return "errors" if 3 * play >= 2 * lead and play >= luck else "both"
