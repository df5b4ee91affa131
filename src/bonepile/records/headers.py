"""The top of a record: its version line and headers."""

import re
from collections.abc import Iterator, Sequence
from itertools import product

from bonepile.records.errors import RecordError
from bonepile.records.text import Line
from bonepile.rules.errors import OptionError
from bonepile.rules.games import GAMES, Game, game_named
from bonepile.rules.match import Setup
from bonepile.rules.options import Value
from bonepile.rules.words import SEAT_LETTERS, likely, quoted, suggestion, title_of
from bonepile.words import Message, in_language, languages

VERSION_LINE = "bonepile 1"
SECRET_HEADER = "reveal"
BELL_HEADER = "bell"
_PROOF_HEADERS = ("commit", SECRET_HEADER)
_SEAT_HEADERS = ("name", "entropy")
_HAND_NUMBER = re.compile(r"[1-9][0-9]{0,5}")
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
            raise line.refusal("version", version=VERSION_LINE, given=quoted(words))
    if first is None:
        raise RecordError(1, Message("record-empty", version=VERSION_LINE))
    first.refuse_misspelling(VERSION_LINE)
    raise first.refusal("no-version", version=VERSION_LINE)


def read_setup(lines: Sequence[Line], end: Line) -> Setup:
    """Read the headers. Faults that no one header has are reported at `end`."""
    game = _game(lines, end)
    options: dict[str, Value] = {}
    names: dict[int, str] = {}
    kept: list[tuple[str, str]] = []
    seen: dict[str, int] = {}
    last_hand = None
    for line in lines:
        key, value = _split(line)
        if seen.setdefault(key, line.number) != line.number:
            raise line.refusal("repeated-header", key=quoted(key), line=seen[key])
        kind, _, letter = key.partition(" ")
        if key.startswith("x-") or key in _PROOF_HEADERS or kind == "entropy":
            kept.append((key, value))
        elif kind == "name":
            names[SEAT_LETTERS.index(letter)] = value
        elif key == BELL_HEADER:
            if not _HAND_NUMBER.fullmatch(value):
                raise line.refusal("bell-number", given=quoted(value))
            last_hand = int(value)
        elif key != "game":
            options[key] = _option(game, key, value, line)
    with end.blamed():
        settled = game.options.settle(options)
    if names and max(names) >= settled.players:
        raise end.refusal("spare-name", seat=SEAT_LETTERS[max(names)], players=settled.players)
    by_seat = [names.get(seat, "") for seat in range(settled.players)]
    return Setup.of(settled, by_seat, tuple(kept), last_hand)


def _split(line: Line) -> tuple[str, str]:
    """A header's key, as the writer spells it, and its value."""
    written, colon, value = line.text.partition(":")
    words = written.lower().split()
    if not colon or "#" in written or not words:
        line.refuse_misspelling("hand")
        is_move = bool(words) and words[0].upper() in list(SEAT_LETTERS)
        raise line.refusal("no-hand-line" if is_move else "not-a-header", text=quoted(line.content))
    # The first hand is number 1, so with any other number "hands" was meant.
    if words[0] == "hand" and value.partition("#")[0].strip() in ("", "1"):
        raise line.refusal("colon-after-hand")
    if words[0] in _SEAT_HEADERS:
        if len(words) != 2 or words[1].upper() not in list(SEAT_LETTERS):
            raise line.refusal("header-needs-seat", header=words[0])
        words[1] = words[1].upper()
    if words[0] != "name" and not words[0].startswith("x-"):
        value = value.partition("#")[0]
    return " ".join(words), value.strip()


def _game(lines: Sequence[Line], end: Line) -> Game:
    for line in lines:
        key, value = _split(line)
        if key == "game":
            with line.blamed():
                return game_named(not_a_title(value))
    for line in lines[:20]:
        if hint := likely(key := _split(line)[0], ["game"], cutoff=0.7):
            raise line.refusal("unknown-header", key=quoted(key), hint=hint)
    raise end.refusal("no-game", example=next(iter(GAMES)))


def not_a_title(name: str) -> str:
    """Refuses a game's title in any language, or a word of it, and says how it is written."""
    for game, language in product(GAMES, languages()) if name.lower() not in GAMES else ():
        title = in_language(title_of(game), language)
        if name.lower().replace("-", " ") in (title.lower(), *title.lower().split()):
            hint = Message("game-written-as", title=title, name=game)
            raise OptionError.of("unknown_game", name=quoted(name), hint=hint)
    return name


def _option(game: Game, key: str, value: str, line: Line) -> Value:
    declared = game.options.declared()
    if key not in declared:
        for other in GAMES.values():
            if key in other.options.declared():
                games = {"owner": title_of(other.name), "game": title_of(game.name)}
                raise line.refusal("foreign-option", key=key, **games)
        hint = suggestion(key.split()[0], [*declared, "game", *_SEAT_HEADERS, *_PROOF_HEADERS])
        raise line.refusal("unknown-header", key=quoted(key), hint=hint)
    with line.blamed():
        return declared[key].read(value)
