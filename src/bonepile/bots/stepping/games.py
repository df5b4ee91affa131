"""The games that can be stepped in a batch, and how to make an episode of each from its options."""

from collections.abc import Callable
from typing import Any

from bonepile.bots.stepping.episodes import Episode
from bonepile.rules.registry import Registry

NewEpisode = Callable[[Any], Episode]


def _draw() -> NewEpisode:
    from bonepile.bots.stepping.draw import new_episode

    return new_episode


def _diominoes() -> NewEpisode:
    from bonepile.bots.stepping.diominoes import new_episode

    return new_episode


def _fives() -> NewEpisode:
    from bonepile.bots.stepping.fives import new_episode

    return new_episode


def _partners() -> NewEpisode:
    from bonepile.bots.stepping.partners import new_episode

    return new_episode


def _train() -> NewEpisode:
    from bonepile.bots.stepping.train import new_episode

    return new_episode


NEW_EPISODES = Registry[NewEpisode | None](
    lambda: None, draw=_draw, diominoes=_diominoes, fives=_fives, partners=_partners, train=_train
)
