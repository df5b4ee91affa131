"""The games whose search is not the default one."""

from collections.abc import Callable
from typing import Any

from bonepile.bots.continuing.default import Continuer
from bonepile.rules.registry import Registry

MakeContinuer = Callable[[Any, int], Continuer]
"""From the game's own view, and a seed."""


def _draw() -> MakeContinuer:
    from bonepile.bots.draw.continuing import continuer

    return continuer


def _diominoes() -> MakeContinuer:
    from bonepile.bots.diominoes.continuing import DiominoesContinuer

    return DiominoesContinuer


def _fives() -> MakeContinuer:
    from bonepile.bots.ends.continuing import NetworkContinuer
    from bonepile.bots.fives.search import FivesSearch

    return lambda view, seed: NetworkContinuer(FivesSearch(view, seed))


def _partners() -> MakeContinuer:
    from bonepile.bots.ends.continuing import PolicyContinuer
    from bonepile.bots.partners.search import PartnersSearch

    return lambda view, seed: PolicyContinuer(PartnersSearch(view, seed))


def _train() -> MakeContinuer:
    from bonepile.bots.train.continuing import TrainContinuer

    return TrainContinuer


CONTINUERS = Registry[MakeContinuer](
    lambda: Continuer,
    draw=_draw,
    diominoes=_diominoes,
    fives=_fives,
    partners=_partners,
    train=_train,
)
