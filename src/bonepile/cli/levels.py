"""The computer's levels in the terminal, where each has a number as well as a name."""

from collections.abc import Sequence

from bonepile.bots.ladder import LADDER, LEVELS
from bonepile.cli.language import say
from bonepile.rules.errors import OptionError
from bonepile.rules.words import likely, quoted
from bonepile.words import Listed, Message

NUMBERS = {level: number for number, level in enumerate(LADDER, 1)}


def level_typed(text: str) -> str:
    """From its number, its name, or its name in the terminal's language."""
    names = {level: level for level in LEVELS}
    names |= {say(f"level-{level}").lower(): level for level in LEVELS}
    known = names | {str(number): level for level, number in NUMBERS.items()}
    if (typed := text.strip().lower()) not in known:
        hint = likely(typed, names) or Message("use-one-of", words=numbered())
        raise OptionError.of("unknown_bot", name=quoted(text), hint=hint)
    return known[typed]


def entrant_typed(text: str) -> str:
    """For the lab, which takes a user's bot too, and has its own words for an unknown name."""
    level, at, budget = text.partition("@")
    return level_typed(level) + at + budget if level.strip().isdecimal() else text


def numbered(*others: str) -> Listed:
    """The levels as they may be typed, after any others."""
    return Listed([*others, *(f"{number} ({level})" for level, number in NUMBERS.items())], "or")


def descriptions() -> list[tuple[str, str]]:
    return [
        (f"{number} {say(f'level-{level}')}", say(f"level-{level}-help"))
        for level, number in NUMBERS.items()
    ]


def levels_at_table(names: Sequence[str], players: Sequence[str]) -> list[Message]:
    """A sentence for each numbered level that has a seat, with who plays at it."""
    sentences = []
    for level, number in NUMBERS.items():
        if who := [name for name, player in zip(names, players, strict=True) if player == level]:
            values = {"names": Listed(who), "count": len(who), "number": number}
            sentences.append(Message("levels-seated", **values, top=len(LADDER)))
    return sentences
