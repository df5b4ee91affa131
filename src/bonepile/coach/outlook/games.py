"""What to watch for in each game."""

from typing import NamedTuple

from bonepile.coach.outlook import diominoes, ends, train
from bonepile.coach.outlook.happenings import Watcher, points_in_play, results
from bonepile.rules.registry import Registry


class Watching(NamedTuple):
    watchers: tuple[Watcher, ...] = (results, points_in_play)
    turns: int = 1
    """The most that any of their kinds takes, short of the whole hand."""


_MATCHING = results, ends.draws_and_passes, ends.tiles_left
_ON_A_LINE = *_MATCHING, ends.locks, ends.winners

WATCHING = Registry(
    Watching,
    draw=lambda: Watching(_ON_A_LINE, ends.SOON),
    diominoes=lambda: Watching((results, points_in_play, diominoes.throws)),
    fives=lambda: Watching((*_ON_A_LINE, points_in_play), ends.SOON),
    partners=lambda: Watching((*_ON_A_LINE, ends.bonuses), ends.SOON),
    train=lambda: Watching((*_MATCHING, train.trains), ends.SOON),
)
