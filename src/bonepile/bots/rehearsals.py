"""Little matches that are played only so that the kernels which they call get compiled."""

from collections import Counter
from collections.abc import Iterator, Mapping
from itertools import islice
from typing import Any

from bonepile.bots.continuing.rehearsing import rehearse_continuing
from bonepile.bots.games import SEARCHES
from bonepile.bots.ladder import SEARCHING, bot
from bonepile.rules.games import game_named
from bonepile.rules.match import Match, new_match
from bonepile.rules.options import Options

_FIRST_DECISIONS, _DECISIONS_A_HAND = 4, 9
_EFFORT = 0.01


def rehearse_first_moves(options: Options) -> None:
    """What the expert and a hint need as soon as a match begins."""
    for match in islice(_decisions(_start(options)), _FIRST_DECISIONS):
        view = match.view(match.to_move)
        bot("expert", seed=1).choose(view)
        SEARCHES[match.game].evaluate(view, 1, _EFFORT)


def rehearse_luck(options: Options) -> None:
    """It needs the playouts but no guesses, so it can be compiled beside the first moves."""
    dealt = _start(options)
    for match in [*islice(_decisions(dealt), 1, _FIRST_DECISIONS), dealt]:
        SEARCHES[match.game].expected_points(match.hand_in_play(), 1)


def rehearse_game(game: str) -> None:
    """All that the levels and the coach need, at any table."""
    for chosen in SEARCHES[game].compile_for:
        options = game_named(game).options.settle({"hands": 2, **chosen})
        rehearse_first_moves(options)
        rehearse_luck(options)
        _rehearse_levels(_start(options))


def _rehearse_levels(match: Match) -> None:
    """The opening of a first hand, and of a second, where there is a past to learn from."""
    rehearse_continuing(match.view(match.to_move))
    decisions = Counter[int]()
    while not match.over:
        view = match.view(match.to_move)
        decisions[view.hand_number] += len(view.legal_moves) > 1
        levels = SEARCHING if decisions[view.hand_number] <= _DECISIONS_A_HAND else ("greedy",)
        moves = [bot(level, seed=1).choose(view) for level in levels]
        match = match.play(moves[-1])


def _start(options: Options) -> Match:
    chosen: Mapping[str, Any] = options.as_dict()
    return new_match(options.game, seed=1, **chosen)


def _decisions(match: Match) -> Iterator[Match]:
    """Wherever a seat has a choice."""
    while not match.over:
        view = match.view(match.to_move)
        if len(view.legal_moves) > 1:
            yield match
        match = match.play(bot("greedy", seed=1).choose(view))
