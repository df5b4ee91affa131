"""Hands that are over, and so open to everyone, as JSON."""

from bonepile.rules.hand import Hand
from bonepile.rules.match import Match
from bonepile.rules.moves import Event
from bonepile.rules.tiles import Tile
from bonepile.tables.errors import TableError
from bonepile.tables.model.table import Table
from bonepile.tables.states.shapes import EventState, HandResult, OpenHand, Step

LONGEST_HAND = 5000


def event_state(event: Event) -> EventState:
    seat, move, outcome = event
    shown = None if outcome is None else str(outcome) if type(outcome) is Tile else list(outcome)
    return {"seat": seat, "move": str(move), "outcome": shown}


def open_hands(table: Table) -> list[Hand]:
    """The finished hands, and an unfinished one that will never be played on."""
    if table.match is None:
        return []
    return list(table.match.finished) if table.is_live else table.match.all_hands()


def require_short(hand: Hand) -> None:
    """Stepping through a hand costs the square of its length."""
    if len(hand.events) > LONGEST_HAND:
        reason = "a hand of more than {limit} moves is too long to show"
        raise TableError(reason, "too_large", limit=LONGEST_HAND)


def hand_result(hand: Hand) -> HandResult:
    return {"number": hand.number, "end": hand.ending, "points": list(hand.points)}


def open_hand(hand: Hand, scores: tuple[int, ...], names: tuple[str, ...]) -> OpenHand:
    return {
        "number": hand.number,
        "end": hand.ending,
        "points": list(hand.points),
        "scores": list(scores),
        "held": _held(hand),
        "events": list(map(event_state, hand.events)),
        "table": hand.onlookers_view(names, scores).table_data(),
        "score": hand.score_data() if hand.ending else None,
    }


def numbered_hand(table: Table, number: int, with_steps: bool) -> OpenHand:
    hands = open_hands(table)
    if number < 1:
        raise TableError("hands count from 1", "not_found")
    if table.match is None or number > len(hands):
        raise TableError("that hand is not over yet", "not_found")
    match, hand = table.match.before_hand(number), hands[number - 1]
    shown = open_hand(hand, match.scoring.banked(match.banked, hand.points), match.names)
    if with_steps:
        require_short(hand)
        match = match.deal(hand.dealt)
        shown["steps"] = [_step(match)]
        for event in hand.events:
            match = match.after(event.move, event.outcome)
            shown["steps"].append(_step(match))
    return shown


def _step(match: Match) -> Step:
    view, hand = match.view(match.to_move), match.hand or match.finished.last
    assert hand is not None
    table = view.table_data()
    table.pop("faced", None)  # it grows with the hand, and the last step's is in `table`
    return {
        "to_move": match.to_move,
        "scores": list(match.scores),
        "counts": list(view.counts),
        "held": _held(hand),
        "table": table,
    }


def _held(hand: Hand) -> list[list[str]]:
    return [list(map(str, tiles)) for tiles in hand.held]
