"""What a pupil's answer to a throw counts as."""

from typing import Literal, NamedTuple

from bonepile.rules.diominoes.hand import DiominoesHand
from bonepile.rules.diominoes.moves import PASS, Lay
from bonepile.rules.diominoes.totals import totals_of, ways_to_make
from bonepile.rules.match import Match
from bonepile.rules.tiles import spelled, words_of
from bonepile.tables.errors import TableError
from bonepile.tables.model.table import Table

Kind = Literal["found", "missed", "wrong", "passed", "computer"]
"""`passed` is for a total that no tiles made, and `computer` for a bot's or the clock's answer."""


class Answer(NamedTuple):
    seat: int
    hand: int
    throw: int
    offered: str
    """What was offered and refused, or "" for the move that was played."""
    total: int
    kind: Kind


def answer_played(before: Table, after: Table) -> Answer | None:
    """The answer to a throw that this change of the table made, if it made one."""
    hand = before.match and before.match.hand
    if after.version == before.version or not isinstance(hand, DiominoesHand):
        return None
    if hand.phase != "answer" or after.match is None:
        return None
    seat, event = hand.to_move, after.match.all_hands()[hand.number - 1].events.last
    kind: Kind
    if after.last_command.startswith("bot "):
        kind = "computer"
    elif event and event.move != PASS:
        kind = "found"
    else:
        kind = "missed" if ways_to_make(hand.total, hand.held[seat]) else "passed"
    return Answer(seat, hand.number, hand.throws, "", hand.total, kind)


def mistake_made(table: Table, seat: int, number: int, step: int, text: str) -> Answer:
    """What the board refused after `step` moves of a hand, which may be some time ago.

    Only the seat's own tiles decide whether this raises, so it tells nothing of the others'.
    """
    if not table.is_anonymous or table.match is None:
        raise TableError.of("bad_request-no-answer-due")
    hand = _hand_at(table.match, number, step)
    if hand.phase != "answer" or hand.ending or seat in dict(hand.answers):
        raise TableError.of("bad_request-no-answer-due")
    move, held = hand.read_move(words_of(text)), hand.held[seat]
    answer = Answer(seat, number, hand.throws, "pass", hand.total, "missed")
    if move == PASS and seat == hand.thrower and ways_to_make(hand.total, held):
        return answer
    if isinstance(move, Lay):
        is_layable = len(move.tiles) == len({*move.tiles} & {*held}) == min(2, len(held))
        if is_layable and hand.total not in totals_of(move.tiles):
            return answer._replace(offered=spelled(move.tiles), kind="wrong")
    raise TableError.of("bad_request-no-mistake")


def _hand_at(match: Match, number: int, step: int) -> DiominoesHand:
    hands = match.all_hands()
    if not 1 <= number <= len(hands) or step > len(hands[number - 1].events):
        raise TableError.of("bad_request-no-answer-due")
    hand = match.before_hand(number).deal(hands[number - 1].dealt).hand_in_play()
    for event in list(hands[number - 1].events)[:step]:
        hand = hand.after(event.move, event.outcome)
    assert isinstance(hand, DiominoesHand)
    return hand
