"""Reading a record that may have `?` for the tiles that the seat to move cannot know."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from bonepile.records.errors import RecordError
from bonepile.records.headers import skip_to_headers
from bonepile.records.reader import HAND_LINE, SEATS, read_deal, read_lines, why_no_move
from bonepile.records.stories.explaining import match_of
from bonepile.records.stories.fitting import Fitter
from bonepile.records.stories.standing import standing_match
from bonepile.records.stories.story import (
    LARGEST_STORY,
    MOST_MOVES,
    UNKNOWN,
    Impossible,
    Story,
)
from bonepile.records.stories.writing import told_line
from bonepile.records.text import Line, lines_of
from bonepile.rules.errors import Refusal
from bonepile.rules.games import GAMES
from bonepile.rules.hand import Hand
from bonepile.rules.match import Match
from bonepile.rules.moves import Event, Move
from bonepile.rules.options import Options
from bonepile.rules.tiles import is_tile, read_tile, words_of
from bonepile.rules.view import View
from bonepile.rules.words import SEAT_LETTERS, quoted
from bonepile.words import Message

_STANDING = ("played", "scores")
"""The headers that stand for earlier hands."""
_LONGEST_NUMBER = 9


class Fitted(NamedTuple):
    story: Story
    match: Match
    """One way that it may have been."""
    deal_lines: list[int]
    last_line: int


def load_view(record: str | bytes) -> View:
    """What the seat to move knows, from a record that may have `?` for what it does not."""
    story, match, deal_lines, last_line = read_story(record)
    if (seat := match.to_move) is None:
        raise RecordError(last_line, Message("record-nobody-moves"))
    if (step := story.first_unknown(seat)) is not None:
        line = story.lines[step - 1] if step else deal_lines[seat]
        raise RecordError(line, Message("record-own-unknown", seat=SEAT_LETTERS[seat]))
    return match.view(seat)


def read_story(record: str | bytes) -> Fitted:
    """Of the record's last hand. The hands before it are read as in any record."""
    if isinstance(record, str | bytes) and len(record) > LARGEST_STORY:
        raise RecordError(1, Message("record-too-large-story"))
    lines = list(lines_of(record))
    untitled = lines[lines.index(skip_to_headers(iter(lines))) :]
    starts = [line for line in untitled if HAND_LINE.fullmatch(line.content)]
    standing = _standing_headers(untitled, starts[0].number if starts else 0)
    unread = (line for line in lines if line not in standing.values())
    before = _earlier_hands(unread, starts[-1] if starts else None)
    if not starts:
        raise lines[-1].refusal("no-hand")
    dealt = read_deal(_standing(before, standing, 0), starts[-1], unread, UNKNOWN)
    moves = list(unread)
    if len(moves) > MOST_MOVES:
        raise RecordError(
            moves[MOST_MOVES].number, Message("error-too_large-story", most=MOST_MOVES)
        )
    known = tuple(dealt.values())
    events, fault = _events(before.deal(known).hand_in_play(), moves)
    opener = events[0].seat if events else known.index(max(known, key=len))
    before = _standing(before, standing, opener)
    story = Story(before, known, events, tuple(line.number for line in moves))
    match = _fitted(story, lines[-1], next(iter(dealt)))
    if fault:
        raise fault
    return Fitted(story, match, list(dealt), lines[-1].number)


def _earlier_hands(lines: Iterator[Line], until: Line | None) -> Match:
    try:
        return read_lines(lines, until).match
    except RecordError as error:
        if isinstance(error.cause, Message) and error.cause.key == "record-unknown-tile":
            raise RecordError(error.line, Message("record-unknown-earlier")) from None
        raise


def _fitted(story: Story, last: Line, deal_line: int) -> Match:
    try:
        return match_of(Fitter(story))
    except Impossible as error:
        reason = Message("record-impossible", move=quoted(told_line(error.move)), why=error.why)
        raise RecordError(story.lines[error.step - 1], reason) from None
    except Refusal as refusal:
        if refusal.code == "not_opener":
            raise RecordError(deal_line, Message("record-opener-unknown")) from None
        raise RecordError(last.number, refusal.message) from None


def _events(hand: Hand, lines: list[Line]) -> tuple[tuple[Event, ...], RecordError | None]:
    """Up to one that cannot be read. Its fault waits, as an earlier move may be impossible."""
    events = []
    for line in lines:
        try:
            events.append(read_event(hand, line))
        except RecordError as error:
            return tuple(events), error
    return tuple(events), None


def read_event(hand: Hand, line: Line) -> Event:
    """As it is written, whether or not it is legal. Any hand of the game will do."""
    decision, equals, chance_gave = line.content.partition("=")
    letter, *words = words_of(decision) or [""]
    if letter not in SEATS:
        raise why_no_move(line, letter)
    given = words_of(chance_gave)
    with line.blamed():
        move = unseen_moves(hand.options).get(" ".join(words))
        if move is None and UNKNOWN in words:
            raise line.refusal("unknown-seen")
        move = move or hand.read_move(words)
        if SEATS[letter] >= hand.options.players:
            raise line.refusal("no-such-seat", seat=letter.upper(), players=hand.options.players)
        if move.draws and not given:
            raise line.refusal("drawn-or-unknown", move=move)
        if move.draws and len(given) == 1 and (given[0] == UNKNOWN or is_tile(given[0])):
            return Event(SEATS[letter], move, None if given == [UNKNOWN] else read_tile(given[0]))
        outcome = hand.read_outcome(move, given)
    if equals and outcome is None:
        raise line.refusal("no-chance", move=move)
    return Event(SEATS[letter], move, outcome)


@lru_cache(maxsize=32)
def unseen_moves(options: Options) -> dict[str, Move]:
    """By their spelling, those such as `scrap ?`."""
    every = GAMES[options.game].hand.every_move(options)
    return {str(seen): seen for move in every if (seen := move.as_others_see()) != move}


def _standing_headers(lines: list[Line], first_hand: int) -> dict[str, Line]:
    found: dict[str, Line] = {}
    for line in lines:
        key, colon, _ = line.content.partition(":")
        if line.number < first_hand and colon and (key := key.strip().lower()) in _STANDING:
            if key in found:
                raise line.refusal("repeated-header", key=quoted(key), line=found[key].number)
            found[key] = line
    return found


def _standing(before: Match, headers: dict[str, Line], opener: int) -> Match:
    if not headers:
        return before
    numbers = {}
    for key, line in headers.items():
        words = line.content.partition(":")[2].replace(",", " ").split()
        if before.finished:
            raise line.refusal("standing-and-hands", key=key)
        are_numbers = all(word.isdecimal() and len(word) <= _LONGEST_NUMBER for word in words)
        if not (words and are_numbers) or (key == "played" and words[1:]):
            raise line.refusal("standing-numbers", key=key)
        numbers[key] = list(map(int, words))
    with max(headers.values()).blamed():
        played, scores = numbers.get("played", [1])[0], numbers.get("scores", [])
        return standing_match(before.setup, played, scores, opener)
