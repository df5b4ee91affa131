"""Writing a record, in its one strict form."""

from collections.abc import Iterator

from bonepile.records.headers import BELL_HEADER, SECRET_HEADER, VERSION_LINE
from bonepile.rules.hand import Hand
from bonepile.rules.match import Match
from bonepile.rules.moves import Event
from bonepile.rules.tiles import spelled
from bonepile.rules.words import SEAT_LETTERS


def dumps(match: Match, *, public: bool = False) -> str:
    """The record as text. A public one leaves out the unfinished hand and any secret."""
    if not isinstance(match, Match):
        raise TypeError(f"a record is written from a Match, not {type(match).__name__}")
    lines = list(header_lines(match, keep_secret=match.over or not public))
    for hand in match.finished if public else match.all_hands():
        lines += ["", *_hand_lines(hand)]
    return "\n".join(lines) + "\n"


def event_line(event: Event) -> str:
    return f"{SEAT_LETTERS[event.seat]} {event}"


def header_lines(match: Match, keep_secret: bool) -> Iterator[str]:
    yield VERSION_LINE
    yield f"game: {match.game}"
    for name, value in match.options.as_dict().items():
        yield f"{name}: {match.options.declared()[name].spell(value)}"
    for letter, name in zip(SEAT_LETTERS, match.setup.given_names, strict=False):
        if name:
            yield f"name {letter}: {name}"
    if match.setup.last_hand:
        yield f"{BELL_HEADER}: {match.setup.last_hand}"
    for key, text in match.setup.headers:
        if keep_secret or key != SECRET_HEADER:
            yield f"{key}: {text}".rstrip()


def _hand_lines(hand: Hand) -> Iterator[str]:
    yield "hand"
    for letter, tiles in zip(SEAT_LETTERS, hand.dealt, strict=False):
        yield f"{letter} deal {spelled(tiles)}"
    yield from map(event_line, hand.events)
