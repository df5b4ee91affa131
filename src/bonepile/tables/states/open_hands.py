"""Hands that are over, and so open to everyone, as JSON."""

from collections.abc import Iterator, Sequence

from bonepile.rules.event_states import event_states
from bonepile.rules.hand import Hand
from bonepile.rules.match import Match
from bonepile.rules.scoring import Scoring
from bonepile.tables.errors import TableError
from bonepile.tables.model.table import Table
from bonepile.tables.states.shapes import HandResult, OpenHand, Scores, Step

LONGEST_HAND = 5000


def scores_state(scoring: Scoring, scores: Sequence[int]) -> Scores:
    sides, ranking = map(list, scoring.options.sides), map(list, scoring.ranking(scores))
    return {"scores": list(scores), "sides": list(sides), "ranking": list(ranking)}


def open_hands(table: Table, seat: int | None = None) -> list[Hand]:
    """The finished hands, and an unfinished one that no table will ever play on."""
    if (match := table.match_for(seat)) is None:
        return []
    return list(match.finished) if table.is_live or table.is_sealed else match.all_hands()


def require_short(hand: Hand) -> None:
    """Stepping through a hand costs the square of its length."""
    if len(hand.events) > LONGEST_HAND:
        raise TableError.of("too_large-hand", limit=LONGEST_HAND)


def hand_result(hand: Hand) -> HandResult:
    return {"number": hand.number, "end": hand.ending, "points": list(hand.points)}


def open_hand(hand: Hand, match: Match, scores: tuple[int, ...]) -> OpenHand:
    view = hand.onlookers_view(match.names, scores)
    shown: OpenHand = {
        **hand_result(hand),
        **scores_state(match.scoring, scores),  # type: ignore[typeddict-item]  # no `steps` yet
        "held": _held(hand),
        "events": event_states(view, hand.events),
        "table": view.table_data(),
        "score": hand.score_data() if hand.ending else None,
    }
    if hand.ending and not view.client_narrates:
        shown["headline"] = hand.headline(view.names).as_json()
        shown["explanation"] = [each.as_json() for each in hand.explain(view.names)]
    return shown


def numbered_hand(table: Table, number: int, with_steps: bool, seat: int | None = None) -> OpenHand:
    hands = open_hands(table, None if with_steps else seat)
    if number < 1:
        raise TableError.of("not_found-hand")
    if table.match is None or number > len(hands):
        raise TableError.of("not_found-unfinished")
    hand = hands[number - 1]
    start = table.match.before_hand(number)
    scores = start.scoring.banked(start.banked, hand.points) if hand.ending else table.match.scores
    shown = open_hand(hand, start, scores)
    if with_steps:
        require_short(hand)
        shown["steps"] = list(map(_step, positions(table.match, hand)))
    return shown


def positions(match: Match, hand: Hand) -> Iterator[Match]:
    """The match as it stood before each move of one of its hands, and after the last."""
    yield (match := match.before_hand(hand.number).deal(hand.dealt))
    for event in hand.events:
        yield (match := match.after(event.move, event.outcome))


def _step(match: Match) -> Step:
    view, hand = match.view(match.to_move), match.hand or match.finished.last
    assert hand is not None
    table = {key: value for key, value in view.table_data().items() if key not in view.history_keys}
    return {
        "to_move": match.to_move,
        **scores_state(match.scoring, match.scores),
        "counts": list(view.counts),
        "held": _held(hand),
        "table": table,
    }


def _held(hand: Hand) -> list[list[str]]:
    return [list(map(str, tiles)) for tiles in hand.held]
