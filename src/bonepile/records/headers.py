"""The top of a record: its version line and headers."""

import re
from collections.abc import Iterator, Sequence
from difflib import get_close_matches

from bonepile.records.errors import RecordError
from bonepile.records.text import Line
from bonepile.rules.errors import OptionError
from bonepile.rules.games import GAMES, Game, game_named
from bonepile.rules.match import Setup
from bonepile.rules.options import Value
from bonepile.rules.words import SEAT_LETTERS, quoted, suggestion

VERSION_LINE = "bonepile 1"
SECRET_HEADER = "reveal"
NO_COLON_AFTER_HAND = 'a hand begins with the line "hand", which has no colon'
_PROOF_HEADERS = ("commit", SECRET_HEADER)
_SEAT_HEADERS = ("name", "entropy")
_ANY_VERSION = re.compile(r"bonepile v?[0-9][0-9.]*")


def skip_to_headers(lines: Iterator[Line]) -> Line:
    """Pass over any title, and check the version line."""
    first = None
    for line in lines:
        first = first or line
        words = " ".join(line.content.lower().split())
        if words == VERSION_LINE:
            return line
        if _ANY_VERSION.fullmatch(words):
            reason = f'this release reads "{VERSION_LINE}" records, not {quoted(words)}'
            raise line.refusal(reason)
    if first is None:
        raise RecordError(1, f'the record is empty: it should begin "{VERSION_LINE}"')
    if get_close_matches(first.content[:40].lower(), [VERSION_LINE]):
        raise first.refusal(f'{quoted(first.content)}: did you mean "{VERSION_LINE}"?')
    raise first.refusal(f'this is not a Bonepile record: no line says "{VERSION_LINE}"')


def read_setup(lines: Sequence[Line], end: Line) -> Setup:
    """Read the headers. Faults that no one header has are reported at `end`."""
    game = _game(lines, end)
    options: dict[str, Value] = {}
    names: dict[int, str] = {}
    kept: list[tuple[str, str]] = []
    seen: dict[str, int] = {}
    for line in lines:
        key, value = _split(line)
        if seen.setdefault(key, line.number) != line.number:
            raise line.refusal(f"{quoted(key)} was already given on line {seen[key]}")
        kind, _, letter = key.partition(" ")
        if key.startswith("x-") or key in _PROOF_HEADERS or kind == "entropy":
            kept.append((key, value))
        elif kind == "name":
            names[SEAT_LETTERS.index(letter)] = value
        elif key != "game":
            options[key] = _option(game, key, value, line)
    try:
        settled = game.options.settle(options)
    except OptionError as error:
        raise end.refusal(error) from None
    if names and max(names) >= settled.players:
        letter = SEAT_LETTERS[max(names)]
        raise end.refusal(f"seat {letter} has a name, but there are {settled.players} players")
    return Setup.of(settled, [names.get(seat, "") for seat in range(settled.players)], tuple(kept))


def _split(line: Line) -> tuple[str, str]:
    """A header's key, as the writer spells it, and its value."""
    written, colon, value = line.text.partition(":")
    words = written.lower().split()
    if not colon or "#" in written or not words:
        if get_close_matches(line.content[:40].lower(), ["hand"]):
            raise line.refusal(f'{quoted(line.content)}: did you mean "hand"?')
        reason = 'is not a header such as "players: 2", and no "hand" line came before it'
        raise line.refusal(f"{quoted(line.content)} {reason}")
    if words[0] == "hand" and not value.partition("#")[0].strip():
        raise line.refusal(NO_COLON_AFTER_HAND)
    if words[0] in _SEAT_HEADERS:
        if len(words) != 2 or words[1].upper() not in list(SEAT_LETTERS):
            raise line.refusal(f'this header needs a seat, as in "{words[0]} A:"')
        words[1] = words[1].upper()
    if words[0] != "name" and not words[0].startswith("x-"):
        value = value.partition("#")[0]
    return " ".join(words), value.strip()


def _game(lines: Sequence[Line], end: Line) -> Game:
    for line in lines:
        key, value = _split(line)
        if key == "game":
            try:
                return game_named(value)
            except OptionError as error:
                raise line.refusal(error) from None
    for line in lines[:20]:
        if get_close_matches(key := _split(line)[0][:40], ["game"], cutoff=0.7):
            raise line.refusal(f'unknown header {quoted(key)}: did you mean "game"?')
    raise end.refusal('the record does not say which game it is: add a line like "game: draw"')


def _option(game: Game, key: str, value: str, line: Line) -> Value:
    declared = game.options.declared()
    if key not in declared:
        for other in GAMES.values():
            if key in other.options.declared():
                reason = f'"{key}" is an option of {other.name.title()}, not {game.name.title()}'
                raise line.refusal(reason)
        word = key.split()[0]
        hint = suggestion(word, [*declared, "game", *_SEAT_HEADERS, *_PROOF_HEADERS])
        raise line.refusal(f"unknown header {quoted(key)}: {hint}")
    try:
        return declared[key].read(value)
    except OptionError as error:
        raise line.refusal(error) from None
