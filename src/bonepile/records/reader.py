"""Replaying a record through the rules, which check every line."""

import re
from collections.abc import Iterator
from itertools import chain
from typing import NamedTuple

from bonepile.records.errors import RecordError
from bonepile.records.headers import read_setup, skip_to_headers
from bonepile.records.text import Line, lines_of
from bonepile.rules.chance import Chance
from bonepile.rules.match import Match
from bonepile.rules.tiles import Tile, Tiles, read_tile, words_of
from bonepile.rules.words import SEAT_LETTERS, likely, quoted

HAND_LINE = re.compile(r"hand(\s+[0-9]+)?", re.IGNORECASE)
SEATS = {letter.lower(): seat for seat, letter in enumerate(SEAT_LETTERS)}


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
    return sum(bool(HAND_LINE.fullmatch(line.content)) for line in lines_of(record))


def read(record: str | bytes) -> Reading:
    return read_lines(lines_of(record))


def read_lines(lines: Iterator[Line], until: Line | None = None) -> Reading:
    """`until` is a "hand" line to stop at, which leaves the lines after it unread."""
    last = skip_to_headers(lines)
    headers = []
    for last in lines:
        if HAND_LINE.fullmatch(last.content):
            lines = chain([last], lines)
            break
        headers.append(last)
    move_lines, deal_lines, part = [], [], "header"
    try:
        match = Match.undealt(read_setup(headers, last), Chance.from_seed(None))
        for line in lines:
            part = "deal" if HAND_LINE.fullmatch(line.content) and not match.over else "move"
            if match.over:
                raise line.refusal("match-over")
            if part == "deal" and match.to_move is not None:
                raise line.refusal("hand-not-over", seat=SEAT_LETTERS[match.to_move])
            if line == until:
                break
            if part == "deal":
                dealt = read_deal(match, line, lines)
                match = match.deal(list(dealt.values()))
                deal_lines.append(list(dealt))
            else:
                match = replay_line(match, line)
                move_lines.append(line.number)
    except RecordError as error:
        error.part = part
        raise
    return Reading(match, move_lines, deal_lines)


def read_deal(
    match: Match, line: Line, lines: Iterator[Line], skipped: str | None = None
) -> dict[int, Tiles]:
    """Each seat's tiles, by the number of their line. `skipped` may stand for any of them."""
    dealt: dict[int, Tiles] = {}
    taken: set[Tile] = set()
    for letter in SEAT_LETTERS[: match.options.players]:
        following = next(lines, None)
        if following is None:
            raise line.refusal("no-tiles", seat=letter)
        line = following
        with line.blamed():
            dealt[line.number] = _dealt_tiles(match, letter, line, taken, skipped)
    return dealt


def _dealt_tiles(
    match: Match, letter: str, line: Line, taken: set[Tile], skipped: str | None
) -> Tiles:
    options, words = match.options, words_of(line.content.replace(",", " "))
    if words[:2] != [letter.lower(), "deal"]:
        if words[1:] and words[1] != "deal" and (hint := likely(words[1], ["deal"])):
            raise line.refusal("unknown-word", word=quoted(words[1]), hint=hint)
        raise line.refusal("deal-expected", seat=letter)
    if len(words) - 2 > 2 * options.tiles:  # refused before reading a line of any length
        raise line.refusal("far-too-many-tiles", seat=letter, tiles=options.tiles)
    if skipped and any(skipped in word and word != skipped for word in words[2:]):
        raise line.refusal("unknown-apart")
    tiles = tuple(read_tile(word) for word in words[2:] if word != skipped)
    for tile in tiles:
        if tile.high > options.set:
            raise line.refusal("outside-set", tile=tile, set=options.set)
        if tile in options.set_aside(len(match.finished) + 1):
            raise line.refusal("set-aside", tile=tile)
        if tile in taken:
            raise line.refusal("dealt-twice", tile=tile)
        taken.add(tile)
    if (count := len(words) - 2) != options.tiles:
        raise line.refusal("tile-count", seat=letter, count=count, tiles=options.tiles)
    return tiles


def replay_line(match: Match, line: Line) -> Match:
    """The match after a line of the form "SEAT MOVE", or "SEAT MOVE = OUTCOME"."""
    decision, equals, chance_gave = line.content.partition("=")
    letter, *words = words_of(decision) or [""]
    if letter not in SEATS:
        raise why_no_move(line, letter)
    hand = match.hand
    if hand is None:
        raise line.refusal("hand-over")
    with line.blamed():
        move = hand.read_move(words)
        if SEATS[letter] != hand.to_move:
            raise line.refusal("out-of-turn", due=SEAT_LETTERS[hand.to_move], seat=letter.upper())
        move = hand.checked(move)
        outcome = hand.read_outcome(move, words_of(chance_gave) if equals else [])
    if equals and outcome is None:
        raise line.refusal("no-chance", move=move)
    return match.after(move, outcome)


def why_no_move(line: Line, first_word: str) -> RecordError:
    if first_word.removesuffix(":") in SEATS:
        return line.refusal("colon-after-seat")
    if HAND_LINE.fullmatch(line.content.replace(":", " ").rstrip()):
        return line.refusal("colon-after-hand")
    if first_word.endswith(":") or first_word == "name":
        return line.refusal("late-header")
    line.refuse_misspelling("hand", first_word)
    return line.refusal("not-a-move", text=quoted(line.content))
