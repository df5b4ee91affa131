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
    "decided.guesses": "The hidden tiles decided it.",
    "decided.even": "The win is shared.",
    "soFar.luck": "So far luck has counted most.",
    "soFar.errors": "So far errors have counted most.",
    "soFar.both": "So far luck and errors have both counted.",
    "soFar.guesses": "So far the hidden tiles have counted most.",
    "soFar.even": "Nothing separates the leaders.",
    "won": ("{side} beat {whom} by one point.", "{side} beat {whom} by {count} points."),
    "lost": ("{side} lost to {whom} by one point.", "{side} lost to {whom} by {count} points."),
    "shared": "{side} shared first place with {whom}.",
    "ahead": (
        "{side} led {whom} by one point after hand {hands}.",
        "{side} led {whom} by {count} points after hand {hands}.",
    ),
    "behind": (
        "{side} trailed {whom} by one point after hand {hands}.",
        "{side} trailed {whom} by {count} points after hand {hands}.",
    ),
    "level": "{side} stood level with {whom} after hand {hands}.",
    "errors": "Errors cost {whom} more.",
    "errors.even": "Errors cost both about the same.",
    "luck": "Luck favoured {whom}.",
    "luck.even": "Luck was about even.",
    "rest": "The way the hidden tiles lay favoured {whom}.",
}
"""The sentences that a story is made of. A test holds `web/static/coach/stories.js` equal."""


class Lead(NamedTuple):
    """One side's lead over another, in three parts that add up to it."""

    luck: int
    play: int
    """The other side's errors, less its own."""
    rest: int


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
    if margin > 0:
        result, cause = "won" if match.over else "ahead", cause_of(play, luck, rest)
    elif margin < 0:
        result, cause = "lost" if match.over else "behind", cause_of(-play, -luck, -rest)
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

    def say(key: str, whom: int = rival) -> str:
        sides = {"side": side_name(match, seat), "whom": side_name(match, whom)}
        return worded(key, PHRASES[key], {**details, **sides}, match.names)["text"]

    def compare(key: str, own_less_rival: int) -> str:
        if not own_less_rival:
            return say(f"{key}.even")
        return say(key, seat if own_less_rival > 0 else rival)

    headline = say(f"{'decided' if match.over else 'soFar'}.{cause}")
    outcome = say("shared" if match.over and not margin else result)
    sentences = [headline, outcome, compare("errors", -play), compare("luck", luck)]
    if rest and cause in ("guesses", "even"):
        sentences.append(compare("rest", rest))
    code = f"story.{result}.{cause}.{ways}{'.team' * (len(own) > 1)}"
    return {"code": code, "details": details, "text": " ".join(sentences)}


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
    """The largest of the three parts of a lead. `play` is the gap in errors."""
    if rest > max(play, luck):
        return "guesses"
    if 2 * min(play, luck) >= max(play, luck):
        return "both"
    return "errors" if play > luck else "luck"
