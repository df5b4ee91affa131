"""Replaying a record through the rules, which check every line."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from difflib import get_close_matches
from itertools import chain
from typing import NamedTuple

from bonepile.records.errors import RecordError
from bonepile.records.headers import NO_COLON_AFTER_HAND, read_setup, skip_to_headers
from bonepile.records.text import Line, lines_of
from bonepile.rules.chance import Chance
from bonepile.rules.errors import IllegalMove
from bonepile.rules.match import Match
from bonepile.rules.tiles import Tile, Tiles, read_tile, words_of
from bonepile.rules.words import SEAT_LETTERS, counted, quoted, suggestion

_HAND_LINE = re.compile(r"hand(\s+[0-9]+)?", re.IGNORECASE)
_SEATS = {letter.lower(): seat for seat, letter in enumerate(SEAT_LETTERS)}


class Reading(NamedTuple):
    match: Match
    move_lines: list[int]
    """The line of each move, in the order of `match.history()`."""
    deal_lines: list[list[int]]
    """For each hand, the line of each seat's deal."""


def loads(record: str | bytes) -> Match:
    """Read and check a record. Never deals: between hands, `resume()` does that."""
    return read(record).match


def count_hands(record: str | bytes) -> int:
    """Far quicker than reading the record, and checks nothing."""
    return sum(bool(_HAND_LINE.fullmatch(line.content)) for line in lines_of(record))


def read(record: str | bytes) -> Reading:
    lines = lines_of(record)
    last = skip_to_headers(lines)
    headers = []
    for last in lines:
        if _HAND_LINE.fullmatch(last.content):
            lines = chain([last], lines)
            break
        headers.append(last)
    with _reading("header"):
        match = Match.undealt(read_setup(headers, last), Chance.from_seed(None))
    move_lines, deal_lines = [], []
    with _reading("move"):
        for line in lines:
            if match.over:
                raise line.refusal("the match was already over")
            if _HAND_LINE.fullmatch(line.content):
                with _reading("deal"):
                    dealt = _read_deal(match, line, lines)
                match = match.deal(list(dealt.values()))
                deal_lines.append(list(dealt))
            else:
                match = replay_line(match, line)
                move_lines.append(line.number)
    return Reading(match, move_lines, deal_lines)


@contextmanager
def _reading(part: str) -> Iterator[None]:
    """Note on an error the innermost part of the record that was being read."""
    try:
        yield
    except RecordError as error:
        vars(error).setdefault("part", part)
        raise


def _read_deal(match: Match, line: Line, lines: Iterator[Line]) -> dict[int, Tiles]:
    """Each seat's tiles, by the number of their line."""
    if match.to_move is not None:
        turn = SEAT_LETTERS[match.to_move]
        raise line.refusal(f"the hand before this one is not over: it is {turn}'s turn")
    dealt: dict[int, Tiles] = {}
    taken: set[Tile] = set()
    for letter in SEAT_LETTERS[: match.options.players]:
        following = next(lines, None)
        if following is None:
            raise line.refusal(f"the deal is incomplete: {letter} has no tiles")
        line = following
        try:
            dealt[line.number] = _dealt_tiles(match, letter, line, taken)
        except IllegalMove as error:
            raise line.refusal(error) from None
    return dealt


def _dealt_tiles(match: Match, letter: str, line: Line, taken: set[Tile]) -> Tiles:
    options, words = match.options, words_of(line.content.replace(",", " "))
    if words[:2] != [letter.lower(), "deal"]:
        if words[1:] and words[1] != "deal" and "?" in (hint := suggestion(words[1], ["deal"])):
            raise line.refusal(f"unknown word {quoted(words[1])}: {hint}")
        raise line.refusal(f'the deal is incomplete: "{letter} deal" should come here')
    if len(words) - 2 > 2 * options.tiles:  # refused before reading a line of any length
        raise line.refusal(f"{letter} is dealt more than {options.tiles} tiles")
    tiles = tuple(map(read_tile, words[2:]))
    for tile in tiles:
        if tile.high > options.set:
            raise line.refusal(f"{tile} is not in the double-{options.set} set")
        if tile in options.set_aside(len(match.finished) + 1):
            raise line.refusal(f"{tile} is set aside in this hand, and cannot be dealt")
        if tile in taken:
            raise line.refusal(f"{tile} is dealt twice")
        taken.add(tile)
    if len(tiles) != options.tiles:
        raise line.refusal(f"{letter} is dealt {counted(len(tiles), 'tile')}, not {options.tiles}")
    return tiles


def replay_line(match: Match, line: Line) -> Match:
    """The match after a line such as "B draw = 6-1"."""
    decision, equals, chance_gave = line.content.partition("=")
    letter, *words = words_of(decision) or [""]
    if letter not in _SEATS:
        raise line.refusal(_why_no_move(line, letter))
    hand = match.hand
    if hand is None:
        raise line.refusal('the hand was already over: the next begins with a "hand" line')
    try:
        move = hand.read_move(words)
        if _SEATS[letter] != hand.to_move:
            raise line.refusal(f"it is {SEAT_LETTERS[hand.to_move]}'s turn, not {letter.upper()}'s")
        move = hand.checked(move)
        outcome = hand.read_outcome(move, words_of(chance_gave) if equals else [])
    except IllegalMove as error:
        raise line.refusal(error) from None
    if equals and outcome is None:
        raise line.refusal(f'chance has no part in "{move}": nothing follows it')
    return match.after(move, outcome)


def _why_no_move(line: Line, first_word: str) -> str:
    if first_word.removesuffix(":") in _SEATS:
        return 'no colon follows the seat: write a move as in "A pass"'
    if _HAND_LINE.fullmatch(line.content.removesuffix(":")):
        return NO_COLON_AFTER_HAND
    if first_word.endswith(":") or first_word == "name":
        return "headers belong above the first hand"
    if get_close_matches(first_word[:40], ["hand"]):
        return f'{quoted(line.content)}: did you mean "hand"?'
    return f'{quoted(line.content)} is not a move: a move begins with a seat, as in "A pass"'
