"""Whether luck or errors decided a match, told for one side against its best-placed rival.

Its only figure is the margin. The parts of that can be far larger, and make sense only as a sum.
"""

from collections.abc import Sequence
from typing import NamedTuple

from bonepile.coach.luck import between_two
from bonepile.coach.shapes import Detail, Reason
from bonepile.coach.wording import Phrase, worded
from bonepile.rules.match import Match

PHRASES: dict[str, Phrase] = {
    "decided.luck": "Luck decided it.",
    "decided.errors": "Errors decided it.",
    "decided.both": "Luck and errors both decided it.",
    "decided.guesses": "The coach finds no clear cause.",
    "decided.even": "The win is shared.",
    "soFar.luck": "So far luck has counted most.",
    "soFar.errors": "So far errors have counted most.",
    "soFar.both": "So far luck and errors have both counted.",
    "soFar.guesses": "So far the coach finds no clear cause.",
    "soFar.even": "Nothing separates the leaders.",
    "won": ("{side} beat {whom} by one point", "{side} beat {whom} by {count} points"),
    "lost": ("{side} lost to {whom} by one point", "{side} lost to {whom} by {count} points"),
    "shared": "{side} shared first place with {whom}",
    "ahead": (
        "{side} led {whom} by one point after hand {hands}",
        "{side} led {whom} by {count} points after hand {hands}",
    ),
    "behind": (
        "{side} trailed {whom} by one point after hand {hands}",
        "{side} trailed {whom} by {count} points after hand {hands}",
    ),
    "level": "{side} stood level with {whom} after hand {hands}",
    "play": "{who} played better",
    "play.even": "the play was about even",
    "luck": "luck favoured {whom}",
    "luck.even": "luck was about even",
    "and": "{outcome}: {first}, and {second}.",
    "but": "{outcome}: {first}, but {second}.",
    "although": "{outcome}, although {first} and {second}.",
    "rest": "The cause may lie in the hidden tiles, or in the coach's own estimates.",
    "rest.others": (
        "The cause may lie in other players' moves, the hidden tiles or the coach's own estimates."
    ),
}
"""What a story is made of. A test holds `web/static/coach/stories.js` equal."""
_TINY = 10
"""A part that is so many times smaller than the largest counts as even."""


class Lead(NamedTuple):
    """One side's lead over another, in three parts that add up to it."""

    luck: int
    play: int
    """The other side's errors, less its own."""
    rest: int
    """What the coach cannot put down to either."""

    def told(self) -> "Lead":
        """Without the parts that are too small to be a verdict."""
        least = max(1, max(map(abs, self)) / _TINY)
        return Lead(*(part if abs(part) > least else 0 for part in self))


def rival_of(match: Match, seat: int) -> int:
    others = (side[0] for side in match.options.sides if seat not in side)
    return max(others, key=match.banked.__getitem__)


def story_of(match: Match, lost: Sequence[float], lucks: Sequence[float], seat: int) -> Reason:
    """Of the finished hands, given each seat's losses and luck in them."""
    rival = rival_of(match, seat)
    own, other = (next(s for s in match.options.sides if each in s) for each in (seat, rival))
    margin = match.banked[seat] - match.banked[rival]
    luck = round(between_two(lucks[seat] - lucks[rival], match.options))
    errors, rival_errors = (round(sum(lost[each] for each in side)) for side in (own, other))
    play = rival_errors - errors
    rest = margin - luck - play
    told = Lead(luck, play, rest).told()
    if margin > 0:
        result, cause = "won" if match.over else "ahead", cause_of(told.play, told.luck, told.rest)
    elif margin < 0:
        result = "lost" if match.over else "behind"
        cause = cause_of(-told.play, -told.luck, -told.rest)
    else:
        result, cause = "level", "even"
    ways = ".".join("up" if each >= 0 else "down" for each in (luck, rest))
    details: dict[str, Detail] = {
        "seat": seat,
        "rival": rival,
        "hands": len(match.finished),
        "over": int(match.over),
        "count": abs(margin),
        "errors": errors,
        "rival_errors": rival_errors,
        "luck": abs(luck),
        "rest": abs(rest),
    }

    def say(key: str, whom: int = rival, **clauses: str) -> str:
        name = side_name(match, whom)
        words = {"side": side_name(match, seat), "who": name, "whom": name, **clauses}
        return worded(key, PHRASES[key], {**details, **words}, match.names)["text"]

    def compare(key: str, gain: int) -> str:
        return say(key, seat if gain > 0 else rival) if gain else say(f"{key}.even")

    first, second = compare("play", told.play), compare("luck", told.luck)
    if told.luck * margin < 0 < told.play * margin:
        first, second = second, first  # what follows "but" is what prevailed
    outcome = say("shared" if match.over and not margin else result)
    sentences = [
        say(f"{'decided' if match.over else 'soFar'}.{cause}"),
        say(_link(told, margin), outcome=outcome, first=first, second=second),
    ]
    if told.rest and cause == "guesses":
        sentences.append(say("rest.others" if len(match.options.sides) > 2 else "rest"))
    code = f"story.{result}.{cause}.{ways}{'.team' * (len(own) > 1)}"
    return {"code": code, "details": details, "text": " ".join(sentences)}


def _link(told: Lead, margin: int) -> str:
    """The word that joins play and luck to the result."""
    if told.play * told.luck < 0:
        return "but"
    return "although" if any(told) and (told.play + told.luck) * margin <= 0 else "and"


def lead_in(story: Reason) -> Lead:
    """The code says who gained by luck and by the rest, and the details by how much."""
    figures = {key: value for key, value in story["details"].items() if isinstance(value, int)}
    luck, rest = (1 if way == "up" else -1 for way in story["code"].split(".")[3:5])
    play = figures["rival_errors"] - figures["errors"]
    return Lead(luck * figures["luck"], play, rest * figures["rest"])


def side_name(match: Match, seat: int) -> str:
    is_alone = (seat,) in match.options.sides
    return match.names[seat] if is_alone else f"{match.names[seat]}'s side"


def cause_of(play: int, luck: int, rest: int) -> str:
    """The largest of the three parts of a lead. "guesses" is the rest, whose cause is unknown."""
    if max(play, luck) <= 0 or rest > max(play, luck):
        return "guesses"
    if 2 * min(play, luck) >= max(play, luck):
        return "both"
    return "errors" if play > luck else "luck"
